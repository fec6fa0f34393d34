import type { Vec } from '../../game-kit/index.ts';
import { brickAt, cellOf, lineOf, safeLines, setBrick } from './grid.ts';
import type { Grid, PlacedBrick } from './state.ts';

/** The cells of a row of a well, or of a ring of a square. */
export function lineCells(grid: Grid, line: number): Vec[] {
  const cells: Vec[] = [];
  for (let y = 0; y < grid.rows; y++)
    for (let x = 0; x < grid.cols; x++) if (lineOf(grid, x, y) === line) cells.push([x, y]);
  return cells;
}

/** The lowest or outermost line that has no gap, or -1. */
export function firstFullLine(grid: Grid): number {
  const hasGap: boolean[] = [];
  for (const [index, brick] of grid.cells.entries()) hasGap[lineOf(grid, ...cellOf(grid, index))] ||= !brick;
  return hasGap.indexOf(false);
}

export const isCorner = (grid: Grid, [x, y]: Vec): boolean =>
  grid.kind === 'square' && Math.min(x, grid.cols - 1 - x) === Math.min(y, grid.rows - 1 - y);

/** The neighbour in the next line, whose brick moves here when a line goes. */
export function above(grid: Grid, [x, y]: Vec): Vec {
  if (grid.kind === 'well') return [x, y - 1];
  const line = lineOf(grid, x, y);
  const inwards = (along: number, cells: number): number => (along === line ? 1 : along === cells - 1 - line ? -1 : 0);
  return [x + inwards(x, grid.cols), y + inwards(y, grid.rows)];
}

/**
 * Takes a line away and moves what lay beyond it one cell down, or outwards. Returns the bricks that went.
 * A ring's corners stay, as no falling piece could reach them again.
 */
export function removeLine(grid: Grid, line: number): PlacedBrick[] {
  const before = { ...grid, cells: [...grid.cells] };
  const removed: PlacedBrick[] = [];
  for (const [index, brick] of before.cells.entries()) {
    const cell = cellOf(grid, index);
    const own = lineOf(grid, ...cell);
    if (own < line || isCorner(grid, cell)) continue;
    if (own === line && brick) removed.push({ ...brick, at: cell });
    const source = above(grid, cell);
    setBrick(grid, cell, isCorner(grid, source) ? null : brickAt(before, ...source));
  }
  return removed;
}

/** Lets every brick fall by itself as far as it can, which squeezes the holes out. */
export function fallShut(grid: Grid): void {
  for (let line = 0; line < safeLines(grid); line++) {
    for (const cell of lineCells(grid, line)) {
      let source = cell;
      while (!brickAt(grid, ...source) && lineOf(grid, ...source) < safeLines(grid)) source = above(grid, source);
      const brick = brickAt(grid, ...source);
      setBrick(grid, source, null);
      setBrick(grid, cell, brick);
    }
  }
}
