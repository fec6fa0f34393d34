import { type Cell, CUBES, DOWN, middleOf, plus, SOLIDS, type Solid, turnedAbout } from './cubes.ts';

/** The pit that players meet first. It is shallower than the others, so that its cubes are large. */
export const FIRST_PIT = { side: 4, depth: 8 };
const USUAL_DEPTH = 12;
/** A stack that comes this near to the brim is warned of. */
const WARNING_LAYERS = 3;
/** The pit has this many more layers above its brim, where pieces appear. */
const HEADROOM = 5;

export interface Pit {
  side: number;
  /** The number of layers below the brim. */
  depth: number;
  /** A piece that locks falls apart, so that it buries no hole. */
  crumbles: boolean;
  /** The cells, layer by layer from the floor. Each is 0 if empty, or else 1 more than its index in `SOLIDS`. */
  cells: number[];
}

export interface Piece {
  solid: Solid;
  /** The cube that it turns about. */
  at: Cell;
  /** The piece's cubes, as offsets from `at`. */
  cubes: readonly Cell[];
}

export const emptyPit = (side: number, depth = side === FIRST_PIT.side ? FIRST_PIT.depth : USUAL_DEPTH): Pit => ({
  side,
  depth,
  crumbles: false,
  cells: Array(side * side * (depth + HEADROOM)).fill(0),
});

export const warningHeight = ({ depth }: Pit): number => depth - WARNING_LAYERS;

export const indexOf = ({ side }: Pit, [x, y, z]: Cell): number => x + side * (z + side * y);

export const cellAt = ({ side }: Pit, index: number): Cell => [
  index % side,
  Math.floor(index / side ** 2),
  Math.floor(index / side) % side,
];

export const isOpen = (pit: Pit, cell: Cell): boolean =>
  Math.min(cell[0], cell[2]) >= 0 && Math.max(cell[0], cell[2]) < pit.side && pit.cells[indexOf(pit, cell)] === 0;

export const cellsOf = ({ at, cubes }: Piece): Cell[] => cubes.map((cube) => plus(at, cube));
export const fits = (pit: Pit, piece: Piece): boolean => cellsOf(piece).every((cell) => isOpen(pit, cell));
export const shifted = (piece: Piece, step: Cell): Piece => ({ ...piece, at: plus(piece.at, step) });

/** Where a piece comes to rest: on the first obstacle, whatever lies below that. */
export function landed(pit: Pit, piece: Piece): Piece {
  let rest = piece;
  while (fits(pit, shifted(rest, DOWN))) rest = shifted(rest, DOWN);
  return rest;
}

const RANGE = [-2, -1, 0, 1, 2];
const KICKS = RANGE.flatMap((x) => RANGE.flatMap((y) => RANGE.map((z): Cell => [x, y, z]))).filter(
  (kick) => Math.hypot(...kick) <= 2,
);

/**
 * Turns a piece, and kicks it clear by the shortest step. Among those it takes the lowest, and then the one that moves
 * its middle least. Two that are still alike are both passed over, so no wall and no direction is favoured.
 */
export function turned(pit: Pit, piece: Piece, axis: Cell): Piece | null {
  const next = { ...piece, cubes: piece.cubes.map((cube) => turnedAbout(cube, axis)) };
  if (fits(pit, next)) return next;
  const [x, y, z] = middleOf(piece.cubes);
  const drift = plus(middleOf(next.cubes), [-x, -y, -z]);
  const squared = (cell: Cell): number => cell[0] ** 2 + cell[1] ** 2 + cell[2] ** 2;
  const before = cellsOf(piece);
  // A kick never carries a piece through a wall of cubes.
  const staysNear = (kicked: Piece): boolean =>
    cellsOf(kicked).some(([u, v, w]) => before.some((old) => squared(plus(old, [-u, -v, -w])) <= 1));
  const ranked = KICKS.map((kick) => ({
    piece: shifted(next, kick),
    cost: 1000 * squared(kick) + 100 * kick[1] + squared(plus(drift, kick)),
  }))
    .filter((kicked) => fits(pit, kicked.piece) && staysNear(kicked.piece))
    .sort((a, b) => a.cost - b.cost);
  return ranked.find((one) => !ranked.some((other) => other !== one && other.cost === one.cost))?.piece ?? null;
}

/** A new piece, on the brim over the middle. In a pit that is too narrow for it, the long piece stands upright. */
export function spawned({ side, depth }: Pit, solid: Solid): Piece {
  const isUpright = solid === 'I' && side < 4;
  const cubes = CUBES[solid].map((cube) => (isUpright ? turnedAbout(cube, [0, 0, 1]) : cube));
  const middle = (side - 1) >> 1;
  return { solid, cubes, at: [middle, depth + Number(isUpright), middle] };
}

export function place(pit: Pit, piece: Piece): void {
  for (const cell of cellsOf(piece)) pit.cells[indexOf(pit, cell)] = SOLIDS.indexOf(piece.solid) + 1;
}

/** A cube that has fallen by so many cells, to `to`. */
export interface Slide {
  to: Cell;
  by: number;
}

/** Lets each of these cubes fall by itself, as far as it can. */
export function crumble(pit: Pit, cells: readonly Cell[]): Slide[] {
  return cells
    .toSorted((a, b) => a[1] - b[1])
    .flatMap((from) => {
      let to = from;
      while (isOpen(pit, plus(to, DOWN))) to = plus(to, DOWN);
      if (to === from) return [];
      pit.cells[indexOf(pit, to)] = pit.cells[indexOf(pit, from)] as number;
      pit.cells[indexOf(pit, from)] = 0;
      return { to, by: from[1] - to[1] };
    });
}

/** How many cubes each layer holds, from the floor up. */
export function layerCounts({ side, depth, cells }: Pit): number[] {
  const counts = Array<number>(depth + HEADROOM).fill(0);
  for (const [index, cube] of cells.entries()) if (cube) (counts[Math.floor(index / side ** 2)] as number)++;
  return counts;
}

export const stackHeight = ({ side, cells }: Pit): number => Math.ceil((cells.findLastIndex(Boolean) + 1) / side ** 2);

/** Takes these layers out, and lets what lay above them sink. */
export function removeLayers(pit: Pit, layers: readonly number[]): void {
  const area = pit.side ** 2;
  const kept = pit.cells.filter((_, index) => !layers.includes(Math.floor(index / area)));
  pit.cells = [...kept, ...Array(area * layers.length).fill(0)];
}

/** The empty cells that have a cube somewhere above them. */
export function holesOf(pit: Pit): Cell[] {
  const area = pit.side ** 2;
  const isCovered: boolean[] = [];
  const holes: Cell[] = [];
  for (let index = pit.cells.length - 1; index >= 0; index--) {
    if (pit.cells[index]) isCovered[index % area] = true;
    else if (isCovered[index % area]) holes.push(cellAt(pit, index));
  }
  return holes;
}

/** Whether a T has three of the four corners round its middle cube blocked, in its own plane. */
export function isCornered(pit: Pit, { solid, at, cubes: [, left, right, stem] }: Piece): boolean {
  if (solid !== 'T' || !left || !right || !stem) return false;
  const corners = [left, right].flatMap((arm) => [plus(arm, stem), plus(arm, [-stem[0], -stem[1], -stem[2]])]);
  return corners.filter((corner) => !isOpen(pit, plus(at, corner))).length >= 3;
}
