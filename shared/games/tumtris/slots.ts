import { PERIOD, type Pose, QUARTER_TURN, SHAPES, type Shape, sub, type Vec } from '../../game-kit/index.ts';
import { fallDirection, isSolid, lineOf, nearestSlot, safeLines, slotCells } from './grid.ts';
import type { Grid } from './state.ts';

/** A shape at one of its angles, with its bounding box's corner in cell (0, 0). */
interface Form extends Pose {
  cells: readonly Vec[];
}

/** A set of cells: for each row, bit x stands for column x. */
type Rows = number[];

function formsOf(shape: Shape): Form[] {
  return Array.from({ length: Math.round(PERIOD[shape] / QUARTER_TURN) }, (_, quarters) => {
    const slot = nearestSlot(shape, { at: [0, 0], angle: quarters * QUARTER_TURN });
    const cells = slotCells(shape, slot);
    const corner: Vec = [Math.min(...cells.map(([x]) => x)), Math.min(...cells.map(([, y]) => y))];
    return { at: sub(slot.at, corner), angle: slot.angle, cells: cells.map((cell) => sub(cell, corner)) };
  });
}

const FORMS = Object.fromEntries(SHAPES.map((shape) => [shape, formsOf(shape)])) as Record<Shape, Form[]>;

function rowsWhere(grid: Grid, holds: (x: number, y: number) => boolean): Rows {
  const rows: Rows = [];
  for (let y = 0; y < grid.rows; y++) {
    let row = 0;
    for (let x = 0; x < grid.cols; x++) if (holds(x, y)) row |= 1 << x;
    rows.push(row);
  }
  return rows;
}

const has = (rows: Rows, x: number, y: number): boolean => x >= 0 && (((rows[y] ?? 0) >> x) & 1) === 1;

function openSpace(grid: Grid): { free: Rows; entry: Rows } {
  const limit = safeLines(grid);
  return {
    free: rowsWhere(grid, (x, y) => !isSolid(grid, x, y)),
    entry: rowsWhere(grid, (x, y) => lineOf(grid, x, y) >= limit),
  };
}

/** The corners at which a form can lie after sliding in from where pieces appear. */
function flood({ free, entry }: { free: Rows; entry: Rows }, { cells }: Form): Rows {
  const fits = free.map((_, y) => cells.reduce((row, cell) => row & ((free[y + cell[1]] ?? 0) >> cell[0]), -1));
  const reached = fits.map(
    (row, y) => row & cells.reduce((any, cell) => any | ((entry[y + cell[1]] ?? 0) >> cell[0]), 0),
  );
  for (let grown = true; grown; ) {
    grown = false;
    for (let y = 0; y < reached.length; y++) {
      const row = reached[y] ?? 0;
      reached[y] = (row | (row << 1) | (row >> 1) | (reached[y - 1] ?? 0) | (reached[y + 1] ?? 0)) & (fits[y] ?? 0);
      grown ||= reached[y] !== row;
    }
  }
  return reached;
}

export interface Placement extends Pose {
  cells: Vec[];
}

/** Every slot that a hand can bring the shape to, and where it then stays. */
export function restingSlots(grid: Grid, shape: Shape): Placement[] {
  const space = openSpace(grid);
  const placements: Placement[] = [];
  for (const form of FORMS[shape]) {
    const reached = flood(space, form);
    for (let y = 0; y < grid.rows; y++) {
      for (let x = 0; x < grid.cols; x++) {
        if (!has(reached, x, y)) continue;
        const at: Vec = [form.at[0] + x, form.at[1] + y];
        const towards = fallDirection(grid, at);
        if (has(reached, x + towards[0], y + towards[1])) continue;
        placements.push({ at, angle: form.angle, cells: form.cells.map((cell) => [cell[0] + x, cell[1] + y]) });
      }
    }
  }
  return placements;
}

/** The empty cells that no piece can get to. */
export function buriedCells(grid: Grid): Vec[] {
  const space = openSpace(grid);
  const left = [...space.free];
  for (const form of Object.values(FORMS).flat()) {
    for (const [y, row] of flood(space, form).entries()) {
      if (row) for (const cell of form.cells) left[y + cell[1]] = (left[y + cell[1]] ?? 0) & ~(row << cell[0]);
    }
  }
  const buried: Vec[] = [];
  for (let y = 0; y < grid.rows; y++)
    for (let x = 0; left[y] && x < grid.cols; x++) if (has(left, x, y)) buried.push([x, y]);
  return buried;
}
