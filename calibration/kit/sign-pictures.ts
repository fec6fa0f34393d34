// The small pictures on the visitors' sign. Each is a list of filled SVG paths, in mm within a square of PICTURE_MM.
import { add, rotate, type Vec } from '../../shared/geometry.ts';
import { cellCentres } from '../../shared/shapes.ts';
import type { Rgb } from './paper.ts';

export type Picture = readonly (readonly [path: string, colour: Rgb])[];

export const PICTURE_MM = 46;
export const INK: Rgb = [0.06, 0.08, 0.2];
export const BLUE: Rgb = [0, 0.42, 0.72];
const WHITE: Rgb = [1, 1, 1];
const PALE: Rgb = [0.9, 0.93, 0.98];
const BRICK: Rgb = [0.98, 0.76, 0.1];
const WOOD: Rgb = [0.6, 0.38, 0.17];
const PITCH_MM = 8;

function box([x, y]: Vec, [width, height]: Vec, radius: number): string {
  const corner = (across: number, down: number): string => `a${radius} ${radius} 0 0 1 ${across} ${down}`;
  const [wide, high] = [width - 2 * radius, height - 2 * radius];
  const right = `h${wide} ${corner(radius, radius)} v${high} ${corner(-radius, radius)}`;
  const left = `h${-wide} ${corner(-radius, -radius)} v${-high} ${corner(radius, -radius)}`;
  return `M${x - wide / 2} ${y - height / 2} ${right} ${left} Z`;
}

const disc = (at: Vec, radius: number): string => box(at, [2 * radius, 2 * radius], radius);

const polygon = (at: Vec, angle: number, corners: readonly Vec[]): string =>
  `M${corners.map((corner) => add(at, rotate(corner, angle)).join(' ')).join(' L')} Z`;

const ARROW: readonly Vec[] = [
  [-5, -1],
  [1, -1],
  [1, -3],
  [5, 0],
  [1, 3],
  [1, 1],
  [-5, 1],
];
const arrow = (at: Vec, angle: number): Picture => [[polygon(at, angle, ARROW), BLUE]];

function squares(middles: readonly Vec[], angle: number, sideMm: number, colour: Rgb): Picture {
  const half = sideMm / 2;
  const corners: Vec[] = [
    [-half, -half],
    [half, -half],
    [half, half],
    [-half, half],
  ];
  return middles.map((at) => [polygon(at, angle, corners), colour]);
}

const tee = (at: Vec, angle: number, sideMm: number, colour: Rgb): Picture =>
  squares(cellCentres('T', { at, angle }, PITCH_MM), angle, sideMm, colour);
const piece = (at: Vec, angle: number): Picture => tee(at, angle, PITCH_MM - 0.6, BRICK);
const token = (at: Vec, angle: number): Picture => tee(at, angle, 0.6 * PITCH_MM, WOOD);

const THUMB: readonly Vec[] = [
  [-4, -1.8],
  [5, -1.8],
  [5, 1.8],
  [-4, 1.8],
];

/** A hand whose pointing finger ends at `tip`. */
const hand = (tip: Vec): Picture => [
  [disc(tip, 3.6), WHITE],
  [box(add(tip, [0, 5]), [3.6, 14], 1.8), INK],
  ...[1, 2, 3].map((finger) => [box(add(tip, [3.3 * finger, 9 + 0.7 * finger]), [3, 9], 1.5), INK] as const),
  [box(add(tip, [4.8, 14]), [13.2, 11], 4), INK],
  [polygon(add(tip, [-2.4, 13.6]), 0.9, THUMB), INK],
  [disc(add(tip, [-4.9, 10.5]), 1.8), INK],
];

const badge = (at: Vec): Picture => [
  [disc(at, 11), BLUE],
  [box(at, [12, 2.6], 0.6), WHITE],
  [box(at, [2.6, 12], 0.6), WHITE],
];

const phone = (size: Vec): Picture => [
  [box([23, 23], size, 3), INK],
  [box([23, 23], add(size, [-3, -3]), 1.8), WHITE],
];

/** One of the three squares by which people know a QR code. */
const codeCorner = (at: Vec): Picture => [
  ...squares([at], 0, 6, INK),
  ...squares([at], 0, 4.2, WHITE),
  ...squares([at], 0, 2.4, INK),
];

function wave(radius: number): Picture {
  const [x, y] = [23, 35];
  const [outer, inner] = [radius / Math.SQRT2, (radius - 3.5) / Math.SQRT2];
  const out = `M${x - outer} ${y - outer} A${radius} ${radius} 0 0 1 ${x + outer} ${y - outer}`;
  const back = `L${x + inner} ${y - inner} A${radius - 3.5} ${radius - 3.5} 0 0 0 ${x - inner} ${y - inner} Z`;
  return [[`${out} ${back}`, BLUE]];
}

const DOWN = Math.PI / 2;
const stack = squares(
  [
    [7, 31],
    [39, 31],
    [7, 39],
    [15, 39],
    [31, 39],
    [39, 39],
  ],
  0,
  PITCH_MM - 0.6,
  BLUE,
);

export const BACKDROP: Picture = [[box([23, 23], [PICTURE_MM, PICTURE_MM], 4), PALE]];

export const PICTURES = {
  choose: [
    [box([10, 17], [11, 18], 2), BLUE],
    [box([23, 17], [11, 18], 2), BRICK],
    [box([36, 17], [11, 18], 2), BLUE],
    ...hand([23, 20]),
  ],
  lay: [...tee([23, 13], 0, PITCH_MM, WHITE), ...token([23, 13], 0), ...arrow([39.5, 23], DOWN), ...piece([23, 35], 0)],
  slide: [...stack, ...piece([21, 14], 2.8), ...token([21, 14], 2.8), ...arrow([23, 33], DOWN)],
  drag: [...piece([21, 15], 0), ...arrow([39.5, 17], 0), ...hand([21, 17])],
  drop: [...stack, ...piece([23, 11], Math.PI), ...arrow([23, 30], DOWN)],
  join: [...badge([20, 17]), ...hand([27, 23])],
  wifi: [...wave(11), ...wave(18), ...wave(25), [disc([23, 34], 2.8), BLUE]],
  scan: [
    ...phone([22, 38]),
    ...codeCorner([19, 19]),
    ...codeCorner([27, 19]),
    ...codeCorner([19, 27]),
    ...squares(
      [
        [25, 25],
        [29, 25],
        [27, 27],
        [25, 29],
        [29, 29],
      ],
      0,
      2,
      INK,
    ),
  ],
  play: [
    ...phone([40, 22]),
    [box([14, 23], [11, 3.4], 0.8), BLUE],
    [box([14, 23], [3.4, 11], 0.8), BLUE],
    [disc([29, 26], 3), BRICK],
    [disc([35, 20], 3), BRICK],
  ],
} satisfies Record<string, Picture>;
