import type { OptionsOf } from '../../game-kit/entry.ts';

export const OPTIONS = {
  difficulty: { values: [1, 2, 3, 4, 5], initial: 2, ranked: true, live: true },
  /** Below 0 it helps the first seat, above 0 the second. */
  handicap: { values: [-3, -2, -1, 0, 1, 2, 3], initial: 0, modes: ['versus'], fleeting: true },
  control: { values: ['tokens', 'touch', 'both'], initial: 'both', live: true },
  seating: { values: ['side-by-side', 'face-to-face'], initial: 'side-by-side', modes: ['versus'] },
  /** `2010` is the thesis's game: random pieces on a plain timer, with no help and no attacks. */
  rules: { values: ['modern', '2010'], initial: 'modern', ranked: true },
} as const;

export type TumtrisOptions = OptionsOf<typeof OPTIONS>;

export const isModern = ({ setup }: { setup: { options: TumtrisOptions } }): boolean =>
  setup.options.rules === 'modern';
