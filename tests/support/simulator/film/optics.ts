// What each kind of table makes of the things on it: the shapes that the camera sees, and their grey levels.
import { CARD_MM, isInk, MARKER_CELLS, MARKER_MM } from '../../../../shared/camera/marker-codes.ts';
import { add, distance, rotate } from '../../../../shared/geometry.ts';
import { cellCentres } from '../../../../shared/shapes.ts';

/** Grey levels where the light is brightest. What has no level does not show. `hand` is skin above the surface. */
const FTIR = { ground: 34, cube: 190, tip: 240, palm: 135, paper: 200, ink: 40 };
const PURE_FTIR = { ground: 20, tip: 220, palm: 135 };
const FRONT = { ground: 190, cube: 35, tip: 45, palm: 45, hand: 60, paper: 35 };

/** By name: the levels under a steady light, or under each of two lights that alternate. */
export const OPTICS = {
  ftir: { both: FTIR },
  'pure-ftir': { both: PURE_FTIR },
  rear: { both: { ground: 90, cube: 205, tip: 165, palm: 170, hand: 155, paper: 225, ink: 80 } },
  front: { both: FRONT },
  alternating: { touch: PURE_FTIR, shadow: FRONT },
  'one-ground': { touch: { ground: 34, tip: 240 }, shadow: { ...FTIR, tip: undefined } },
};

const TIP_MM = 13;
const FINGER_MM = [16, 75];
const PALM_MM = [85, 60];
/** A diffuser blurs what is above it by this share of its height. */
const BLUR_PER_HEIGHT = 0.6;
/** A finger comes down from a hover over this time, and leaves in the same way. */
const APPROACH_MS = 200;
const HOVER_MM = 15;
const APPROACH_MM = 60;
/** The fingertips of a spread hand, from its middle one. */
const SPREAD_MM = [
  [-75, 85],
  [-35, 12],
  [0, 0],
  [32, 10],
  [62, 38],
];

/** A box with round corners that follows `poseAt`. Along its length, it may grow fainter and more blurred. */
const shape = (poseAt, sizeMm, grey, more = {}) => ({
  poseAt,
  sizeMm,
  grey,
  cornerMm: Math.min(...sizeMm) / 2,
  ...more,
});

/** A hand whose arm comes from the nearer long edge, with `tips` raised by `heightMm`. */
function hand(thing, { tableMm }, grey, { tips, heightMm, strength = 1 }) {
  const [x, y] = thing.poseAt(Math.max(0, thing.fromMs)).at;
  const angle = (y < tableMm[1] / 2 ? Math.PI : 0) + 0.5 * Math.sin(x);
  const part = (offset, sizeMm, opacity, heightsMm) =>
    shape((t) => ({ at: add(thing.poseAt(t).at, rotate(offset, angle)), angle }), sizeMm, grey, {
      opacity: opacity.map((share) => share * strength),
      blurMm: heightsMm.map((mm) => (mm + heightMm) * BLUR_PER_HEIGHT),
    });
  const finger = ([x, y]) => part([x, y + (FINGER_MM[1] - TIP_MM) / 2], FINGER_MM, [0.5, 0.2], [4, 30]);
  return [part([0, 130], [95, 150], [0.7, 0.35], [50, 70]), ...tips.map(finger)];
}

/** By kind: the shapes of a thing at one moment, from the highest to those on the surface. */
const SHAPES_OF = {
  token(thing, t, table, levels) {
    const poseOf = (i) => (t) => ({
      ...thing.poseAt(t),
      at: cellCentres(thing.shape, thing.poseAt(t), table.pitchMm)[i],
    });
    const cubes = [0, 1, 2, 3].filter((i) => !thing.hidden?.(t, i));
    // A hand lies over a token for as long as it moves.
    const movedMm = distance(thing.poseAt(t - APPROACH_MS).at, thing.poseAt(t + APPROACH_MS).at);
    return [
      ...hand(thing, table, levels.hand, {
        tips: [[0, 0]],
        heightMm: table.cubeMm,
        strength: Math.min(1, movedMm / 30),
      }),
      ...cubes.map((i) => shape(poseOf(i), [table.cubeMm, table.cubeMm], levels.cube, { cornerMm: 3 })),
    ];
  },
  finger: (thing, _t, table, levels) => [
    ...hand(thing, table, levels.hand, { tips: [[0, 0]], heightMm: 0 }),
    shape(thing.poseAt, thing.sizeMm ?? [TIP_MM, TIP_MM], levels.tip),
  ],
  palm: (thing, _t, _table, levels) => [shape(thing.poseAt, thing.sizeMm ?? PALM_MM, levels.palm)],
  // The print faces down, so from above its rows run backwards. `print` stands in for a marker of another kind.
  marker({ poseAt, symbol, print }, _t, _table, levels) {
    const { cells, isBlack } = print ?? { cells: MARKER_CELLS, isBlack: (column, row) => isInk(symbol, column, row) };
    const rows = Array.from({ length: cells }, (_, row) =>
      Array.from({ length: cells }, (_, column) => isBlack(column, cells - 1 - row)),
    );
    return [
      shape(poseAt, [CARD_MM, CARD_MM], levels.paper, { cornerMm: 0 }),
      shape(poseAt, [MARKER_MM, MARKER_MM], levels.ink, { rows }),
    ];
  },
  hover: (thing, _t, table, levels) =>
    hand(thing, table, levels.hand, { tips: SPREAD_MM, heightMm: thing.heightMm ?? HOVER_MM }),
};

export const isDown = ({ fromMs, toMs }, t) => t >= fromMs && t < toMs;

function shapesOf(thing, t, table, levels) {
  if (isDown(thing, t)) return SHAPES_OF[thing.kind](thing, t, table, levels);
  const away = Math.max(thing.fromMs - t, t - thing.toMs) / APPROACH_MS;
  if (thing.kind !== 'finger' || away >= 1) return [];
  return hand(thing, table, levels.hand, {
    tips: [[0, 0]],
    heightMm: HOVER_MM + away * APPROACH_MM,
    strength: 1 - away,
  });
}

/** All that shows at one moment, in the order of drawing: what touches the surface hides what is above it. */
export const shapesAt = (things, t, table, levels) =>
  things
    .flatMap((thing) => shapesOf(thing, t, table, levels))
    .filter(({ grey, opacity }) => grey !== undefined && opacity?.[0] !== 0)
    .sort((a, b) => Number(!a.blurMm) - Number(!b.blurMm));
