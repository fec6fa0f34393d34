import { defineSounds } from '../../game-kit/index.ts';

export const SOUNDS = defineSounds({
  special: {
    db: -4,
    barS: 0.36,
    reverb: 0.6,
    lines: [
      ['bubble', 'D5 A5 E5 D6 G5 E6 A5 A6'],
      ['whooshUp', 'x', 0.4],
    ],
  },
  lose: {
    db: -4,
    barS: 1.4,
    reverb: 0.5,
    lines: [
      ['keys', 'E5 D5 C5 G4 A4 - - -'],
      ['keys', 'C3+G3 - - - A2+E3+C4 - - -', 0.6],
    ],
  },
});
