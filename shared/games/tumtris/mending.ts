// What makes a square winnable: neat play earns patches for buried gaps, and a misplaced piece can be lifted.
import { centroid, distance, dot, sub, type Token, type Touch, type Vec } from '../../game-kit/index.ts';
import { award, clearLines, makeRoom, shatter } from './clear.ts';
import { FULL_SIDE } from './declarations.ts';
import { brickAt, heightOf, lineOf, placedBricks, SIDES, safeLines, setBrick, slotCells } from './grid.ts';
import { middleOf, toBoard } from './layout.ts';
import { above, fallShut, lineCells } from './lines.ts';
import { boardsFor, type Found, gapTo } from './reach.ts';
import { buriedCells, restingSlots } from './slots.ts';
import { type Board, type Grid, type Misplaced, type Piece, type Tumtris, tell } from './state.ts';

export const NEAT_PER_PATCH = 3;
export const MAX_PATCHES = 6;
export const FIRST_PATCHES = 2;
const LIVES = { full: 3, shallow: 6, perShallowSide: 1 };
const PATCHES_PER_SIDE = 1;
const SIDE_POINTS = 150;
const NEAT_POINTS = 5;
const MAX_NEAT_BONUS = 10;
/** Players have this long to lift a misplaced piece before a patch is spent on its gap. */
const GRACE_MS = 4000;
const PATCH_EVERY_MS = 500;
const LIFT_RANGE = { token: 0.6, finger: 0.5 };
/** A lifted piece that nobody takes goes back after this. */
const LIFT_WAIT_MS = 600;

/**
 * A shallow square has little room for mistakes. It gives more lives, each finished side brings some back, and a
 * spill breaks the stack's top ring.
 */
const isShallow = ({ cols, rows }: Pick<Grid, 'cols' | 'rows'>): boolean => Math.min(cols, rows) < FULL_SIDE;

export const maxLives = (grid: Pick<Grid, 'cols' | 'rows'>): number => LIVES[isShallow(grid) ? 'shallow' : 'full'];

function earn(board: Board, patches: number): void {
  board.patches = Math.min(MAX_PATCHES, board.patches + patches);
}

/** A placement is neat if it buries no cell. */
export function judgePlacement(state: Tumtris, board: Board, piece: Piece): void {
  const { shape, seat, at, angle, lifted } = piece;
  if (buriedCells(board).length > board.buried.length) {
    board.combo = 0;
    board.misplaced.push({ shape, seat, at, angle });
    board.nextPatchMs = state.timeMs + GRACE_MS;
  } else if (!lifted) {
    board.combo++;
    board.neat = (board.neat + 1) % NEAT_PER_PATCH;
    if (board.neat === 0) earn(board, 1);
    const points = award(state, board, NEAT_POINTS * Math.min(board.combo, MAX_NEAT_BONUS));
    tell(state, board, at, { type: 'neat', combo: board.combo, points, earned: board.neat === 0 });
  }
}

export const sideCells = (grid: Grid, side: number): Vec[] =>
  lineCells(grid, 0).filter(
    (cell) => dot(sub(cell, middleOf(grid)), SIDES[side] as Vec) > (side % 2 ? grid.cols : grid.rows) / 2 - 1,
  );

function rewardSides(state: Tumtris, board: Board): void {
  for (const side of SIDES.keys()) {
    if (board.sides[side]) continue;
    const cells = sideCells(board, side);
    if (!cells.every((cell) => brickAt(board, ...cell))) continue;
    board.sides[side] = true;
    earn(board, PATCHES_PER_SIDE);
    if (isShallow(board)) board.lives = Math.min(maxLives(board), board.lives + LIVES.perShallowSide);
    tell(state, board, centroid(cells), { type: 'side', side, points: award(state, board, SIDE_POINTS) });
  }
}

function without(grid: Grid, piece: Misplaced): Grid {
  const rest = { ...grid, cells: [...grid.cells] };
  for (const cell of slotCells(piece.shape, piece)) setBrick(rest, cell, null);
  return rest;
}

/** A piece is worth lifting if that opens a gap again and the piece has a way out. */
function isWorthLifting(board: Board, piece: Misplaced): boolean {
  const rest = without(board, piece);
  return (
    buriedCells(rest).length < board.buried.length &&
    restingSlots(rest, piece.shape).some(({ at }) => distance(at, piece.at) < 0.01)
  );
}

/** The rim's gaps that are buried or overhung. When the stack is high, all of them, if the patches will close it. */
function gapsOf(board: Board): Vec[] {
  const open = lineCells(board, 0).filter((cell) => !brickAt(board, ...cell));
  if (open.length <= board.patches && heightOf(board) >= safeLines(board) - 1) return open;
  const isBuried = (cell: Vec): boolean => board.buried.some((buried) => distance(buried, cell) === 0);
  const isOverhung = (cell: Vec): boolean =>
    [above(board, cell), above(board, above(board, cell))].some((over) => brickAt(board, ...over));
  return [...open.filter(isBuried), ...open.filter((cell) => !isBuried(cell) && isOverhung(cell))];
}

/** A piece that lands in the middle costs a life. The jolt shakes the holes out, so one spill need not bring the next. */
export function spill(state: Tumtris, board: Board, at: Vec): void {
  Object.assign(board, { lives: board.lives - 1, combo: 0, misplaced: [] });
  tell(state, board, at, { type: 'spill' });
  fallShut(board);
  const topRing = placedBricks(board).filter(({ at }) => lineOf(board, ...at) >= safeLines(board) - 1);
  if (isShallow(board)) shatter(state, board, topRing);
  makeRoom(state, board);
  survey(state, board);
}

/** Takes stock after the bricks have changed. */
export function survey(state: Tumtris, board: Board): void {
  rewardSides(state, board);
  if (clearLines(state, board).lines > 0) {
    Object.assign(board, { sides: [], misplaced: [] });
  }
  board.buried = buriedCells(board);
  board.gaps = gapsOf(board);
  board.misplaced = board.misplaced.filter((piece) => isWorthLifting(board, piece));
}

/** Patches go by themselves to the gaps of the rim, as only those keep the square open. */
export function tickPatches(state: Tumtris, board: Board): void {
  if (board.patches === 0 || state.timeMs < board.nextPatchMs) return;
  const covered = ({ pieces }: Board, cell: Vec): boolean => pieces.some((piece) => gapTo(piece, cell) < Math.SQRT2);
  const at = board.gaps.find((cell) => !covered(board, cell));
  if (!at) return;
  const brick = { id: state.nextId++, shape: 'patch' } as const;
  setBrick(board, at, brick);
  board.patches--;
  board.nextPatchMs = state.timeMs + PATCH_EVERY_MS;
  tell(state, board, at, { type: 'patch', bricks: [{ ...brick, at }] });
  survey(state, board);
}

/** The misplaced piece that a finger, or a token of its shape, lies on. */
export const misplacedUnder = (board: Board, contact: Token | Touch): Misplaced | undefined =>
  board.misplaced.find((piece) =>
    contact.kind === 'token'
      ? piece.shape === contact.shape && distance(piece.at, toBoard(board, contact.at)) < LIFT_RANGE.token
      : gapTo(piece, toBoard(board, contact.at)) < LIFT_RANGE.finger,
  );

/** Loosens the misplaced piece under a contact. */
export function liftUnder(state: Tumtris, contact: Token | Touch): Found | null {
  for (const board of boardsFor(state, contact)) {
    const found = misplacedUnder(board, contact);
    if (!found) continue;
    const motion = { kind: 'waiting', sinceMs: state.timeMs, untilMs: state.timeMs + LIFT_WAIT_MS } as const;
    const piece: Piece = { ...found, id: state.nextId++, lifted: true, motion, travel: 0 };
    board.cells = without(board, found).cells;
    board.misplaced = board.misplaced.filter((other) => other !== found);
    board.pieces.push(piece);
    survey(state, board);
    tell(state, board, piece.at, { type: 'lift', shape: piece.shape });
    return { board, piece };
  }
  return null;
}
