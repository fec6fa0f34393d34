import type { OptionsOf } from '../../game-kit/entry.ts';

const FREE_PLAY = ['tetracubes', 'tetracubes-marathon'];
const UNRANKED = ['tetracubes', 'tetracubes-lessons'];

export const OPTIONS = {
  pit: { values: [8, 5, 3], initial: 8, modes: FREE_PLAY, ranked: true },
  /** At 0 a piece waits until it is dropped. */
  speed: { values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], initial: 2, modes: ['tetracubes'], live: true },
  dealing: { values: ['bag', 'random'], initial: 'bag', modes: FREE_PLAY, ranked: true },
  hint: { values: ['off', 'on'], initial: 'off', modes: ['tetracubes'], live: true },
  /** No flashes, no sudden sounds and no game over. */
  calm: { values: ['off', 'on'], initial: 'off', modes: UNRANKED, live: true },
} as const;

export type CubeOptions = OptionsOf<typeof OPTIONS>;
