import { DIRECTION_KEYS, type FigureSpecs, type KeySpecs, type OptionsOf } from '../../game-kit/index.ts';

const FREE_PLAY = ['tetracubes', 'tetracubes-marathon'];
const UNRANKED = ['tetracubes', 'tetracubes-lessons'];

export const OPTIONS = {
  pit: { values: [3, 4, 5, 8], initial: 4, modes: FREE_PLAY, ranked: true },
  /** At 0 a piece waits until it is dropped. */
  speed: { values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], initial: 2, modes: ['tetracubes'], live: true },
  dealing: { values: ['bag', 'random'], initial: 'bag', modes: FREE_PLAY, ranked: true },
  hint: { values: ['off', 'on'], initial: 'off', modes: ['tetracubes'], live: true },
  /** No flashes, no sudden sounds and no game over. */
  calm: { values: ['off', 'on'], initial: 'off', modes: UNRANKED, live: true },
} as const;

export type CubeOptions = OptionsOf<typeof OPTIONS>;

export const FIGURES = {
  grabs: { column: 'grabs' },
  placements: { column: 'placements' },
  clears: { column: 'clears' },
} satisfies FigureSpecs;

export type Figure = keyof typeof FIGURES;

export const KEYS = {
  ...DIRECTION_KEYS,
  spin: { first: ['KeyE'], second: ['ShiftRight'] },
  tip: { first: ['KeyQ'], second: ['Slash'], once: true },
  roll: { first: ['KeyR'], second: ['Period'] },
  lower: { first: ['KeyF'], second: ['PageDown'] },
  drop: { first: ['Space'], second: ['Enter'], once: true },
  lookRight: { first: ['KeyC'], second: ['Comma'] },
} satisfies KeySpecs;

export type KeyAction = keyof typeof KEYS;
