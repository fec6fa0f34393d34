import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TICK_MS } from '../../../shared/game-kit/index.ts';
import { CORNER_RADIUS_MM, FINGER_RADIUS_MM, layRink, PUCK_RADIUS_MM } from '../../../shared/games/puck/state.ts';
import { add, distance, dot, FULL_TURN, length, mix, rotate, scale, sub } from '../../../shared/geometry.ts';
import { cellCentres, SHAPES } from '../../../shared/shapes.ts';
import { openRink, TABLE } from './rink.ts';

const SEEDED = { seed: 14, numRuns: 300 };
const BAT_MM_PER_MS = 2;
/** A puck that slides round a bat's corner within one tick seems to cut into it, but never by as much as this. */
const DEEP_MM = PUCK_RADIUS_MM;
const real = (min, max) => fc.integer({ min: 0, max: 10_000 }).map((share) => min + ((max - min) * share) / 10_000);
const anyBat = fc.constantFrom('finger', 'marker', ...SHAPES);
const anyAngle = real(0, FULL_TURN);
const anyRateHz = fc.oneof(fc.constant(30), real(30, 240));

const outsideBox = (at, half) => length(at.map((mm, axis) => Math.max(0, Math.abs(mm) - half[axis])));

/** From the puck's edge to the outline of a bat at this pose. It is negative where they overlap. */
function gapMm(what, pose, puckAt) {
  if (what === 'finger') return distance(pose.at, puckAt) - FINGER_RADIUS_MM - PUCK_RADIUS_MM;
  const cells = what === 'marker' ? [pose.at] : cellCentres(what, pose, 50);
  return (
    Math.min(...cells.map((cell) => outsideBox(rotate(sub(puckAt, cell), -pose.angle), [25, 25]))) - PUCK_RADIUS_MM
  );
}

function beyondRailMm(at, table = TABLE) {
  const { at: middle, angle, size } = layRink({ table });
  const straights = size.map((mm) => mm / 2 - CORNER_RADIUS_MM);
  return outsideBox(rotate(sub(at, middle), -angle), straights) + PUCK_RADIUS_MM - CORNER_RADIUS_MM;
}

/** Swings a bat at 2 m/s from 240 mm before `through` to 150 mm beyond it, as a tracker at this rate reports it. */
function swing({ what, angle, spin, rateHz, phase, direction, puckAt, through }, afterTick) {
  const rink = openRink();
  const way = rotate([1, 0], direction);
  const poseAt = (ms) => ({ at: add(through, scale(way, BAT_MM_PER_MS * ms - 240)), angle: angle + spin * ms });
  const bat = rink.lay(what, poseAt(0).at, angle);
  rink.putPuck(puckAt);
  for (let reportMs = (phase * 1000) / rateHz; rink.state.timeMs < 270 && rink.state.figures.goals === 0; ) {
    for (; reportMs <= Math.min(195, rink.state.timeMs - TICK_MS); reportMs += 1000 / rateHz)
      bat.move(poseAt(reportMs).at, poseAt(reportMs).angle);
    rink.pass(TICK_MS / 2);
    if (rink.state.figures.goals === 0) afterTick(rink.state);
  }
  return rink.state;
}

const anySwing = { what: anyBat, angle: anyAngle, spin: real(-0.01, 0.01), rateHz: anyRateHz, phase: real(0, 1) };
/** The middle of one of the bat's cells, from the bat's own. An L's own middle lies almost outside it. */
const cellOffset = ({ what, angle }) =>
  SHAPES.includes(what) ? cellCentres(what, { at: [0, 0], angle }, 50)[0] : [0, 0];

test('a bat at 2 m/s that is aimed at the puck always hits it, and never overlaps it', () => {
  fc.assert(
    fc.property(fc.record({ ...anySwing, spin: fc.constant(0), direction: anyAngle }), (given) => {
      const puckAt = [500, 375];
      const way = rotate([1, 0], given.direction);
      let fastest = 0;
      const state = swing({ ...given, puckAt, through: sub(puckAt, cellOffset(given)) }, ({ bats, puck }) => {
        expect(gapMm(given.what, bats[0], puck.at)).toBeGreaterThan(-1);
        fastest = Math.max(fastest, dot(puck.velocity, way));
      });
      expect(state.events.map(({ type }) => type)).toContain('hit');
      expect(fastest).toBeGreaterThan(0.1);
    }),
    SEEDED,
  );
});

test('a flat side at 2 m/s keeps the puck ahead of where the tracker sees it, until the rail stops both', () => {
  const anyPlace = fc.record({ rateHz: anyRateHz, phase: real(0, 1), x: real(300, 700), y: real(40, 400) });
  fc.assert(
    fc.property(anyPlace, ({ x, y, ...tracker }) => {
      const upwards = { what: 'I', angle: 0, spin: 0, direction: -Math.PI / 2, puckAt: [x, y], through: [x, y] };
      swing({ ...upwards, ...tracker }, ({ bats: [bat], puck }) => {
        expect(bat.at[1] - puck.at[1]).toBeGreaterThan(25 + PUCK_RADIUS_MM - 1);
        if (bat.target.at[1] > 100) expect(puck.at[1]).toBeLessThan(bat.target.at[1] - 25);
      });
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test('a turning bat at 2 m/s neither passes through the puck nor forces it out, at a rail or in a corner', () => {
  const anyPress = fc.record({ ...anySwing, outwards: anyAngle, slant: real(-1, 1), off: real(-30, 30) });
  fc.assert(
    fc.property(anyPress, ({ outwards, slant, off, ...given }) => {
      let puckAt = [500, 375];
      while (beyondRailMm(puckAt) < -3) puckAt = add(puckAt, rotate([1, 0], outwards));
      const through = add(puckAt, [off, off]);
      let before = null;
      swing({ ...given, puckAt, through, direction: outwards + slant }, ({ bats: [bat], puck }) => {
        expect(gapMm(given.what, bat, puck.at)).toBeGreaterThan(-1);
        // As the bat sees it, a puck that had jumped to its other side would have crossed its outline on the way.
        const now = rotate(sub(puck.at, bat.at), -bat.angle);
        const way = [0.2, 0.4, 0.6, 0.8].map((share) => mix(before ?? now, now, share));
        expect(Math.min(...way.map((at) => gapMm(given.what, { at: [0, 0], angle: 0 }, at)))).toBeGreaterThan(-DEEP_MM);
        before = now;
        expect(beyondRailMm(puck.at)).toBeLessThan(0.01);
      });
    }),
    SEEDED,
  );
});

test('the puck at full speed never passes through a bat that lies still', () => {
  fc.assert(
    fc.property(anyBat, anyAngle, anyAngle, (what, angle, direction) => {
      const rink = openRink();
      rink.lay(what, sub([500, 375], cellOffset({ what, angle })), angle);
      rink.putPuck(add([500, 375], rotate([-260, 0], direction)), rotate([2.2, 0], direction));
      rink.pass(130, () => expect(distance(rink.state.puck.at, [500, 375])).toBeGreaterThan(25 + PUCK_RADIUS_MM - 1));
      expect(rink.state.events.map(({ type }) => type)).toContain('hit');
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test('a bat that lands on the puck pushes it out', () => {
  fc.assert(
    fc.property(
      anyBat,
      anyAngle,
      fc.tuple(fc.integer({ min: -60, max: 60 }), fc.integer({ min: -60, max: 60 })),
      (what, angle, off) => {
        const rink = openRink();
        rink.lay(what, [500, 375], angle);
        rink.putPuck(add([500, 375], off));
        rink.pass(50);
        expect(gapMm(what, { at: [500, 375], angle }, rink.state.puck.at)).toBeGreaterThan(-1);
      },
    ),
    SEEDED,
  );
});

test('the notch of an L is empty, and catches the puck', () => {
  const rink = openRink();
  // The L's bar spans y = 362.5 to 412.5, and its foot stands on it from x = 512.5.
  rink.lay('L', [500, 375]);
  rink.putPuck([450, 300], [0.3, 0.3]);
  let nearestMm = Infinity;
  rink.pass(250, () => {
    nearestMm = Math.min(nearestMm, distance(rink.state.puck.at, [512.5, 362.5]));
  });
  expect(nearestMm).toBeLessThan(Math.SQRT2 * PUCK_RADIUS_MM + 8);
  expect(rink.state.puck.velocity.map(Math.sign)).toEqual([-1, -1]);
});

test('a token that only turns hits the puck with its tip', () => {
  const rink = openRink();
  const bat = rink.lay('I', [500, 375]);
  rink.putPuck([580, 440]);
  rink.pass(80, () => bat.move([500, 375], 0.01 * rink.state.timeMs));
  expect(rink.state.puck.velocity[1]).toBeGreaterThan(0.6);
});

test('on any table, a crowd of wild bats never gets the puck out of the rink', () => {
  const anyTable = fc.tuple(real(600, 2400), real(400, 1500), fc.boolean());
  const anyMoves = fc.array(fc.tuple(anyBat, real(0, 1), real(0, 1), anyAngle), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(anyTable, anyMoves, ([long, short, isUpright], moves) => {
      const table = { ...TABLE, sizeMm: isUpright ? [short, long] : [long, short] };
      const { state, lay, pass } = openRink({ table });
      const bats = moves.map(([what, x, y, angle]) => lay(what, [x * table.sizeMm[0], y * table.sizeMm[1]], angle));
      let furthestMm = -Infinity;
      pass(8000, () => {
        for (const [index, bat] of bats.entries())
          bat.move(add(state.puck.at, rotate([90 * Math.sin(state.timeMs / 200), 0], 1.6 * index)), state.timeMs / 300);
        furthestMm = Math.max(furthestMm, beyondRailMm(state.puck.at, table));
      });
      expect(furthestMm).toBeLessThan(0.01);
    }),
    { ...SEEDED, numRuns: 8 },
  );
});
