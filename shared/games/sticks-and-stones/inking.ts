// From a drawing to land. A drawing of many long lines is inked a band of rows at a time, so that no tick runs long.
import { type Drawing, MAX_DRAWING_POINTS, type Vec } from '../../game-kit/index.ts';
import { emptyField } from './land.ts';
import { bandOf, fill, GRAIN, type Mask, stroke } from './mask.ts';
import { trace } from './outlines.ts';
import type { Sticks } from './state.ts';

/** The thinnest line of a photograph is thickened by this, so that the grid has it. */
const HAIRLINE = 1.6;
/** One tick has time to ink a line across a row this many times. */
const CROSSINGS_PER_TICK = 20_000;

/** Ground that runs off a side of the drawing goes on beyond it as its own mirror image, as far as it is unbroken. */
function extendGround({ left, cols, rows, cells }: Mask): void {
  const wing = -left / GRAIN;
  for (const [edge, way] of [
    [wing, 1],
    [cols - wing - 1, -1],
  ] as const)
    for (let step = 0; step < wing && cells[(rows - 1) * cols + edge + way * step]; step++)
      for (let cell = (rows - 1) * cols + edge; cells[cell + way * step]; cell -= cols)
        cells[cell - way * (step + 1)] = 1;
}

function ink(mask: Mask, drawing: Drawing): Mask {
  for (const outline of drawing) stroke(mask, [...outline, ...outline.slice(0, 1)], HAIRLINE, 1);
  return fill(mask, drawing);
}

function landOn(mask: Mask): Drawing {
  extendGround(mask);
  return trace(mask, MAX_DRAWING_POINTS);
}

/** Whether `landFrom` can ink a drawing within one tick. */
export function isQuickToInk(drawing: Drawing): boolean {
  let height = 0;
  for (const outline of drawing)
    for (const [index, [, y]] of outline.entries())
      height += Math.abs(y - (outline.at(index - 1) as Vec)[1]) + 2 * HAIRLINE;
  return height / GRAIN < CROSSINGS_PER_TICK;
}

/** A drawing keeps its shape, and lies in the middle of the field, at its bottom. */
export const landFrom = (state: Sticks, drawing: Drawing): Drawing => landOn(ink(emptyField(state), drawing));

/** Gives the same as `landFrom`, and pauses after each tick's share of the work. */
export function* inkInBands(state: Sticks, drawing: Drawing): Generator<void, Drawing> {
  const mask = emptyField(state);
  const rows = Math.ceil(CROSSINGS_PER_TICK / drawing.flat().length);
  // A hairline along the drawing's top edge reaches into the row above it.
  for (let row = Math.max(0, -mask.top / GRAIN - 1); row < mask.rows; row += rows) {
    ink(bandOf(mask, row, rows), drawing);
    yield;
  }
  return landOn(mask);
}
