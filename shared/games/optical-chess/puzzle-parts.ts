// Builds a puzzle's parts from the ways that its light is meant to take.
import { add, heading, length, mix, QUARTER_TURN, SHEET_MIDDLE, scale, sub, type Vec } from '../../game-kit/index.ts';
import { FOCAL_LENGTH, type Hue, type Optic, trace } from './optics.ts';

/** Parts below this line lie on the shelf, where light does not reach. */
export const SHELF_Y = 655;
/** At this angle to its beam, a prism is well clear of total reflection, and bends the light clockwise. */
export const PRISM_TWIST = (-63 * Math.PI) / 180;
/** A wide lamp's beam still fits a mirror that turns it by a right angle. */
export const WIDE_BEAM = 56;
/** The share of a wide beam that a target behind a lens needs, which is more than two of its three rays. */
const FOCUSED = 0.9;
/** The band of the spectrum that stands for each colour. */
const BAND_OF = { red: 0, green: 3, blue: 6 };

/** A part of a puzzle. Lamps, walls and targets are always fixed. */
export type PuzzlePart = Optic & { isFixed?: boolean };
type Colour = keyof typeof BAND_OF;

const unit = (way: Vec): Vec => scale(way, 1 / length(way));

/** A part at `at` that sends light from `from` on to `to`. */
const bounce = (from: Vec, at: Vec, to: Vec, kind: 'mirror' | 'splitter' = 'mirror'): Optic => ({
  kind,
  at,
  angle: heading(add(unit(sub(from, at)), unit(sub(to, at)))) + QUARTER_TURN,
});

const targetAt = (at: Vec, hue: Hue): PuzzlePart => ({ kind: 'target', at, angle: 0, hue, isFixed: true });

/** Where one colour of a spectrum is, this far beyond the last part that it met. */
function inSpectrum(parts: readonly Optic[], colour: Colour, reach: number): Vec {
  const ray = trace(parts).findLast(({ bands }) => bands === 1 << BAND_OF[colour]);
  if (!ray) throw new RangeError('The parts make no spectrum');
  return add(ray.from, scale(unit(sub(ray.to, ray.from)), reach));
}

/** Keeps parts where they are, which the player would otherwise get. */
export const fixed = (parts: PuzzlePart[]): PuzzlePart[] => parts.map((part) => ({ ...part, isFixed: true }));

/** Moves a point of the usual bench to one that is `stretch` times as wide and as deep, with its shelf in the same place. */
export const stretched = ([x, y]: Vec, stretch: Vec): Vec => [
  SHEET_MIDDLE[0] + (x - SHEET_MIDDLE[0]) * stretch[0],
  SHELF_Y + (y - SHELF_Y) * stretch[1],
];

/** Every builder takes points of the usual bench, and spreads them to fill the table. */
export function puzzleBuilders(stretch: Vec) {
  const spread = (point: Vec): Vec => stretched(point, stretch);
  const wayOf = (from: Vec, to: Vec): Vec => sub(spread(to), spread(from));
  const lastLeg = (points: Vec[]): [Vec, Vec] => points.slice(-2) as [Vec, Vec];

  /** A mirror at each corner of a path. */
  const mirrors = (...points: Vec[]): PuzzlePart[] =>
    points
      .slice(1, -1)
      .map((at, index) => bounce(spread(points[index] as Vec), spread(at), spread(points[index + 2] as Vec)));
  const lamp = (hue: Hue, at: Vec, towards: Vec, size?: number): PuzzlePart[] =>
    fixed([{ kind: 'lamp', at: spread(at), angle: heading(wayOf(at, towards)), hue, size }]);
  const target = (hue: Hue, at: Vec): PuzzlePart[] => [targetAt(spread(at), hue)];
  /** A lamp, and the mirrors that take its light along a path. */
  const shine = (hue: Hue, from: Vec, next: Vec, ...rest: Vec[]): PuzzlePart[] => [
    ...lamp(hue, from, next),
    ...mirrors(from, next, ...rest),
  ];
  /** Light along a path, to a target of its own colour. */
  const route = (hue: Hue, from: Vec, next: Vec, ...rest: Vec[]): PuzzlePart[] => [
    ...shine(hue, from, next, ...rest),
    ...target(hue, rest.at(-1) ?? next),
  ];
  /** A splitter at `at`, which takes light that comes from `from` along a path to a target. */
  const branch = (hue: Hue, from: Vec, at: Vec, next: Vec, ...rest: Vec[]): PuzzlePart[] => [
    bounce(spread(from), spread(at), spread(next), 'splitter'),
    ...mirrors(at, next, ...rest),
    ...target(hue, rest.at(-1) ?? next),
  ];
  /** A filter across the light, half way between two points. */
  const filter = (hue: Hue, from: Vec, to: Vec): PuzzlePart[] => [
    { kind: 'filter', at: spread(mix(from, to, 0.5)), angle: heading(wayOf(from, to)) + QUARTER_TURN, hue },
  ];
  const wall = (from: Vec, to: Vec): PuzzlePart[] =>
    fixed([
      { kind: 'wall', at: spread(mix(from, to, 0.5)), angle: heading(wayOf(from, to)), size: length(wayOf(from, to)) },
    ]);

  /** A wide beam along a path, and the lens that gathers it in a target. */
  function focus([given, wanted]: [Hue, Hue], from: Vec, next: Vec, ...rest: Vec[]): PuzzlePart[] {
    const [before, end] = lastLeg([from, next, ...rest]);
    const way = unit(wayOf(before, end));
    return [
      ...lamp(given, from, next, WIDE_BEAM),
      ...mirrors(from, next, ...rest),
      { kind: 'lens', at: sub(spread(end), scale(way, FOCAL_LENGTH)), angle: heading(way) + QUARTER_TURN },
      { ...targetAt(spread(end), wanted), needs: FOCUSED },
    ];
  }

  /** White light along a path, into a prism at its end. */
  function spectrum(from: Vec, next: Vec, ...rest: Vec[]): PuzzlePart[] {
    const [before, end] = lastLeg([from, next, ...rest]);
    const prism: Optic = { kind: 'prism', at: spread(end), angle: heading(wayOf(before, end)) + PRISM_TWIST };
    return [...shine('white', from, next, ...rest), prism];
  }

  /** Adds a target for each colour of a spectrum, this far from the prism. */
  const caught = (parts: PuzzlePart[], reaches: Partial<Record<Colour, number>>): PuzzlePart[] => [
    ...parts,
    ...(Object.entries(reaches) as [Colour, number][]).map(([hue, reach]) =>
      targetAt(inSpectrum(parts, hue, reach), hue),
    ),
  ];

  /** Adds a mirror this far into a spectrum, which sends one of its colours to a target. */
  const picked = (parts: PuzzlePart[], hue: Colour, reach: number, to: Vec): PuzzlePart[] => [
    ...parts,
    bounce(inSpectrum(parts, hue, 0), inSpectrum(parts, hue, reach), spread(to)),
    ...target(hue, to),
  ];

  return { mirrors, lamp, target, shine, route, branch, filter, wall, focus, spectrum, caught, picked };
}
