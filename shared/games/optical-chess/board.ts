// The game itself. The board is 7 × 7 inside a rim, so places are numbered over 9 × 9, row by row.

export const SIDE = 9;
/** The mirrors that each player has. docs/reference/figures.md has the self-play behind this number. */
export const MIRRORS = 4;
/** After this many moves by both players together, or the third time that a position stands, the game is drawn. */
export const MAX_PLIES = 120;

export const NONE = -1;
export const EMPTY = 0;
export const KING = 1;
export const LASER = 2;
/** A rising mirror looks like `/` on the board, and a falling one like `\`. */
export const RISING = 3;
export const FALLING = 4;

/** One of the four kinds, plus 4 if it is the second player's. */
export type Piece = number;

export const pieceOf = (seat: number, kind: number): Piece => kind + 4 * seat;
export const kindOf = (piece: Piece): number => (piece === EMPTY ? EMPTY : ((piece - 1) & 3) + 1);
export const ownerOf = (piece: Piece): number => (piece - 1) >> 2;
export const isMirror = (piece: Piece): boolean => kindOf(piece) >= RISING;
export const turned = (mirror: Piece): Piece => mirror + (kindOf(mirror) === RISING ? 1 : -1);

export interface Position {
  cells: Piece[];
  /** The number of moves so far. Seat 0 moves when it is even. */
  ply: number;
}

/** Empties `from`, then puts `piece` on `to`. Either may be `NONE`. */
export interface Move {
  from: number;
  to: number;
  piece: Piece;
}

export const columnOf = (place: number): number => place % SIDE;
export const rowOf = (place: number): number => Math.floor(place / SIDE);
const depthOf = (place: number): number =>
  Math.min(columnOf(place), rowOf(place), SIDE - 1 - columnOf(place), SIDE - 1 - rowOf(place));

const PLACES = Array.from({ length: SIDE * SIDE }, (_, place) => place);
const IS_RIM = PLACES.map((place) => depthOf(place) === 0);
export const SQUARES = PLACES.filter((place) => depthOf(place) > 0);
export const THRONES = PLACES.filter((place) => depthOf(place) > 1);
export const RIM = PLACES.filter(
  (place) => IS_RIM[place] && (columnOf(place) % (SIDE - 1) !== 0 || rowOf(place) % (SIDE - 1) !== 0),
);

export const startPosition = (): Position => ({ cells: PLACES.map(() => EMPTY), ply: 0 });
export const moverOf = ({ ply }: Position): number => ply & 1;

export function mirrorsLeft(cells: readonly Piece[], seat: number): number {
  let left = MIRRORS;
  for (const piece of cells) if (isMirror(piece) && ownerOf(piece) === seat) left--;
  return left;
}

/** The step from a place of the rim onto the board. */
export const inwards = (place: number): number =>
  rowOf(place) === 0 ? SIDE : rowOf(place) === SIDE - 1 ? -SIDE : columnOf(place) === 0 ? 1 : -1;

/** Follows light from a place to the king or the rim where it ends. `corners` collects the mirrors on its way. */
export function follow(
  cells: readonly Piece[],
  from: number,
  firstStep: number,
  corners?: number[],
): { end: number; turns: number } {
  let step = firstStep;
  let turns = 0;
  for (let end = from + step; ; end += step) {
    const kind = kindOf(cells[end] ?? EMPTY);
    if (IS_RIM[end] || kind === KING) return { end, turns };
    if (kind === EMPTY) continue;
    const swapped = Math.abs(step) === 1 ? step * SIDE : step / SIDE;
    step = kind === FALLING ? swapped : -swapped;
    turns++;
    corners?.push(end);
  }
}

/** A seat's beam as its laser, each mirror, and its end. Empty if the laser is off the board. */
export function beamOf(cells: readonly Piece[], seat: number): number[] {
  const laser = cells.indexOf(pieceOf(seat, LASER));
  if (laser < 0) return [];
  const corners: number[] = [];
  const { end } = follow(cells, laser, inwards(laser), corners);
  return [laser, ...corners, end];
}

/** The number of mirrors by which a seat's beam reaches the other king, or `NONE` if it ends elsewhere. */
function turnsToKing(cells: readonly Piece[], seat: number): number {
  const laser = cells.indexOf(pieceOf(seat, LASER));
  if (laser < 0) return NONE;
  const { end, turns } = follow(cells, laser, inwards(laser));
  return cells[end] === pieceOf(1 - seat, KING) ? turns : NONE;
}

/** Whether a seat's beam hits the other king by way of a mirror. */
export const givesCheck = (cells: readonly Piece[], seat: number): boolean => turnsToKing(cells, seat) > 0;
/** Whether it hits without one, which does nothing. */
export const hitsStraight = (cells: readonly Piece[], seat: number): boolean => turnsToKing(cells, seat) === 0;

/** Every action of the seat to move, whether or not it leaves its king in a beam. */
export function actionsOf(position: Position): Move[] {
  const { cells, ply } = position;
  const seat = moverOf(position);
  if (ply < 2) return THRONES.filter((to) => !cells[to]).map((to) => ({ from: NONE, to, piece: pieceOf(seat, KING) }));
  const moves: Move[] = [];
  const hasMirror = mirrorsLeft(cells, seat) > 0;
  for (const to of SQUARES) {
    const piece = cells[to] ?? EMPTY;
    if (piece === EMPTY && hasMirror)
      moves.push({ from: NONE, to, piece: pieceOf(seat, RISING) }, { from: NONE, to, piece: pieceOf(seat, FALLING) });
    else if (isMirror(piece) && ownerOf(piece) === seat)
      moves.push({ from: to, to, piece: turned(piece) }, { from: to, to: NONE, piece });
  }
  const piece = pieceOf(seat, LASER);
  const from = cells.indexOf(piece);
  for (const to of RIM) if (!cells[to]) moves.push({ from, to, piece });
  if (from !== NONE) moves.push({ from, to: NONE, piece });
  return moves;
}

/** Asks something of the position after a move, without making a copy of it. */
export function after<T>(position: Position, { from, to, piece }: Move, ask: (position: Position) => T): T {
  const { cells } = position;
  const old = from === NONE ? EMPTY : (cells[from] ?? EMPTY);
  if (from !== NONE) cells[from] = EMPTY;
  if (to !== NONE) cells[to] = piece;
  position.ply++;
  const answer = ask(position);
  position.ply--;
  if (to !== NONE) cells[to] = EMPTY;
  if (from !== NONE) cells[from] = old;
  return answer;
}

export const played = (position: Position, move: Move): Position =>
  after(position, move, ({ cells, ply }) => ({ cells: [...cells], ply }));

/** Whether the seat to move has its own beam on the other king, and so has won. */
export const isWon = (position: Position): boolean => givesCheck(position.cells, moverOf(position));
export const isInCheck = (position: Position): boolean => givesCheck(position.cells, 1 - moverOf(position));
export const isSafe = (position: Position, move: Move): boolean => !after(position, move, isWon);
export const legalMoves = (position: Position): Move[] => actionsOf(position).filter((move) => isSafe(position, move));
export const isMate = (position: Position): boolean =>
  isInCheck(position) && !actionsOf(position).some((move) => isSafe(position, move));

/** The seat that has won here: its beam on the other king was not, or cannot be, answered. */
export const winnerOf = (position: Position): number | null =>
  isWon(position) ? moverOf(position) : isMate(position) ? 1 - moverOf(position) : null;
