import type { EffectScore } from '../../shared/sound/score.ts';

/** The effects that the menus use or that several games share. A game declares any others with `defineSounds`. */
export const COMMON_SOUNDS = {
  button: { db: -7, barS: 0.07, lines: [['marimba', 'G5 C6']] },
  grab: { db: -6, barS: 0.1, lines: [['bubble', 'C5 G5']] },
  release: { db: -10, barS: 0.1, lines: [['bubble', 'E5 C5']] },
  refuse: { db: -7, barS: 0.2, lines: [['pluck', 'D3+D4 . C3+C4']] },
  turn: { db: -11, barS: 0.04, lines: [['marimba', 'D5 A5']] },
  snap: {
    db: -8,
    barS: 0.03,
    lines: [
      ['marimba', 'E6'],
      ['tom', 'A4', 0.6],
    ],
  },
  drop: {
    db: -8,
    barS: 0.12,
    lines: [
      ['whooshDown', 'x'],
      ['zap', 'G3', 0.25],
    ],
  },
  settle: {
    db: -7,
    barS: 0.05,
    lines: [
      ['tom', 'C3'],
      ['marimba', 'G4', 0.4],
    ],
  },
  spawn: { db: -14, barS: 0.08, reverb: 0.3, lines: [['bubble', 'A5']] },
  clear: {
    db: -2,
    barS: 0.26,
    reverb: 0.4,
    lines: [
      ['bell', 'C5 E5 G5 C6 E6'],
      ['whooshUp', 'x', 0.6],
      ['tom', 'C3 . .'],
    ],
  },
  bigClear: {
    db: 0,
    barS: 0.7,
    reverb: 0.5,
    lines: [
      ['bell', 'C5 E5 G5 A5 C6 E6 G6 - - -'],
      ['brass', 'G3+D4+G4 . C4+G4+E5 - -', 0.6],
      ['kick', 'x . x . .', 1.5],
      ['cymbal', '. . x . .', 0.5],
    ],
  },
  reward: {
    db: -4,
    barS: 0.24,
    reverb: 0.4,
    lines: [
      ['bell', 'A5 D6 G6'],
      ['marimba', 'A4 D5 G5'],
    ],
  },
  attack: {
    db: -3,
    barS: 0.24,
    reverb: 0.3,
    lines: [
      ['zap', 'A3 D4 A4'],
      ['whooshUp', 'x'],
    ],
  },
  hit: {
    db: -2,
    barS: 0.2,
    reverb: 0.4,
    lines: [
      ['kick', 'x'],
      ['zap', 'D2+A2', 0.7],
      ['snare', 'x', 0.6],
      ['tom', 'D3 A2', 0.6],
    ],
  },
  warning: { db: -5, barS: 0.44, lines: [['reed', 'A4 E4 . A4 E4']] },
  levelUp: {
    db: -2,
    barS: 0.64,
    reverb: 0.4,
    lines: [
      ['reed', 'G4 C5 D5 G5 E5 C6 - -'],
      ['keys', 'G3+D4 - - - - C4+G4+E5 - -', 0.5],
    ],
  },
  go: {
    db: -2,
    barS: 0.4,
    reverb: 0.4,
    lines: [
      ['brass', 'C5+G5+C6'],
      ['kick', 'x . .', 1.5],
    ],
  },
  count: {
    db: -5,
    barS: 0.12,
    reverb: 0.2,
    lines: [
      ['reed', 'G4'],
      ['marimba', 'G5', 0.6],
    ],
  },
  win: {
    db: 0,
    barS: 1.8,
    reverb: 0.5,
    lines: [
      ['brass', 'E5 G5 A5 - G5 A5 D6 - C6 - - - - - - -'],
      ['brass', 'C4+G4 - C4+A4 - - - D4+G4 - C3+E4+G4 - - - - - - -', 0.5],
      ['bell', '. . . . . . . . C6 E6 G6 E6 G6 C7 . .', 0.35],
      ['tom', 'C3 . A2 . . . G2 G2 C3 . . . . . . .'],
      ['cymbal', '. x', 0.4],
    ],
  },
} satisfies Record<string, EffectScore>;
