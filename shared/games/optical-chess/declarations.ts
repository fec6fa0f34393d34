import type { FigureSpecs, OptionsOf } from '../../game-kit/index.ts';

export const OPTIONS = {
  /** Off, the table says nothing of check, and a win has to be claimed. */
  announcements: { values: ['on', 'off'], initial: 'on', modes: ['optical-chess'], live: true },
} as const;

export type OpticalOptions = OptionsOf<typeof OPTIONS>;

export const FIGURES = {
  /** In chess: the moves tried by finger, the moves made, and those that gave check. */
  tries: { column: 'grabs' },
  moves: { column: 'placements' },
  checks: { column: 'clears' },
  /** On the bench: the elements taken up and put down, and the puzzles solved. */
  pickups: { column: 'grabs' },
  putdowns: { column: 'placements' },
  puzzles: { column: 'clears' },
} satisfies FigureSpecs;

export type Figure = keyof typeof FIGURES;
