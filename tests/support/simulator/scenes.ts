// What happens on a table, in mm and ms. Nothing here knows how a camera sees it.
import { add, distance, mix, rotate, scale, sub } from '../../../shared/geometry.ts';
import { below, between, pick, shuffled } from '../../../shared/random.ts';
import { CELLS, SHAPES } from '../../../shared/shapes.ts';

/** The least-jerk stroke of a hand. Its top speed is `PEAK` times its mean. */
const ease = (x) => x ** 3 * (10 - 15 * x + 6 * x * x);
const PEAK = 1.875;

/** A pose for any time, from `[tMs, pose]` pairs. */
export const through = (keys) => (t) => {
  const next = keys.findIndex(([keyMs]) => keyMs > t);
  if (next <= 0) return keys.at(next)[1];
  const [[startMs, from], [endMs, to]] = [keys[next - 1], keys[next]];
  const share = ease((t - startMs) / (endMs - startMs));
  return { at: mix(from.at, to.at, share), angle: from.angle + (to.angle - from.angle) * share };
};

/** A `token`, `finger` or `palm` that is on the table from its first key to its last. */
const thing = (kind, keys, more = {}) => ({
  kind,
  fromMs: keys[0][0],
  toMs: keys.at(-1)[0],
  poseAt: through(keys),
  ...more,
});

/** Picks places in one of `parts` strips of the table, with room for a token to turn. */
const placesIn = (random, { tableMm: [width, height], pitchMm }, part, parts) => {
  const marginMm = 2.2 * pitchMm;
  return () => [
    (part * width) / parts + between(random, marginMm, width / parts - marginMm),
    between(random, marginMm, height - marginMm),
  ];
};

function strokes(random, place, { startMs, count, speeds }) {
  const first = { at: place(), angle: between(random, 0, 7) };
  const keys = [startMs, startMs + 500].map((t) => [t, first]);
  for (let i = 0; i < count; i++) {
    const [t, from] = keys.at(-1);
    const to = { at: place(), angle: from.angle + between(random, -2, 2) };
    const endMs = t + Math.max(250, (PEAK * distance(from.at, to.at)) / between(random, ...speeds));
    keys.push([endMs, to], [endMs + between(random, 50, 300), to]);
  }
  return keys;
}

/** Seven tokens are put down at any angle, and lifted. */
export function resting(random, { tableMm: [width, height] }) {
  return shuffled(random, SHAPES).map((shape, i) => {
    const at = [(((i % 4) + 0.5) * width) / 4, ((Math.floor(i / 4) + 0.5) * height) / 2];
    const pose = { at, angle: between(random, 0, 7) };
    const keys = [between(random, 0, 800), between(random, 1500, 2200)].map((t) => [t, pose]);
    return thing('token', keys, { shape });
  });
}

/** Two players fling a token each about their halves, at up to 2 m/s. */
export const flung = (random, table, shapes = [pick(random, SHAPES), pick(random, SHAPES)]) =>
  shapes.map((shape, part) => {
    const keys = strokes(random, placesIn(random, table, part, 2), { startMs: 0, count: 5, speeds: [0.7, 2] });
    return thing('token', keys, { shape });
  });

/** Tokens of one shape from two sets travel side by side, a cube's breadth from collision. */
export function twins(random, table) {
  const shape = pick(random, SHAPES);
  const keys = strokes(random, placesIn(random, table, 0, 2), { startMs: 0, count: 5, speeds: [0.7, 2] });
  return [0, 4.2 * table.pitchMm].map((x) => {
    const shifted = keys.map(([t, { at, angle }]) => [t, { at: add(at, [x, 0]), angle }]);
    return thing('token', shifted, { shape });
  });
}

/** Hands hide some or all cubes of moving tokens for up to 0.4 s, and palms rest beside them. */
export const handled = (random, table) =>
  [0, 1].flatMap((part) => {
    const place = placesIn(random, table, part, 2);
    const keys = strokes(random, place, { startMs: 0, count: 4, speeds: [0.3, 1.2] });
    const covers = Array.from({ length: 6 }, (_, i) => {
      const fromMs = 600 + 700 * i + between(random, 0, 200);
      const cubes = shuffled(random, [0, 1, 2, 3]).slice(0, pick(random, [1, 1, 2, 2, 2, 4]));
      return { fromMs, toMs: fromMs + between(random, 100, cubes.length === 4 ? 300 : 400), cubes };
    });
    const hidden = (t, cube) =>
      covers.some(({ fromMs, toMs, cubes }) => t >= fromMs && t < toMs && cubes.includes(cube));
    const token = thing('token', keys, { shape: pick(random, SHAPES), hidden });
    const beside = (t) => ({ at: add(token.poseAt(t).at, [0, 3.5 * table.pitchMm]), angle: 0 });
    return [token, { kind: 'palm', fromMs: between(random, 300, 1000), toMs: token.toMs, poseAt: beside }];
  });

/** Four tokens are slid together until they touch, lie there, and are slid apart. */
export function packed(random, { tableMm, pitchMm }) {
  const taken = [];
  const rows = pick(random, [0, between(random, 0, 7)]);
  const ways = [0, 1, 2, 3].map((quarters) => rotate([1, 0], (quarters * Math.PI) / 2).map(Math.round));
  return ways.map((way, i) => {
    const [shape, angle] = [pick(random, SHAPES), (below(random, 4) * Math.PI) / 2];
    const cells = CELLS[shape].map((cell) => rotate(cell, angle));
    // It slides in along the lattice until the next step would hit another token, or pass the middle.
    const centreAt = (steps) => sub(scale(way, steps), cells[0]);
    const cellsAt = (steps) => cells.map((cell) => add(cell, centreAt(steps)));
    let steps = 8;
    while (steps > 1 && !cellsAt(steps - 1).some((cell) => taken.some((other) => distance(cell, other) < 0.5))) steps--;
    taken.push(...cellsAt(steps));
    const poseAt = (at) => ({ at: add(scale(tableMm, 0.5), rotate(scale(at, pitchMm), rows)), angle: angle + rows });
    const [far, near] = [poseAt(centreAt(steps + 3)), poseAt(centreAt(steps))];
    const [inMs, outMs] = [500 + 400 * i, 4000 - 400 * i];
    const poses = [far, far, near, near, far, far];
    const keys = [0, inMs, inMs + 500, outMs, outMs + 500, 4700].map((t, key) => [t, poses[key]]);
    return thing('token', keys, { shape });
  });
}

/** One gesture after another in one of `parts` strips: taps, drags and two-finger turns. */
export function gestures(random, table, part = 0, parts = 1) {
  const place = placesIn(random, table, part, parts);
  let tMs = 300;
  return shuffled(random, ['tap', 'tap', 'tap', 'drag', 'drag', 'turn']).flatMap((gesture) => {
    const from = { at: place(), angle: between(random, 0, 7) };
    const to = gesture === 'drag' ? { ...from, at: place() } : { ...from, angle: from.angle + 1.5 };
    const spanMs = gesture === 'tap' ? between(random, 100, 200) : 600 + 3 * distance(from.at, to.at);
    const hand = thing('finger', [
      [tMs, from],
      [tMs + spanMs, to],
    ]);
    tMs += spanMs + between(random, 300, 500);
    const fingerAt = (x) => (t) => ({ at: add(hand.poseAt(t).at, rotate([x, 0], hand.poseAt(t).angle)), angle: 0 });
    return gesture === 'turn' ? [-45, 45].map((x) => ({ ...hand, poseAt: fingerAt(x) })) : [hand];
  });
}

/** One player flings a token while the other uses fingers. */
export const mixed = (random, table) => [
  ...flung(random, table, [pick(random, SHAPES)]),
  ...gestures(random, table, 1, 2),
];
