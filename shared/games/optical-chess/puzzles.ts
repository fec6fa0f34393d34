import { add, heading, length, QUARTER_TURN, scale, sub, type Vec } from '../../game-kit/index.ts';
import { type Hue, type Optic, trace } from './optics.ts';

export interface Puzzle {
  fixed: Optic[];
  /** The parts that the player gets, lying as in one solution. */
  loose: Optic[];
}

const degrees = (count: number): number => (count * Math.PI) / 180;
const lamp = (at: Vec, angle: number, hue?: Hue, size?: number): Optic => ({
  kind: 'lamp',
  at,
  angle: degrees(angle),
  hue,
  size,
});
const target = (at: Vec, hue?: Hue, needs?: number): Optic => ({ kind: 'target', at, angle: 0, hue, needs });
const wall = (from: Vec, to: Vec): Optic => ({
  kind: 'wall',
  at: scale(add(from, to), 0.5),
  angle: heading(sub(to, from)),
  size: length(sub(to, from)),
});
const filter = (at: Vec, angle: number, hue: Hue): Optic => ({ kind: 'filter', at, angle: degrees(angle), hue });
const lens = (at: Vec, angle: number): Optic => ({ kind: 'lens', at, angle: degrees(angle) });
/** Turned so that a level beam from the left passes it well clear of total reflection, and bends downwards. */
const prism = (at: Vec): Optic => ({ kind: 'prism', at, angle: degrees(-63) });
const unit = (way: Vec): Vec => scale(way, 1 / length(way));

/** A part at `at` that sends light from `from` on to `to`. */
const bounce = (from: Vec, at: Vec, to: Vec, kind: 'mirror' | 'splitter' = 'mirror'): Optic => ({
  kind,
  at,
  angle: heading(add(unit(sub(from, at)), unit(sub(to, at)))) + QUARTER_TURN,
});

/** Mirrors at each of a path's corners. */
const path = (...points: Vec[]): Optic[] =>
  points.slice(1, -1).map((at, index) => bounce(points[index] as Vec, at, points[index + 2] as Vec));

/** Where one band of a spectrum is, this far beyond the last part that it met. */
function inSpectrum(parts: readonly Optic[], band: number, reach: number): Vec {
  const ray = trace(parts).findLast(({ bands }) => bands === 1 << band);
  if (!ray) throw new RangeError('The parts make no spectrum');
  return add(ray.from, scale(unit(sub(ray.to, ray.from)), reach));
}

const RED = 0;
const GREEN = 3;
const VIOLET = 6;

function rainbow(): Puzzle {
  const parts = [lamp([90, 130], 0), prism([330, 130])] as const;
  return {
    fixed: [parts[0], target(inSpectrum(parts, RED, 570), 'red'), target(inSpectrum(parts, VIOLET, 490), 'blue')],
    loose: [parts[1]],
  };
}

function pickGreen(): Puzzle {
  const fixed = [lamp([90, 110], 0), prism([260, 110])];
  const [before, at] = [inSpectrum(fixed, GREEN, 10), inSpectrum(fixed, GREEN, 470)];
  return {
    fixed: [...fixed, target([890, 130], 'green'), wall([700, 60], [700, 200])],
    loose: [bounce(before, at, [890, 130])],
  };
}

function foldedSpectrum(): Puzzle {
  const loose = [...path([110, 560], [110, 110], [300, 110]), prism([300, 110])];
  const parts = [lamp([110, 560], -90), ...loose];
  return {
    fixed: [
      parts[0] as Optic,
      wall([200, 250], [200, 610]),
      target(inSpectrum(parts, RED, 580), 'red'),
      target(inSpectrum(parts, GREEN, 600), 'green'),
      target(inSpectrum(parts, VIOLET, 490), 'blue'),
    ],
    loose,
  };
}

/** The puzzles come in the order in which they teach the parts. */
export const PUZZLES: readonly Puzzle[] = [
  { fixed: [lamp([120, 450], 0, 'red'), target([600, 130], 'red')], loose: path([120, 450], [600, 450], [600, 130]) },
  {
    fixed: [lamp([130, 500], -25, 'green'), target([870, 500], 'green'), wall([500, 400], [500, 620])],
    loose: path([130, 500], [500, 327.5], [870, 500]),
  },
  {
    fixed: [
      lamp([100, 130], 0, 'blue'),
      target([900, 520], 'blue'),
      wall([560, 50], [560, 440]),
      wall([760, 440], [960, 440]),
    ],
    loose: path([100, 130], [420, 130], [420, 520], [900, 520]),
  },
  {
    fixed: [lamp([100, 420], 0, 'red'), target([880, 420], 'red'), target([500, 110], 'red')],
    loose: [bounce([100, 420], [500, 420], [500, 110], 'splitter')],
  },
  {
    fixed: [lamp([100, 200], 0), target([700, 540], 'green')],
    loose: [filter([350, 200], 90, 'green'), ...path([100, 200], [700, 200], [700, 540])],
  },
  {
    fixed: [lamp([100, 500], 0), target([880, 500], 'red'), target([400, 100], 'blue')],
    loose: [
      bounce([100, 500], [400, 500], [400, 100], 'splitter'),
      filter([650, 500], 90, 'red'),
      filter([400, 290], 0, 'blue'),
    ],
  },
  { fixed: [lamp([100, 330], 0, 'green', 64), target([760, 330], 'green', 0.9)], loose: [lens([540, 330], 90)] },
  rainbow(),
  pickGreen(),
  {
    fixed: [lamp([100, 520], 0, 'blue', 56), target([720, 120], 'blue', 0.9), wall([300, 60], [300, 400])],
    loose: [...path([100, 520], [720, 520], [720, 120]), lens([720, 340], 0)],
  },
  {
    fixed: [
      lamp([90, 330], 0, 'red'),
      target([900, 330], 'red'),
      target([330, 90], 'red'),
      target([130, 560], 'red'),
      wall([60, 440], [480, 440]),
    ],
    loose: [
      bounce([90, 330], [330, 330], [330, 90], 'splitter'),
      bounce([90, 330], [620, 330], [620, 560], 'splitter'),
      ...path([620, 330], [620, 560], [130, 560]),
    ],
  },
  {
    fixed: [
      lamp([90, 560], 0),
      target([900, 560]),
      wall([340, 230], [340, 655]),
      wall([660, 230], [660, 655]),
      wall([500, 0], [500, 300]),
    ],
    loose: path([90, 560], [200, 560], [270, 90], [500, 400], [730, 90], [900, 560]),
  },
  foldedSpectrum(),
];

/** The free bench: everything can be moved. The first parts lie out already. */
export const FREE_BENCH: { laidOut: Optic[]; spare: Optic[] } = {
  laidOut: [lamp([110, 150], 0), prism([340, 150])],
  spare: [
    lamp([0, 0], 0, 'green', 56),
    ...(['mirror', 'mirror', 'mirror', 'splitter', 'prism', 'lens'] as const).map(
      (kind): Optic => ({ kind, at: [0, 0], angle: 0 }),
    ),
    ...(['red', 'green', 'blue'] as const).map((hue) => filter([0, 0], 0, hue)),
  ],
};
