// Draws a player as a robot of blocks.
import { distance } from '../../../shared/game-kit/index.ts';
import { bulkOf, type Hall } from '../../../shared/games/arena/hall.ts';
import { FULL, statureAt } from '../../../shared/games/arena/players.ts';
import { flat, type Point, type Pose3 } from '../../../shared/games/arena/space.ts';
import type { Avatar } from '../../../shared/games/arena/world-state.ts';
import { type Blocks, seatColour, WHITE } from '../../game-kit/index.ts';
import { ITEM_LOOKS } from './colours.ts';
import { offset, turnOf } from './poses.ts';

const DARK = '#232c5c';
const HEALTH_BEADS = 4;
/** Robots walk through people, so one that is within this many metres turns to glass, and blocks nobody's view. */
const CLOSE = 1;

/** The two sets of blocks that a world is built of. */
export interface Materials {
  solid: Blocks;
  glass: Blocks;
}

export interface RobotLook {
  /** From 0 to 1: it has just been hit. */
  flash: number;
  calm: boolean;
  /** The eye that sees it. Health is shown across its view, so that it can be read from any side. */
  viewer: Pose3;
}

export function addRobot({ solid, glass }: Materials, hall: Hall, avatar: Avatar, seat: number, look: RobotLook): void {
  const { eye, muzzle, status, isHeadset } = avatar;
  const isClose = distance(flat(eye.at), flat(look.viewer.at)) < CLOSE * bulkOf(hall);
  const body = status === 'in' && !avatar.isLeaping && !isClose ? solid : glass;
  const colour = seatColour(avatar.team);
  const [bulk, glow] = [bulkOf(hall), 1 + 2 * look.flash];
  const feet: Point = [eye.at[0], avatar.feet, eye.at[2]];
  const stature = statureAt(eye.at[1] - avatar.feet);
  const [stance, head, aim] = [turnOf({ yaw: eye.yaw, pitch: 0, roll: 0 }), turnOf(eye), turnOf(muzzle)];
  const addPart = (from: Point, turn: typeof head, by: Point, size: Point, tint: string, brightness: number): void =>
    body.add(offset(from, turn, by), size, tint, brightness * glow, turn);
  const stride = look.calm ? 0 : 0.16 * Math.sin(4 * (feet[0] + feet[2]));
  for (const side of [-bulk, bulk]) {
    addPart(
      feet,
      stance,
      [0.17 * side, 0.2 * stature, stride * side],
      [0.24 * bulk, 0.4 * stature, 0.28 * bulk],
      colour,
      0.7,
    );
    addPart(feet, stance, [0.37 * side, 0.67 * stature, 0], [0.16 * bulk, 0.15 * stature, 0.3 * bulk], colour, 0.9);
  }
  addPart(feet, stance, [0, 0.58 * stature, 0], [0.58 * bulk, 0.35 * stature, 0.42 * bulk], colour, 1.3);
  if (avatar.armour > 0 && status === 'in')
    glass.add(
      offset(feet, stance, [0, 0.58 * stature, 0]),
      [0.74 * bulk, 0.4 * stature, 0.6 * bulk],
      ITEM_LOOKS.armour.colour,
      1.3,
      stance,
    );
  addPart(eye.at, head, [0, 0, 0], [0.48 * bulk, 0.4 * bulk, 0.44 * bulk], colour, 1.5);
  addPart(eye.at, head, [0, 0.02, -0.22 * bulk], [0.38 * bulk, 0.13 * bulk, 0.06], WHITE, 2);
  // Team-mates have one colour, so each robot wears its number as lamps on its head.
  for (let lamp = 0; lamp <= seat; lamp++)
    addPart(eye.at, head, [0.13 * bulk * (lamp - seat / 2), 0.25 * bulk, 0], [0.08, 0.08, 0.08], WHITE, 2);
  // A headset's wand is where the real hand is. Any other weapon reaches out of the body.
  addPart(
    muzzle.at,
    aim,
    [0, 0, isHeadset ? 0 : -0.45 * bulk],
    isHeadset ? [0.06, 0.08, 0.26] : [0.14, 0.14, 0.7 * bulk],
    DARK,
    1.6,
  );
  addPart(muzzle.at, aim, [0, 0, isHeadset ? -0.14 : -0.82 * bulk], [0.09, 0.09, 0.05], WHITE, 2);
  // A patch on the floor shows where a jump will end, and how far away its robot is.
  glass.add([feet[0], 0.01, feet[2]], [0.8 * bulk, 0.01, 0.8 * bulk], colour, 0.6, stance);
  if (status !== 'in') return;
  const across = turnOf({ yaw: look.viewer.yaw, pitch: 0, roll: 0 });
  for (let bead = 0; bead < HEALTH_BEADS; bead++) {
    const isLit = avatar.health > (bead * FULL.health) / HEALTH_BEADS;
    const at = offset(eye.at, across, [0.17 * bulk * (bead - (HEALTH_BEADS - 1) / 2), 0.5 * bulk, 0]);
    solid.add(at, [0.15 * bulk, 0.09 * bulk, 0.02], isLit ? ITEM_LOOKS.health.colour : DARK, 2, across);
  }
}
