// A seeded phone in an unsteady hand, and the ways that it moves in front of a whiteboard.
import { Euler, Matrix3, Matrix4, Vector3 } from 'three';
import { clamp, FULL_TURN } from '../../../shared/geometry.ts';
import { between, chance, createRandom, pick } from '../../../shared/random.ts';
import { waves } from './whiteboard.ts';

const DEGREE = Math.PI / 180;
/** Sway and tremor about each axis in degrees, and along each in millimetres, with their rates in hertz. */
const SHAKE = {
  turn: [
    [0.8, 0.6],
    [0.25, 2.5],
    [0.06, 9],
  ],
  shift: [
    [4, 0.5],
    [1, 2],
  ],
};

export function createPhone(seed: number, isUpright = seed % 2 === 1) {
  const random = createRandom(seed);
  const shakes = (sizes) =>
    [0, 1, 2].map(() =>
      waves(
        random,
        sizes.map(([size, hz]) => [size, hz * between(random, 0.8, 1.2)]),
      ),
    );
  return {
    random,
    width: isUpright ? 720 : 1280,
    height: isUpright ? 1280 : 720,
    focalPx: 1280 * between(random, 0.7, 0.9),
    /** What is left of the lens's distortion, as a share at one focal length from the middle. */
    distortion: between(random, -0.01, 0.01),
    exposureS: 1 / between(random, 60, 120),
    /** The last row is read this much later than the first. */
    readoutS: between(random, 0.008, 0.016),
    noise: between(random, 2, 5),
    turnShake: shakes(SHAKE.turn),
    shiftShake: shakes(SHAKE.shift),
  };
}

/**
 * A stop on a phone's way. It looks at `x`, `y` on the board from `awayMm`, and stands `side` and `above` degrees off
 * the board's normal. `swing` turns it away from that place by so many degrees.
 */
const stop = (timeS, [x, y], awayMm, { side = 0, above = 0, roll = 0, swing = 0 } = {}) => ({
  timeS,
  x,
  y,
  awayMm,
  side,
  above,
  roll,
  swing,
});

/** Where the phone is in millimetres, with the board at z = 0, and the matrix from its rays to the board's axes. */
export function poseAt({ turnShake, shiftShake }, { stops }, timeS) {
  const next = clamp(stops.findLastIndex((one) => one.timeS <= timeS) + 1, 1, stops.length - 1);
  const [from, to] = [stops[next - 1], stops[next]];
  const share = (1 - Math.cos(Math.PI * clamp((timeS - from.timeS) / (to.timeS - from.timeS), 0, 1))) / 2;
  const now = (name) => from[name] + (to[name] - from[name]) * share;
  const turned = (x, y, z) => new Matrix4().makeRotationFromEuler(new Euler(x * DEGREE, y * DEGREE, z * DEGREE, 'YXZ'));
  const facing = turned(-now('above'), now('side'), 0);
  const place = new Vector3(0, 0, -now('awayMm'))
    .applyMatrix4(facing)
    .add(new Vector3(now('x'), now('y'), 0))
    .add(new Vector3(...shiftShake.map((shake) => shake(timeS))));
  const [pitch, yaw, roll] = turnShake.map((shake) => shake(timeS));
  const rays = new Matrix3().setFromMatrix4(facing.multiply(turned(pitch, yaw + now('swing'), roll + now('roll'))));
  return { place, rays: rays.elements };
}

/** From how far the phone sees all of the board's width and height. */
const overviewMm = ({ focalPx, width, height }, { sizeMm }) =>
  1.08 * focalPx * Math.max(sizeMm[0] / width, sizeMm[1] / height);

/** The phone drifts from side to side with the whole board in view, and a hand passes. */
export function sweepWay(phone, board) {
  const { random } = phone;
  const middle = board.sizeMm.map((mm) => mm / 2);
  const stops = [-1, 1, -1, 1].map((way, index) =>
    stop(2.5 * index, middle, overviewMm(phone, board) * between(random, 1.05, 1.15), {
      side: way * between(random, 10, 22),
      above: between(random, -10, 10),
      roll: between(random, -4, 4),
    }),
  );
  return { stops, hands: [{ fromS: 0.3, toS: 1.3, heading: between(random, -0.5, 0.5) }], covers: [] };
}

/** The times in `playWay` from which the board comes back into view. */
export const RETURNS_S = { uncovered: 10.4, steadyTurn: 11.7, quickTurn: 14.8 };

/**
 * A turn of a match. The phone starts at 1.5 m, tilts to 45°, and comes as close as 20 cm to follow the ground with
 * no marker in view. It steps back, has its lens covered while it moves on, and twice swings off the
 * board. It turns back at up to 40° a second the first time, and at up to 100° the second.
 */
export function playWay(phone, board) {
  const { random } = phone;
  const middle = board.sizeMm.map((mm) => mm / 2);
  const leaning = (degrees) => {
    const way = between(random, 0, FULL_TURN);
    return { side: degrees * Math.cos(way), above: degrees * Math.sin(way), roll: between(random, -12, 12) };
  };
  const [start, onward] = chance(random, 0.5) ? [0.35, 0.1] : [0.65, -0.1];
  const ground = (step) => board.groundAt(start + onward * step);
  const corner = pick(random, [...board.poses.values()]).at.map((mm, axis) => mm + 0.15 * (middle[axis] - mm));
  const swing = pick(random, [-65, 65]);
  const stops = [
    stop(0, middle, 1500, leaning(10)),
    stop(1.5, middle, 1000, { side: pick(random, [-45, 45]), roll: between(random, -12, 12) }),
    stop(3.3, ground(0), 260, leaning(15)),
    stop(5, ground(1), 200, leaning(25)),
    stop(6.7, ground(2), 200, leaning(10)),
    stop(8.5, ground(3), 240, leaning(25)),
    stop(9.8, middle, 800, leaning(30)),
    stop(RETURNS_S.uncovered, corner, 600, leaning(20)),
    stop(10.9, corner, 600, leaning(20)),
    stop(RETURNS_S.steadyTurn, middle, 1100, { swing }),
    stop(14.2, middle, 1100),
    stop(RETURNS_S.quickTurn, middle, 1100, { swing: -swing }),
    stop(15.8, corner, 1100),
    stop(16.2, corner, 1100),
  ];
  const hands = [0.8, 5.4].map((fromS) => ({ fromS, toS: fromS + 1, heading: between(random, -0.7, 0.7) }));
  return { stops, hands, covers: [{ fromS: 9.8, toS: RETURNS_S.uncovered }] };
}

/** A second of small moves with the whole board in view, which ends about where it began. */
export function loopWay(phone, board) {
  const middle = board.sizeMm.map((mm) => mm / 2);
  const stops = [8, 14, 8].map((side, index) =>
    stop(index / 2, middle, 1.04 * overviewMm(phone, board), { side, above: 5 }),
  );
  return { stops, hands: [], covers: [] };
}
