import { RING_WORTH } from './clear.ts';
import { lineOf, SIDES, safeLines } from './grid.ts';
import { above, isCorner } from './lines.ts';
import type { Placement } from './slots.ts';
import type { Grid } from './state.ts';

/** What each feature of a board costs. The features are Dellacherie's, with a square's rings as rows that close. */
export interface Weights {
  height: number;
  cleared: number;
  rowChanges: number;
  columnChanges: number;
  holes: number;
  wells: number;
}

/** A cell and its neighbours, as indices into the grid. -1 is a wall, or the open air above. */
interface Cell {
  index: number;
  line: number;
  above: number;
  left: number;
  right: number;
  isCorner: boolean;
}

/** The cells that can hold bricks, from the top line down. */
export function surveyCells(grid: Grid): Cell[] {
  const cells: Cell[] = [];
  const indexOf = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= grid.cols || y >= grid.rows ? -1 : y * grid.cols + x;
  for (let y = 0; y < grid.rows; y++) {
    for (let x = 0; x < grid.cols; x++) {
      const line = lineOf(grid, x, y);
      if (line > safeLines(grid)) continue;
      const [left = -1, right = -1] = SIDES.filter(([dx, dy]) => lineOf(grid, x + dx, y + dy) === line).map(
        ([dx, dy]) => indexOf(x + dx, y + dy),
      );
      cells.push({
        index: indexOf(x, y),
        line,
        above: indexOf(...above(grid, [x, y])),
        left,
        right,
        isCorner: isCorner(grid, [x, y]),
      });
    }
  }
  return cells.sort((a, b) => b.line - a.line);
}

const OVER_THE_LIMIT = 1000;

/** Gives a function that says how bad the board would be after a placement. */
export function createJudge(grid: Grid, cells: readonly Cell[], weights: Weights): (placement: Placement) => number {
  const filled = Uint8Array.from(grid.cells, (brick) => (brick ? 1 : 0));
  // A high stack in a square also narrows the lane round the hub, which every piece must pass.
  const steepness = grid.kind === 'square' ? 2 : 1;
  const covered = new Uint8Array(filled.length);
  const depth = new Uint8Array(filled.length);
  const gaps = new Int16Array(Math.max(grid.rows, grid.cols));
  for (const { index, line } of cells) gaps[line] = (gaps[line] ?? 0) + 1 - (filled[index] ?? 0);

  function mark({ cells: own }: Placement, value: 0 | 1): void {
    for (const [x, y] of own) {
      filled[y * grid.cols + x] = value;
      gaps[lineOf(grid, x, y)] = (gaps[lineOf(grid, x, y)] ?? 0) + 1 - 2 * value;
    }
  }

  function roughness(): number {
    let cost = 0;
    for (const cell of cells) {
      const here = filled[cell.index] ?? 0;
      const over = cell.above < 0 ? 0 : (filled[cell.above] ?? 0);
      const left = cell.left < 0 ? 1 : (filled[cell.left] ?? 0);
      const right = cell.right < 0 ? 1 : (filled[cell.right] ?? 0);
      const hemmedIn = !here && left && right;
      // A line that clears covers nothing. A corner is entered from its sides, so those cover it too.
      const isCovered = (over && gaps[cell.line + 1] !== 0) || (cell.above >= 0 && covered[cell.above]);
      covered[cell.index] = isCovered ? 1 : 0;
      const well = hemmedIn ? 1 + (cell.above < 0 ? 0 : (depth[cell.above] ?? 0)) : 0;
      depth[cell.index] = well;
      if (!here) cost += weights.rowChanges * (left + right) + (cell.line === 0 ? weights.columnChanges : 0);
      if (!here && (isCovered || (cell.isCorner && hemmedIn))) cost += weights.holes;
      cost += weights.columnChanges * (here ^ over) + weights.wells * well;
    }
    return cost;
  }

  return (placement) => {
    mark(placement, 1);
    const lines = placement.cells.map(([x, y]) => lineOf(grid, x, y));
    const clearing = lines.filter((line) => gaps[line] === 0);
    const cost =
      roughness() +
      (weights.height * lines.reduce((sum, line) => sum + line ** steepness, 0)) / lines.length -
      weights.cleared * (grid.kind === 'square' ? RING_WORTH : 1) * clearing.length * new Set(clearing).size;
    mark(placement, 0);
    return cost + (Math.max(...lines) - new Set(clearing).size >= safeLines(grid) ? OVER_THE_LIMIT : 0);
  };
}
