import * as z from 'zod';
import {
  DIRECTION_KEYS,
  DRAWING_SIZE,
  type Drawing,
  drawingSchema,
  type FigureSpecs,
  type KeySpecs,
  MAX_DRAWING_POINTS,
  type Vec,
} from '../../game-kit/index.ts';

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

export const MOST = { rocks: 12, springs: 4 };
/** How far the field may reach beyond the sheet on either side, which is enough for a table of 21:9. */
export const MAX_WING = 400;
/** How far it may reach above the sheet, which is enough for that table's short side. */
export const MAX_HEADROOM = 1600;

const place = z.tuple([
  z
    .number()
    .min(-MAX_WING)
    .max(DRAWING_SIZE[0] + MAX_WING),
  z.number().min(-MAX_HEADROOM).max(DRAWING_SIZE[1]),
]);
const offset = z.number().min(-100).max(100);

/** A world that was built in one game and is kept for the next. */
const keptSchema = z.object({
  land: z.array(z.array(place).min(3)).refine((outlines) => outlines.flat().length <= MAX_DRAWING_POINTS),
  rocks: z
    .array(
      z.object({
        at: place,
        area: z.number(),
        outline: z
          .array(z.tuple([offset, offset]))
          .min(3)
          .max(100),
      }),
    )
    .max(MOST.rocks),
  springs: z.array(place).max(MOST.springs),
});

export interface KeptWorld {
  land: Drawing;
  rocks: readonly { at: Vec; area: number; outline: readonly Vec[] }[];
  springs: readonly Vec[];
}

export const setupDataSchema = z.union([drawingSchema, keptSchema]);

/** A game begins in a drawing, or in the world of the game before. */
export type SetupData = Drawing | KeptWorld;

/** A further photograph replaces the visit's oldest. */
export const MAX_PHOTOGRAPHED = 5;

/** What the visitors have photographed, newest first. Nobody else is offered it until staff approve it. */
export const photographedSchema = drawingSchema.array().max(MAX_PHOTOGRAPHED);
