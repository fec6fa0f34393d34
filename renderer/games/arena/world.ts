// The arena in three dimensions, as one seat sees it: without their own body, and with their laser pointer.
import { Group, type Object3D } from 'three';
import { heading, TICK_MS } from '../../../shared/game-kit/index.ts';
import { blocksOf, bulkOf, type Hall } from '../../../shared/games/arena/hall.ts';
import { placeOf } from '../../../shared/games/arena/items.ts';
import { castAhead, type Landing, shotSpeedIn } from '../../../shared/games/arena/shots.ts';
import { along, directionOf, flat, type Point, type Pose3, reachOf } from '../../../shared/games/arena/space.ts';
import { ITEMS, type Item } from '../../../shared/games/arena/state.ts';
import { type Flight, takesPart, targetsIn, type WorldState } from '../../../shared/games/arena/world-state.ts';
import { createBlocks, DANGER, seatColour, WHITE } from '../../game-kit/index.ts';
import { BLOCK_COLOUR, ITEM_LOOKS } from './colours.ts';
import { createHallMesh, fitHallMesh } from './hall.ts';
import { offset, turnOf } from './poses.ts';
import { addRobot, type Materials } from './robots.ts';

/** The laser pointer's dot grows by this much for each metre, so that it looks the same size at any distance. */
const POINTER_PER_METRE = 0.018;
const MOST_BLOCKS = 400;

/** Each item has a shape of its own, as blocks that each have a place and a size. */
const ITEM_SHAPES: Record<Item, readonly (readonly [at: Point, size: Point])[]> = {
  health: [
    [
      [0, 0, 0],
      [0.66, 0.22, 0.2],
    ],
    [
      [0, 0, 0],
      [0.22, 0.66, 0.22],
    ],
  ],
  armour: [
    [
      [0, 0.14, 0],
      [0.58, 0.36, 0.16],
    ],
    [
      [0, -0.12, 0],
      [0.4, 0.18, 0.16],
    ],
    [
      [0, -0.28, 0],
      [0.2, 0.14, 0.16],
    ],
  ],
  weapon: [
    [
      [-0.12, 0.22, 0],
      [0.18, 0.3, 0.16],
    ],
    [
      [0, 0, 0],
      [0.46, 0.16, 0.18],
    ],
    [
      [0.12, -0.22, 0],
      [0.18, 0.3, 0.16],
    ],
  ],
  ammo: [-0.22, 0, 0.22].map((x) => [
    [x, 0, 0],
    [0.15, 0.54, 0.15],
  ]),
};

/** What one frame shows besides the match. */
export interface Frame {
  eye: Pose3;
  muzzle: Pose3;
  nowMs: number;
  calm: boolean;
  /** For each seat, how brightly it flashes from a hit, from 0 to 1. */
  flashes?: readonly number[];
}

export interface World extends Materials {
  /** It takes three draw calls. */
  group: Group;
  /** The opaque floor, walls and ceiling. */
  hall: Object3D;
  /** Shows the match, along with whatever was added to the blocks since the last call. Returns where the pointer is. */
  draw(world: WorldState, frame: Frame): Landing;
}

/** `share` is that of its full size. */
export function addShot(
  { solid, glass }: Materials,
  hall: Hall,
  at: Point,
  way: Point,
  colour: string,
  share = 1,
): void {
  const turn = turnOf({ yaw: heading(flat(way)), pitch: Math.asin(Math.max(-1, Math.min(1, way[1]))), roll: 0 });
  const bulk = share * bulkOf(hall) ** 2;
  solid.add(at, [0.1 * bulk, 0.1 * bulk, 0.4 * bulk], WHITE, 3, turn);
  glass.add(along(at, way, -0.2 * bulk), [0.2 * bulk, 0.2 * bulk, 0.9 * bulk], colour, 1.4, turn);
}

/** A shot gains its lead by flying twice as fast at first, so that it is still seen to leave the weapon. */
function placeOfShot({ hall, timeMs }: WorldState, { from, way, firedMs, leadMs }: Flight): Point | null {
  const ageMs = timeMs - firedMs + TICK_MS;
  const flown = (shotSpeedIn(hall) * (ageMs + Math.min(ageMs, leadMs))) / 1000;
  return flown > 0 && flown < reachOf(hall, from, way) ? along(from, way, flown) : null;
}

function addItems({ solid, glass }: Materials, { hall, items }: WorldState, { nowMs, calm }: Frame): void {
  const bulk = bulkOf(hall);
  const spin = turnOf({ yaw: calm ? Math.PI / 4 : nowMs / 900, pitch: 0, roll: 0 });
  const height = 1 + (calm ? 0 : 0.07 * Math.sin(nowMs / 300));
  const shrunk = ([x, y, z]: Point): Point => [x * bulk ** 2, y * bulk ** 2, z * bulk ** 2];
  for (const [index, item] of ITEMS.entries()) {
    const [x, z] = placeOf(hall, item);
    const { colour } = ITEM_LOOKS[item];
    glass.add([x, 0.03, z], shrunk([1.2, 0.05, 1.2]), colour);
    if (!items[index]) continue;
    for (const [at, size] of ITEM_SHAPES[item])
      solid.add(offset([x, height, z], spin, shrunk(at)), shrunk(size), colour, 1.7, spin);
  }
}

export function createWorld(own: number): World {
  const hall = createHallMesh();
  const materials = { solid: createBlocks('solid', MOST_BLOCKS), glass: createBlocks('glass', MOST_BLOCKS) };
  const { solid, glass } = materials;

  function addPointer(muzzle: Pose3, { at, reach, seat }: Landing): void {
    const size = POINTER_PER_METRE * Math.max(1, reach);
    // The dot stands a little in front of what it marks, or a slanting wall would swallow half of it.
    const turn = turnOf({ ...muzzle, roll: Math.PI / 4 });
    solid.add(along(at, directionOf(muzzle), -2 * size), size, seat === null ? DANGER : WHITE, 4, turn);
  }

  function draw(world: WorldState, frame: Frame): Landing {
    const { eye, muzzle, calm, flashes } = frame;
    fitHallMesh(hall, world.hall, world.walls.map(seatColour));
    for (const { at, half, height } of blocksOf(world.hall))
      solid.add([at[0], height / 2, at[1]], [2 * half[0], height, 2 * half[1]], BLOCK_COLOUR);
    addItems(materials, world, frame);
    const pointer = castAhead(world.hall, targetsIn(world, own), muzzle);
    for (const [seat, avatar] of world.avatars.entries()) {
      // A headset's player stays in sight while they are tagged out, as they are still there to bump into.
      const isSeen = takesPart(avatar) || (avatar.isHeadset && avatar.status === 'out');
      if (seat === own && takesPart(avatar)) addPointer(muzzle, pointer);
      else if (seat !== own && isSeen)
        addRobot(materials, world.hall, avatar, seat, { flash: flashes?.[seat] ?? 0, calm, viewer: eye });
    }
    for (const shot of world.shots) {
      const at = placeOfShot(world, shot);
      if (at) addShot(materials, world.hall, at, shot.way, seatColour(world.avatars[shot.seat]?.team ?? 0));
    }
    solid.flush();
    glass.flush();
    return pointer;
  }

  return { ...materials, group: new Group().add(hall, solid.mesh, glass.mesh), hall, draw };
}

/** Adds the viewer's own weapon. It lies below the line of fire, where it hides nothing from the radar. */
export function addOwnWeapon({ solid }: Materials, muzzle: Pose3, colour: string, recoil = 0): void {
  const turn = turnOf(muzzle);
  const back = 0.12 * recoil;
  solid.add(offset(muzzle.at, turn, [0, -0.42, back - 0.45]), [0.14, 0.14, 0.8], colour, 1.3, turn);
}
