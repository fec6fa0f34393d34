import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { add, distance, rotate } from '../../../shared/game-kit/index.ts';
import { ACTION } from '../../../shared/games/arena/actions.ts';
import { FULL_HALL, hallWithin } from '../../../shared/games/arena/hall.ts';
import { PACE } from '../../../shared/games/arena/headset/lesson.ts';
import { chain, invert, placeFlat, UNMOVED } from '../../../shared/games/arena/headset/placement.ts';
import { fitPlayArea, fitRoundOrigin } from '../../../shared/games/arena/headset/play-area.ts';
import { REST } from '../../../shared/games/arena/headset/rest.ts';
import { completeWorld } from '../../../shared/games/arena/headset/sightings.ts';
import { SNAP_TURN, STICK_SPEED } from '../../../shared/games/arena/headset/stick.ts';
import { choose, recentre } from '../../../shared/games/arena/headset/wearer.ts';
import { flat } from '../../../shared/games/arena/space.ts';
import { poseAt, poseTowards, ROOM, SPOTS } from '../../support/headset.ts';
import { simulateWearer } from '../../support/wearer.ts';

const SEEDED = { seed: 18, numRuns: 10 };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const origins = fc.record({
  at: fc.tuple(between(-3, 3), between(-3, 3)),
  angle: between(-Math.PI, Math.PI),
  lift: between(-0.1, 0.1),
});
const ASKEW = { at: [0.7, -0.4], angle: 1, lift: 0.05 };
const rectangle = (x, z) => ROOM.map((corner) => [Math.sign(corner[0]) * x, Math.sign(corner[1]) * z]);
const near = (values) => values.map((value) => expect.closeTo(value, 4));

function isInside([x, y], polygon) {
  const crossed = polygon.filter(([x1, y1], index) => {
    const [x2, y2] = polygon.at(index - 1);
    return y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1);
  });
  return crossed.length % 2 === 1;
}

describe('the play area', () => {
  test("the paper's room is found whole however it lies, also as a browser rounds it", () =>
    fc.assert(
      fc.property(origins, fc.constantFrom([2, 1], [1.95, 0.95], [1, 2], [2, 2]), (origin, [x, z]) => {
        const { half, placement } = fitPlayArea(rectangle(x, z).map((point) => placeFlat(origin, point)));
        expect(half).toEqual(near([Math.max(x, z), Math.min(x, z)]));
        expect(placeFlat(placement, origin.at)).toEqual(near([0, 0]));
      }),
      SEEDED,
    ));

  test('no part of it lies outside a boundary that was drawn by hand', () =>
    fc.assert(
      fc.property(fc.array(between(2.3, 4), { minLength: 14, maxLength: 30 }), (radii) => {
        const boundary = radii.map((radius, index) => rotate([radius, 0], (2 * Math.PI * index) / radii.length));
        const fits = [fitPlayArea(boundary), { half: fitRoundOrigin(boundary), placement: UNMOVED }];
        for (const { half, placement } of fits) {
          const inner = rectangle(half[0] - 1e-4, half[1] - 1e-4).map((point) => placeFlat(invert(placement), point));
          expect(inner.filter((corner) => !isInside(corner, boundary))).toEqual([]);
          expect(boundary.filter((corner) => isInside(corner, inner))).toEqual([]);
        }
      }),
      SEEDED,
    ));

  test.each([
    ['no boundary', []],
    ['3 by 3 m', rectangle(1.5, 1.5)],
    ['6 by 1.5 m', rectangle(3, 0.75)],
    [
      'a room with a table in it',
      [
        [-2, -1],
        [-0.2, -1],
        [-0.2, 0],
        [0.2, 0],
        [0.2, -1],
        [2, -1],
        [2, 1],
        [-2, 1],
      ],
    ],
  ])('%s is no place to walk', (_, boundary) => {
    expect([fitPlayArea(boundary), fitRoundOrigin(boundary)]).toEqual([null, null]);
  });
});

describe('a shared room', () => {
  test('a headset with any origin and floor has the room as the arena, at a scale of 1', () =>
    fc.assert(
      fc.property(origins, (origin) => {
        const { action } = simulateWearer({ origin })
          .setUp({ spots: SPOTS })
          .frame({ head: poseAt([1.5, 1.7, -0.5], 2) });
        expect(ACTION.parse({ ...action, seenMs: [] })).toMatchObject({
          head: { at: near([1.5, 1.7, -0.5]), yaw: expect.closeTo(2, 4) },
          inRoom: near([1.5, 1.7, -0.5]),
          area: near([2, 1]),
          away: false,
        });
      }),
      SEEDED,
    ));

  test('a touch in the air, a second one at the same spot and a trigger that is kept held do not count', () => {
    const player = simulateWearer();
    choose(player.wearer, 'shared');
    player.touch([-1, 0.8, 0]);
    expect(player.wearer.alignment).toMatchObject({ first: null, refusal: 'notOnFloor' });
    player.touch(SPOTS[0]);
    player.run(1000, { wand: poseAt(SPOTS[1]) });
    player.touch([-1.2, 0, 0]);
    expect(player.wearer).toMatchObject({ stage: 'spots', alignment: { refusal: 'tooNear' } });
    player.touch(SPOTS[1]);
    expect(player.wearer.stage).toBe('arena');
  });

  test('a seated player who has moved by stick still sees a room-mate where they really are', () => {
    const player = simulateWearer({ origin: ASKEW }).setUp({ isSeated: true, spots: SPOTS });
    player.world.avatars[1].inRoom = [0.8, 1.6, 0];
    const { head, mates, action } = player.run(500, { stick: [1, -1], head: poseAt([0, 1.2, 0]) });
    expect(action.inRoom).toEqual(near([0, 1.2, 0]));
    expect(mates).toMatchObject([{ seat: 1, metres: expect.closeTo(0.8) }]);
    expect(flat(mates[0].at)).toEqual(near(add(flat(head.at), rotate([0.8, 0], head.yaw))));
  });
});

test('a room-mate stays in sight through a pause and a lost connection, until they leave', () => {
  const worldWith = (inRoom, guest) => ({ hall: FULL_HALL, avatars: [{ inRoom }], setup: { guests: { 0: guest } } });
  const former = worldWith([1, 1.6, 0], { isAway: false });
  const placeIn = (world, idle = {}) => completeWorld(world, former, idle, null).avatars[0].inRoom;
  expect(placeIn(former, { 0: { inRoom: [0, 1.6, 0.5] } })).toEqual([0, 1.6, 0.5]);
  expect(placeIn(worldWith(null, { isAway: true }))).toEqual([1, 1.6, 0]);
  expect(placeIn(worldWith(null, undefined))).toBe(null);
});

describe('recentring', () => {
  const head = poseAt([1.2, 1.6, 0.3], 0.5);

  test.each([
    ['aligned', { spots: SPOTS }, true],
    ['alone', {}, true],
    ['alone', {}, false],
    ['seated', { isSeated: true }, true],
    ['seated', { isSeated: true }, false],
  ])('leaves a player who is %s where they were (%j, shift given: %s)', (_, setUp, isGiven) =>
    fc.assert(
      fc.property(origins, ({ at, angle }) => {
        const player = simulateWearer({ origin: ASKEW }).setUp(setUp);
        const before = player.frame({ head }).action;
        const origin = { at, angle, lift: ASKEW.lift };
        recentre(player.wearer, isGiven ? chain(origin, invert(ASKEW)) : null);
        expect(player.frame({ origin }).action).toMatchObject({
          head: { at: near(before.head.at), yaw: expect.closeTo(before.head.yaw, 4) },
          area: before.area && near(before.area),
        });
      }),
      { ...SEEDED, numRuns: 5 },
    ),
  );

  test('with no shift given, an aligned player touches the spots again and has no place meanwhile', () => {
    const player = simulateWearer().setUp({ spots: SPOTS });
    recentre(player.wearer, null);
    expect(player.frame({ origin: ASKEW })).toMatchObject({ action: null, absence: 'setUp' });
    for (const spot of SPOTS) player.touch(spot);
    expect(player.frame({ head }).action.head.at).toEqual(near(head.at));
  });

  test('a boundary that shrinks or goes gives the stick without moving the view, and one that comes gives the feet', () => {
    const player = simulateWearer().setUp();
    const { at } = player.frame({ head }).head;
    recentre(player.wearer, null);
    expect(player.frame({ room: [] }).action).toMatchObject({ area: null, head: { at: near(at) } });
    recentre(player.wearer, null);
    expect(player.frame({ room: ROOM }).action).toMatchObject({ area: near([2, 1]), head: { at: near(at) } });
  });
});

describe('the stick', () => {
  const cramped = (options) => simulateWearer({ room: rectangle(1, 1), origin: ASKEW, ...options }).setUp();

  test('walks where the head looks, and turns once for each push, about the head', () => {
    const player = cramped();
    const start = player.frame({ head: poseAt([0.4, 1.6, 0.2], 0.3) }).head;
    const turned = player.run(500, { stick: [1, 0] }).head;
    expect(turned).toMatchObject({ at: near(start.at), yaw: expect.closeTo(start.yaw + SNAP_TURN) });
    const walked = player.run(500, { stick: [0, -1] }).head;
    expect(flat(walked.at)).toEqual(near(add(flat(start.at), rotate([STICK_SPEED / 2, 0], turned.yaw))));
  });

  test('stops at a wall, and a hall that shrinks neither moves the view nor bars the way back', () => {
    const player = cramped();
    const { at } = player.run(3000, { stick: [0, 1] }).head;
    expect(at[2]).toBeLessThan(FULL_HALL.half[1]);
    player.world.hall = hallWithin([[2, 1]]);
    expect(player.run(200)).toMatchObject({ head: { at: near(at) }, absence: 'outside', action: { away: true } });
    expect(player.run(2000, { stick: [0, -1] }).absence).toBe(null);
  });

  test('does nothing for somebody on foot, and neither does the button that jumps', () => {
    const player = simulateWearer().setUp();
    const { head } = player.frame();
    expect(player.run(300, { stick: [1, -1], isJumpPressed: true }).action).toMatchObject({ head, jump: false });
  });

  test('a seated head stands as high as the others, and jumps by a button', () => {
    const player = simulateWearer({ head: poseAt([0, 1.1, 0]) }).setUp({ isSeated: true });
    const { action } = player.frame({ isJumpPressed: true });
    expect([action.head.at[1], action.area, action.jump]).toEqual([expect.closeTo(1.6), null, true]);
  });

  test('is a dragged pinch of the other hand for bare hands, which leaves the wand where it is', () => {
    const player = cramped({ stick: null });
    const start = player.frame({ other: { at: [0.2, 1.2, -0.2], isPulled: true } }).head;
    const { head, action } = player.run(500, { other: { at: [0.4, 1.2, -0.2], isPulled: true } });
    expect(flat(head.at)).toEqual(near(add(flat(start.at), rotate([STICK_SPEED / 2, 0], start.yaw))));
    expect([action.trigger, player.wearer.hands.wandSide]).toEqual([false, 'right']);
  });
});

test('the hand that pulls is the wand, and one that goes out of sight stops firing but stays in the match', () => {
  const player = simulateWearer({ stick: null }).setUp({ spots: SPOTS });
  const { action } = player.frame({ other: { at: [0.3, 1.1, -0.3], isPulled: true } });
  expect(action).toMatchObject({ trigger: true, wand: { at: near([0.3, 1.1, -0.3]) } });
  expect(player.frame({ other: null }).action).toMatchObject({ trigger: false, away: false, wand: action.wand });
});

test.each([{ isTracked: false }, { hasFocus: false }, { isMenuPressed: true }])(
  '%j makes the player safe',
  (change) => {
    const player = simulateWearer().setUp();
    expect(player.frame({ isPulled: true }).action).toMatchObject({ away: false, trigger: true });
    expect(player.run(100, change).action).toMatchObject({ away: true, trigger: false });
  },
);

test('the pull that closes a board fires no shot', () => {
  const player = simulateWearer().setUp({ skipsLesson: false });
  player.frame({ isPulled: true });
  choose(player.wearer, 'skip');
  expect([true, false, true].map((isPulled) => player.frame({ isPulled }).action.trigger)).toEqual([
    false,
    false,
    true,
  ]);
});

test('a headset that lies still is away after a minute, and back as soon as it is moved', () => {
  const player = simulateWearer().setUp();
  expect(player.run(REST.ms - 100).absence).toBe(null);
  expect(player.run(200).action.away).toBe(true);
  expect(player.frame({ head: poseAt([0.02, 1.6, 0]) }).action.away).toBe(false);
});

describe('the lesson', () => {
  test('is passed by doing each step, inside the room and clear of a room-mate, while the player is safe', () => {
    const player = simulateWearer({ head: poseAt([1.6, 1.6, 0.6]) });
    player.world.hall = hallWithin([[2, 1]]);
    player.world.avatars[1].inRoom = [1.2, 1.6, -0.7];
    player.setUp({ spots: SPOTS, skipsLesson: false });
    const { wearer } = player;
    const [x, , z] = wearer.lesson.goal;
    expect(isInside([x, z], ROOM) && distance([x, z], [1.2, -0.7]) > 1).toBe(true);
    expect(player.run(PACE.cheerMs + 100, { head: poseAt([x, 1.6, z]) }).action.away).toBe(true);
    for (const step of ['shoot', 'behind']) {
      player.run(1000, { wand: poseAt([x, 1.2, z], 0, 1.5), isPulled: true });
      expect(wearer.lesson.step).toBe(step);
      player.run(PACE.cheerMs + 100, { wand: poseTowards([x, 1.2, z], wearer.lesson.goal) });
    }
    player.frame({ head: poseAt([x, 1.8, z]) });
    expect(player.run(PACE.cheerMs + 100, { head: poseAt([x, 1.6, z]) }).action.away).toBe(false);
  });

  test('ends by itself for somebody who does nothing', () => {
    const player = simulateWearer().setUp({ skipsLesson: false });
    expect(player.run(4 * PACE.patienceMs + 200).action.away).toBe(false);
  });
});
