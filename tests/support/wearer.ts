// A headset's wearer without a browser. The body is given in the room's coordinates, and sensed in the headset's own.
import { FULL_HALL } from '../../shared/games/arena/hall.ts';
import { TOUCH } from '../../shared/games/arena/headset/alignment.ts';
import { invert, placeFlat, placePose, UNMOVED } from '../../shared/games/arena/headset/placement.ts';
import { advance, choose, startWearer } from '../../shared/games/arena/headset/wearer.ts';
import { poseAt, ROOM } from './headset.ts';

const FRAME_MS = 10;

/** `origin` takes the headset's coordinates to the room's. `shake` gives what is added to each axis of the wand. */
export function simulateWearer(start = {}) {
  const wearer = startWearer(0);
  const world = {
    hall: FULL_HALL,
    outcome: null,
    avatars: [3.9, -3.9].map((z) => ({ eye: poseAt([0, 1.6, z]), inRoom: null })),
  };
  const body = {
    origin: UNMOVED,
    room: ROOM,
    head: poseAt([0, 1.6, 0]),
    wand: poseAt([0.3, 1.2, 0.2]),
    isPulled: false,
    stick: [0, 0],
    other: null,
    isTracked: true,
    hasFocus: true,
    shake: () => 0,
    ...start,
  };
  let nowMs = 0;

  function frame(change = {}) {
    const { origin, room, head, wand, other, isTracked, hasFocus, shake, ...buttons } = Object.assign(body, change);
    const own = (pose) => placePose(invert(origin), pose);
    const hand = (side, pose, state) => ({ side, pose: own(pose), tip: own(pose).at, stick: null, ...state });
    const hands = [hand('right', { ...wand, at: wand.at.map((part) => part + shake()) }, buttons)];
    if (other) hands.push(hand('left', poseAt(other.at), other));
    const boundary = () => room.map((point) => placeFlat(invert(origin), point));
    nowMs += FRAME_MS;
    return advance(wearer, { nowMs, head: own(head), isTracked, hasFocus, hands, boundary }, world);
  }

  const run = (ms, change = {}) => Array.from({ length: ms / FRAME_MS }, () => frame(change)).at(-1);

  function touch(spot) {
    frame({ isPulled: false });
    run(TOUCH.ms + 5 * FRAME_MS, { wand: poseAt(spot), isPulled: true });
  }

  function setUp({ isSeated = false, spots = null, skipsLesson = true } = {}) {
    choose(wearer, isSeated ? 'seated' : 'onFoot');
    choose(wearer, spots ? 'shared' : 'alone');
    for (const spot of spots ?? []) touch(spot);
    if (skipsLesson) choose(wearer, 'skip');
    frame({ isPulled: false });
    return player;
  }

  const player = { wearer, world, frame, run, touch, setUp };
  return player;
}
