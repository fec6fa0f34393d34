export type Triple = readonly [number, number, number];
/** By rows. */
export type Matrix = readonly [Triple, Triple, Triple];

export const each = <T>(make: (axis: 0 | 1 | 2) => T): readonly [T, T, T] => [make(0), make(1), make(2)];

export const dot = (a: Triple, b: Triple): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const minus = (a: Triple, b: Triple): Triple => each((axis) => a[axis] - b[axis]);
export const times = (a: Triple, factor: number): Triple => each((axis) => a[axis] * factor);
export const unit = (a: Triple): Triple => times(a, 1 / Math.hypot(...a));
export const cross = (a: Triple, b: Triple): Triple => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const transform = (m: Matrix, a: Triple): Triple => each((row) => dot(m[row], a));
export const transpose = (m: Matrix): Matrix => each((column) => each((row) => m[row][column]));
export const determinant = ([a, b, c]: Matrix): number => dot(a, cross(b, c));

/** The last acts first. */
export const product = (...all: Matrix[]): Matrix =>
  all.reduce((a, b) => each((row) => transform(transpose(b), a[row])));

export function inverse(m: Matrix): Matrix {
  const columns: Matrix = [cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])];
  return transpose(each((column) => times(columns[column], 1 / determinant(m))));
}

/** A positive angle about z turns x towards y. An axis of no length turns nothing. */
export function turnAbout(axis: Triple, angle: number): Matrix {
  const hasAxis = Math.hypot(...axis) > 0;
  const [x, y, z] = hasAxis ? unit(axis) : axis;
  const [cos, sin] = hasAxis ? [Math.cos(angle), Math.sin(angle)] : [1, 0];
  const rest = 1 - cos;
  return [
    [cos + x * x * rest, x * y * rest - z * sin, x * z * rest + y * sin],
    [y * x * rest + z * sin, cos + y * y * rest, y * z * rest - x * sin],
    [z * x * rest - y * sin, z * y * rest + x * sin, cos + z * z * rest],
  ];
}

/** Turns about the fixed axes x, y and z, in this order. */
export const fromAngles = ([a, b, c]: Triple): Matrix =>
  product(turnAbout([0, 0, 1], c), turnAbout([0, 1, 0], b), turnAbout([1, 0, 0], a));

export function toAngles([x, y, z]: Matrix): Triple {
  // Taking `a` from what is left after `c` stays right where `b` is a quarter turn.
  const c = Math.atan2(y[0], x[0]);
  const [cos, sin] = [Math.cos(c), Math.sin(c)];
  return [Math.atan2(sin * x[2] - cos * y[2], cos * y[1] - sin * x[1]), Math.atan2(-z[0], Math.hypot(x[0], y[0])), c];
}
