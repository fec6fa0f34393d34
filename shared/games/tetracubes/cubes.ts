/** x runs to the right, y upwards and z towards the player, before the camera has turned. */
export type Cell = readonly [x: number, y: number, z: number];

/** The eight one-sided tetracubes. Each turns about its first cube. */
export const CUBES = {
  I: [
    [0, 0, 0],
    [-1, 0, 0],
    [1, 0, 0],
    [2, 0, 0],
  ],
  O: [
    [0, 0, 0],
    [1, 0, 0],
    [0, 0, 1],
    [1, 0, 1],
  ],
  T: [
    [0, 0, 0],
    [-1, 0, 0],
    [1, 0, 0],
    [0, 0, 1],
  ],
  L: [
    [0, 0, 0],
    [-1, 0, 0],
    [1, 0, 0],
    [1, 0, 1],
  ],
  S: [
    [0, 0, 0],
    [1, 0, 0],
    [0, 0, 1],
    [-1, 0, 1],
  ],
  tripod: [
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  left: [
    [0, 0, 0],
    [1, 0, 0],
    [0, 0, 1],
    [1, 1, 0],
  ],
  right: [
    [0, 0, 0],
    [1, 0, 0],
    [0, 0, 1],
    [0, 1, 1],
  ],
} as const satisfies Record<string, readonly Cell[]>;

export type Solid = keyof typeof CUBES;
export const SOLIDS = Object.keys(CUBES) as Solid[];

export const plus = (a: Cell, b: Cell): Cell => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

/** A quarter turn, anticlockwise as seen from the tip of `axis`, which is a unit step. */
export function turnedAbout([x, y, z]: Cell, [u, v, w]: Cell): Cell {
  const along = x * u + y * v + z * w;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return [v * z - w * y + u * along + 0, w * x - u * z + v * along + 0, u * y - v * x + w * along + 0];
}

export const middleOf = (cells: readonly Cell[]): Cell => {
  const [x, y, z] = cells.reduce(plus);
  return [x / cells.length, y / cells.length, z / cells.length];
};

export const UP: Cell = [0, 1, 0];
export const DOWN: Cell = [0, -1, 0];
