import { DIRECTION_KEYS, type FigureSpecs, type KeySpecs, type OptionsOf } from '../../game-kit/index.ts';

/** The smallest table on which real tokens match the boards, in their pitches: the longer side, then the shorter. */
export const MIN_CELLS = [14, 11.2] as const;

/** The rules are tuned for a square of this many cells across. A shallower one forgives more. */
export const FULL_SIDE = 14;

export const OPTIONS = {
  difficulty: { values: [1, 2, 3, 4, 5], initial: 2, ranked: true, live: true },
  /** A handicap below 0 helps the first seat, and one above 0 the second. */
  handicap: { values: [-3, -2, -1, 0, 1, 2, 3], initial: 0, modes: ['versus'], fleeting: true },
  control: { values: ['tokens', 'touch', 'both'], initial: 'both', live: true },
  seating: { values: ['side-by-side', 'face-to-face'], initial: 'side-by-side', modes: ['versus'] },
  /** `2010` is the thesis's game: random pieces on a plain timer, with no help and no attacks. */
  rules: { values: ['modern', '2010'], initial: 'modern', ranked: true },
} as const;

export type TumtrisOptions = OptionsOf<typeof OPTIONS>;

export const isModern = ({ setup }: { setup: { options: TumtrisOptions } }): boolean =>
  setup.options.rules === 'modern';

export const FIGURES = {
  grabs: { column: 'grabs' },
  placements: { column: 'placements' },
  clears: { column: 'clears' },
} satisfies FigureSpecs;

export type Figure = keyof typeof FIGURES;

export const KEYS = {
  // Directions are as the table is drawn, whichever side the player sits on.
  ...DIRECTION_KEYS,
  turn: { first: ['KeyE'], second: ['ShiftRight'] },
  drop: { first: ['Space'], second: ['Enter'], once: true },
  fire: { first: ['KeyQ'], second: ['Slash'], once: true },
} satisfies KeySpecs;

export type KeyAction = keyof typeof KEYS;
