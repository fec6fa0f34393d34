import {
  bell,
  brass,
  bubble,
  cymbal,
  keys,
  kick,
  marimba,
  pluck,
  reed,
  snare,
  tom,
  whooshDown,
  whooshUp,
  zap,
} from './instruments.ts';
import type { Instrument } from './synth.ts';

export interface EffectScore {
  /** Loudness below the loudest effects. The more often an effect is heard, the shorter and softer it is. */
  db: number;
  /** Each line is one bar of this length. */
  barS: number;
  lines: [instrument: Instrument, line: string, gain?: number][];
  room?: number;
}

/** Every note is one of C D E G A, which all themes' keys share, so effects fit the music and each other. */
export const EFFECTS = {
  button: { db: -7, barS: 0.07, lines: [[marimba, 'G5 C6']] },
  grab: { db: -6, barS: 0.1, lines: [[bubble, 'C5 G5']] },
  release: { db: -10, barS: 0.1, lines: [[bubble, 'E5 C5']] },
  refuse: { db: -7, barS: 0.2, lines: [[pluck, 'D3+D4 . C3+C4']] },
  turn: { db: -11, barS: 0.04, lines: [[marimba, 'D5 A5']] },
  snap: {
    db: -8,
    barS: 0.03,
    lines: [
      [marimba, 'E6'],
      [tom, 'A4', 0.6],
    ],
  },
  drop: {
    db: -8,
    barS: 0.12,
    lines: [
      [whooshDown, 'x'],
      [zap, 'G3', 0.25],
    ],
  },
  settle: {
    db: -7,
    barS: 0.05,
    lines: [
      [tom, 'C3'],
      [marimba, 'G4', 0.4],
    ],
  },
  spawn: { db: -14, barS: 0.08, room: 0.3, lines: [[bubble, 'A5']] },
  clear: {
    db: -2,
    barS: 0.26,
    room: 0.4,
    lines: [
      [bell, 'C5 E5 G5 C6 E6'],
      [whooshUp, 'x', 0.6],
      [tom, 'C3 . .'],
    ],
  },
  bigClear: {
    db: 0,
    barS: 0.7,
    room: 0.5,
    lines: [
      [bell, 'C5 E5 G5 A5 C6 E6 G6 - - -'],
      [brass, 'G3+D4+G4 . C4+G4+E5 - -', 0.6],
      [kick, 'x . x . .', 1.5],
      [cymbal, '. . x . .', 0.5],
    ],
  },
  reward: {
    db: -4,
    barS: 0.24,
    room: 0.4,
    lines: [
      [bell, 'A5 D6 G6'],
      [marimba, 'A4 D5 G5'],
    ],
  },
  attack: {
    db: -3,
    barS: 0.24,
    room: 0.3,
    lines: [
      [zap, 'A3 D4 A4'],
      [whooshUp, 'x'],
    ],
  },
  hit: {
    db: -2,
    barS: 0.2,
    room: 0.4,
    lines: [
      [kick, 'x'],
      [zap, 'D2+A2', 0.7],
      [snare, 'x', 0.6],
      [tom, 'D3 A2', 0.6],
    ],
  },
  special: {
    db: -4,
    barS: 0.36,
    room: 0.6,
    lines: [
      [bubble, 'D5 A5 E5 D6 G5 E6 A5 A6'],
      [whooshUp, 'x', 0.4],
    ],
  },
  warning: { db: -5, barS: 0.44, lines: [[reed, 'A4 E4 . A4 E4']] },
  levelUp: {
    db: -2,
    barS: 0.64,
    room: 0.4,
    lines: [
      [reed, 'G4 C5 D5 G5 E5 C6 - -'],
      [keys, 'G3+D4 - - - - C4+G4+E5 - -', 0.5],
    ],
  },
  count: {
    db: -5,
    barS: 0.12,
    room: 0.2,
    lines: [
      [reed, 'G4'],
      [marimba, 'G5', 0.6],
    ],
  },
  go: {
    db: -2,
    barS: 0.4,
    room: 0.4,
    lines: [
      [brass, 'C5+G5+C6'],
      [kick, 'x . .', 1.5],
    ],
  },
  win: {
    db: 0,
    barS: 1.8,
    room: 0.5,
    lines: [
      [brass, 'E5 G5 A5 - G5 A5 D6 - C6 - - - - - - -'],
      [brass, 'C4+G4 - C4+A4 - - - D4+G4 - C3+E4+G4 - - - - - - -', 0.5],
      [bell, '. . . . . . . . C6 E6 G6 E6 G6 C7 . .', 0.35],
      [tom, 'C3 . A2 . . . G2 G2 C3 . . . . . . .'],
      [cymbal, '. x', 0.4],
    ],
  },
  lose: {
    db: -4,
    barS: 1.4,
    room: 0.5,
    lines: [
      [keys, 'E5 D5 C5 G4 A4 - - -'],
      [keys, 'C3+G3 - - - A2+E3+C4 - - -', 0.6],
    ],
  },
} satisfies Record<string, EffectScore>;
