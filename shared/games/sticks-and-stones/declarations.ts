import { DIRECTION_KEYS, drawingSchema, type FigureSpecs, type KeySpecs } from '../../game-kit/index.ts';

export const FIGURES = {
  stones: { column: 'grabs' },
  throws: { column: 'placements' },
  hits: { column: 'clears' },
} satisfies FigureSpecs;

export type Figure = keyof typeof FIGURES;

export const KEYS = {
  left: DIRECTION_KEYS.left,
  right: DIRECTION_KEYS.right,
  jump: DIRECTION_KEYS.up,
  /** Ends the building, or a turn. */
  done: { first: ['Space'], second: ['Enter'], once: true },
} satisfies KeySpecs;

export type KeyAction = keyof typeof KEYS;

/** A further photograph replaces the visit's oldest. */
export const MAX_PHOTOGRAPHED = 5;

/** What the visitors have photographed, newest first. Nobody else is offered it until staff approve it. */
export const photographedSchema = drawingSchema.array().max(MAX_PHOTOGRAPHED);
