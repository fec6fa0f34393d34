import {
  add,
  CELLS,
  cellCentres,
  type Pose,
  QUARTER_TURN,
  rotate,
  type Shape,
  scale,
  sub,
  type Vec,
} from '../../game-kit/index.ts';
import { middleOf } from './layout.ts';
import type { Brick, Grid, PlacedBrick } from './state.ts';

export const DOWN: Vec = [0, 1];
export const SIDES: readonly Vec[] = [DOWN, [-1, 0], [0, -1], [1, 0]];
/** The top rows of a well, where pieces appear. */
const ENTRY_ROWS = 2;

export const brickAt = (grid: Grid, x: number, y: number): Brick | null => grid.cells[y * grid.cols + x] ?? null;

export function setBrick(grid: Grid, [x, y]: Vec, brick: Brick | null): void {
  grid.cells[y * grid.cols + x] = brick;
}

export const cellOf = (grid: Grid, index: number): Vec => [index % grid.cols, Math.floor(index / grid.cols)];

export const placedBricks = (grid: Grid): PlacedBrick[] =>
  grid.cells.flatMap((brick, index) => (brick ? [{ ...brick, at: cellOf(grid, index) }] : []));

/** Which line a cell belongs to, counted from the floor of a well or from the rim of a square. */
export const lineOf = ({ kind, cols, rows }: Grid, x: number, y: number): number =>
  kind === 'well' ? rows - 1 - y : Math.min(x, y, cols - 1 - x, rows - 1 - y);

/** How many lines can hold bricks. One more, and the game is over. */
export const safeLines = (grid: Grid): number =>
  grid.kind === 'well' ? grid.rows - ENTRY_ROWS : Math.min(grid.cols, grid.rows) / 2 - 2;

/** Whether bricks in these cells would lie past the red line. */
export const areOverLimit = (grid: Grid, cells: readonly Vec[]): boolean =>
  cells.some((cell) => lineOf(grid, ...cell) >= safeLines(grid));

/** The borders and the hub stop a piece just as bricks do. */
export function isSolid(grid: Grid, x: number, y: number): boolean {
  if (x < 0 || y < 0 || x >= grid.cols || y >= grid.rows) return true;
  if (grid.cells[y * grid.cols + x] !== null) return true;
  return grid.kind === 'square' && Math.abs(2 * x + 1 - grid.cols) === 1 && Math.abs(2 * y + 1 - grid.rows) === 1;
}

/** How many lines the bricks reach up, or in. */
export const heightOf = (grid: Grid): number =>
  grid.cells.reduce(
    (top, brick, index) =>
      brick ? Math.max(top, lineOf(grid, index % grid.cols, Math.floor(index / grid.cols)) + 1) : top,
    0,
  );

export const isOverLimit = (grid: Grid): boolean => heightOf(grid) > safeLines(grid);

/** On a diagonal of a square a piece falls up or down. Rounding errors must not tip it to the side. */
const DIAGONAL_SLACK = 1e-6;

export function fallDirection(grid: Grid, at: Vec): Vec {
  if (grid.kind === 'well') return DOWN;
  const [x, y] = sub(at, middleOf(grid));
  const isNearerSide = grid.cols / 2 - Math.abs(x) + DIAGONAL_SLACK < grid.rows / 2 - Math.abs(y);
  return isNearerSide ? [x < 0 ? -1 : 1, 0] : [0, y < 0 ? -1 : 1];
}

/** The nearest pose at which the shape covers whole cells. Such a pose is called a slot. */
export function nearestSlot(shape: Shape, pose: Pose): Pose {
  const angle = Math.round(pose.angle / QUARTER_TURN) * QUARTER_TURN;
  const [x, y] = add(pose.at, rotate(CELLS[shape][0] as Vec, angle));
  return { at: [pose.at[0] + Math.round(x) - x, pose.at[1] + Math.round(y) - y], angle };
}

export const shifted = ({ at, angle }: Pose, by: Vec): Pose => ({ at: add(at, by), angle });

export const slotCells = (shape: Shape, slot: Pose): Vec[] =>
  cellCentres(shape, slot, 1).map((centre) => [Math.round(centre[0]), Math.round(centre[1])]);

export const cellsFit = (grid: Grid, cells: readonly Vec[], dx = 0, dy = 0): boolean =>
  cells.every((cell) => !isSolid(grid, cell[0] + dx, cell[1] + dy));

/** How many cells these can fall. */
export function fallDepth(grid: Grid, cells: readonly Vec[], towards: Vec): number {
  let depth = 0;
  while (cellsFit(grid, cells, towards[0] * (depth + 1), towards[1] * (depth + 1))) depth++;
  return depth;
}

/** Where a piece comes to rest from `pose`, or null if the nearest slot is taken. Loose pieces do not count. */
export function landingSlot(grid: Grid, shape: Shape, pose: Pose, towards: Vec): Pose | null {
  const slot = nearestSlot(shape, pose);
  const cells = slotCells(shape, slot);
  return cellsFit(grid, cells) ? shifted(slot, scale(towards, fallDepth(grid, cells, towards))) : null;
}
