// The arena in three dimensions. A player sees it from the head, and in the gun radar from the weapon.
import { Euler, Group, Quaternion, Vector3 } from 'three';
import { QUARTER_TURN } from '../../../shared/game-kit/index.ts';
import { eyeOf, feetOf, ITEM_PLACES, isIn, isSafe, muzzleOf, statureOf } from '../../../shared/games/arena/players.ts';
import { pointerOf } from '../../../shared/games/arena/shots.ts';
import { along, BLOCKS, directionOf, type Point, type Pose3 } from '../../../shared/games/arena/space.ts';
import { type Arena, ITEMS, type Player } from '../../../shared/games/arena/state.ts';
import { createBlocks, DANGER, pulse, type Scene, type Viewpoint, type Viewport, WHITE } from '../../game-kit/index.ts';
import { BLOCK_COLOUR, colourOf, ITEM_LOOKS, wallColoursOf } from './colours.ts';
import { createHall, paintWalls } from './hall.ts';

/** The vertical fields of view, in degrees. A window that is nearly square gets `tall`, or it would be a slit. */
const FOV = { head: 58, tall: 80, radar: 36 };
const TALL_SHAPE = 1.3;
/** The laser pointer's dot grows by this much for each metre, so that it looks the same size at any distance. */
const POINTER_PER_METRE = 0.03;
const DARK = '#232c5c';

const turnOf = ({ yaw, pitch, roll }: Omit<Pose3, 'at'>): Quaternion =>
  new Quaternion().setFromEuler(new Euler(pitch, -yaw - QUARTER_TURN, -roll, 'YXZ'));

const viewpointOf = (pose: Pose3, fovDeg: number, viewport: Viewport): Viewpoint => ({
  eye: pose.at,
  turn: turnOf(pose),
  fovDeg,
  range: [0.05, 40],
  viewport,
});

const offset = (at: Point, turn: Quaternion, by: Point): Point =>
  new Vector3(...by)
    .applyQuaternion(turn)
    .add(new Vector3(...at))
    .toArray();

/** Shows the arena to one seat: in `window` from the head, and in `radar` from the weapon. */
export type ShowWorld = (scene: Scene, state: Arena, window: Viewport, radar?: Viewport) => void;

/** Each seat has a world of its own, which lacks that player's body and has their laser pointer. */
export function createWorld(own: number): ShowWorld {
  const [hall, solid, glass, dot] = [
    createHall(),
    createBlocks('solid', 200),
    createBlocks('glass', 200),
    createBlocks('solid', 1),
  ];
  const world = new Group().add(hall, solid.mesh, glass.mesh, dot.mesh);

  function addRobot(scene: Scene, state: Arena, player: Player, seat: number): void {
    const body = isSafe(state, player) ? glass : solid;
    const colour = colourOf(state, seat);
    const [feet, eye, stature] = [feetOf(player), eyeOf(player), statureOf(player)];
    const [stance, head] = [turnOf({ yaw: eye.yaw, pitch: 0, roll: 0 }), turnOf(eye)];
    const stride = scene.calm ? 0 : 0.16 * Math.sin(4 * (feet[0] + feet[2]));
    for (const side of [-1, 1])
      body.add(
        offset(feet, stance, [0.19 * side, 0.18 * stature, stride * side]),
        [0.26, 0.36 * stature, 0.3],
        colour,
        0.7,
        stance,
      );
    body.add(offset(feet, stance, [0, 0.56 * stature, 0]), [0.76, 0.38 * stature, 0.46], colour, 1.3, stance);
    body.add(eye.at, [0.48, 0.4, 0.44], colour, 1.5, head);
    body.add(offset(eye.at, head, [0, 0.02, -0.22]), [0.38, 0.13, 0.06], WHITE, 2, head);
    // Team-mates have one colour, so each robot wears its number as lamps on its head.
    for (let lamp = 0; lamp <= seat; lamp++)
      body.add(offset(eye.at, head, [0.2 * (lamp - seat / 2), 0.32, 0]), 0.12, WHITE, 2, head);
  }

  function fill(scene: Scene, state: Arena): void {
    for (const { at, half, height } of BLOCKS)
      solid.add([at[0], height / 2, at[1]], [2 * half[0], height, 2 * half[1]], BLOCK_COLOUR);
    for (const [index, item] of ITEMS.entries()) {
      const [x = 0, z = 0] = ITEM_PLACES[index] ?? [];
      const spin = turnOf({ yaw: scene.calm ? 0 : scene.nowMs / 900, pitch: 0.6, roll: 0.6 });
      glass.add([x, 0.03, z], [1.2, 0.05, 1.2], ITEM_LOOKS[item].colour);
      if (state.timeMs >= (state.itemsMs[index] ?? 0))
        solid.add([x, 0.9 + 0.15 * pulse(scene, 1800), z], 0.5, ITEM_LOOKS[item].colour, 1.5, spin);
    }
    for (const [seat, player] of state.players.entries()) {
      if (!isIn(state, player)) continue;
      if (seat !== own) addRobot(scene, state, player, seat);
      const muzzle = muzzleOf(player);
      const turn = turnOf(muzzle);
      // The weapon is drawn below the line of fire, where it hides nothing from the radar.
      solid.add(
        offset(muzzle.at, turn, [0, -0.42, -0.45]),
        [0.14, 0.14, 0.8],
        seat === own ? colourOf(state, seat) : DARK,
        1.3,
        turn,
      );
    }
    for (const { at, way, seat } of state.shots) {
      const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), new Vector3(...way));
      solid.add(at, [0.1, 0.1, 0.4], WHITE, 3, turn);
      glass.add(along(at, way, -0.2), [0.2, 0.2, 0.9], colourOf(state, seat), 1.4, turn);
    }
  }

  return (scene, state, window, radar) => {
    const player = state.players[own];
    if (!player) return;
    const [muzzle, pointer] = [muzzleOf(player), pointerOf(state, own, player)];
    const reach = new Vector3(...pointer.at).distanceTo(new Vector3(...muzzle.at));
    paintWalls(hall, wallColoursOf(state));
    fill(scene, state);
    // The dot stands a little in front of what it marks, or a slanting wall would swallow half of it.
    dot.add(
      along(pointer.at, directionOf(muzzle), -POINTER_PER_METRE * reach),
      POINTER_PER_METRE * Math.max(1, reach),
      pointer.seat === null ? DANGER : WHITE,
      4,
      turnOf({ ...muzzle, roll: Math.PI / 4 }),
    );
    for (const blocks of [solid, glass, dot]) blocks.flush();
    scene.show(
      world,
      viewpointOf(eyeOf(player), window.size[0] < TALL_SHAPE * window.size[1] ? FOV.tall : FOV.head, window),
    );
    if (radar) scene.show(world, viewpointOf(muzzle, FOV.radar, radar));
  };
}
