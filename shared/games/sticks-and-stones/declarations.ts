import * as z from 'zod';
import {
  type BoardScan,
  DIRECTION_KEYS,
  DRAWING_SIZE,
  type Drawing,
  drawingSchema,
  type FigureSpecs,
  type KeySpecs,
  MAX_DRAWING_POINTS,
  markerLayoutSchema,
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
const boardSchema = z.object({ outlines: drawingSchema, layout: markerLayoutSchema });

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
  board: boardSchema.nullish(),
});

export interface KeptWorld {
  land: Drawing;
  rocks: readonly { at: Vec; area: number; outline: readonly Vec[] }[];
  springs: readonly Vec[];
  board?: BoardScan | null;
}

export const setupDataSchema = z.union([drawingSchema, keptSchema]);

/** A game begins in a drawing, or in the world of the game before. */
export type SetupData = Drawing | KeptWorld;

/** A further photograph replaces the visit's oldest. */
export const MAX_PHOTOGRAPHED = 5;

/** What the visitors have photographed, newest first. Nobody else is offered it until staff approve it. */
export const photographedSchema = drawingSchema.array().max(MAX_PHOTOGRAPHED);

export const TOOLS = ['pen', 'eraser', 'rock', 'spring'] as const;
export type Tool = (typeof TOOLS)[number];

export const MAX_PATH_POINTS = 300;
export const MAX_PREVIEW_POINTS = 48;
/** A finger may stray beyond the largest field, but no further than this from its origin. */
export const MAX_COORDINATE = 3000;

const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);
const point = z.tuple([coordinate, coordinate]).readonly();
const pathOf = (most: number) => z.array(point).min(1).max(most);
const count = z.int().min(0);

const actionSchema = z.discriminatedUnion('type', [
  // These build the world.
  z.object({ type: z.literal('draw'), tool: z.enum(TOOLS), path: pathOf(MAX_PATH_POINTS) }),
  z.object({ type: z.literal('scan'), board: boardSchema }),
  z.object({ type: z.enum(['landscape', 'clear', 'undo', 'fight']) }),
  // These are for the seat whose turn it is.
  z.object({ type: z.literal('walk'), x: coordinate }),
  z.object({ type: z.enum(['jump', 'done']) }),
  /** With `isAnywhere`, a stone that is drawn too far away appears above the avatar. */
  z.object({ type: z.literal('stone'), scribble: pathOf(MAX_PATH_POINTS), isAnywhere: z.boolean().optional() }),
  z.object({ type: z.literal('ramp'), from: point, to: point }),
  z.object({ type: z.literal('throw'), stone: count, pull: point }),
]);

/** What a seat can do, whatever device it uses. */
export type Action = z.infer<typeof actionSchema>;

export const phoneMessageSchema = z.discriminatedUnion('type', [
  /** The phone learns from `serials` which of its actions have been done. */
  z.object({ type: z.literal('act'), action: actionSchema, serial: count }),
  /** A stroke that is not finished yet, for the other screens to show. */
  z.object({
    type: z.literal('preview'),
    stroke: z.object({
      does: z.enum([...TOOLS, 'stone', 'ramp', 'pull']),
      path: pathOf(MAX_PREVIEW_POINTS),
      stone: count.optional(),
    }),
  }),
  /** The phone is being swept over a board. */
  z.object({ type: z.literal('sweep'), coverage: z.number().min(0).max(1) }),
]);

export type PhoneMessage = z.infer<typeof phoneMessageSchema>;
