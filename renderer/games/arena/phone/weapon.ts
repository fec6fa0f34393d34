// The phone's own weapon, at the bottom right of the view. It is a world of its own, so it never dips into a wall.
import { Quaternion } from 'three';
import { FULL_TURN, QUARTER_TURN } from '../../../../shared/game-kit/index.ts';
import type { Point } from '../../../../shared/games/arena/space.ts';
import { createBlocks, easing, type Scene, type Viewpoint, WHITE } from '../../../game-kit/index.ts';
import { offset, turnOf } from '../poses.ts';

const DARK = '#39468f';
/** Each part's place and size in metres, and whether it is dark, in the player's colour or white. */
const PARTS: readonly (readonly [at: Point, size: Point, look: 'dark' | 'own' | 'white'])[] = [
  [[0, 0, 0], [0.07, 0.08, 0.26], 'dark'],
  [[0, 0.01, -0.22], [0.04, 0.04, 0.22], 'dark'],
  [[0, -0.08, 0.08], [0.045, 0.12, 0.06], 'dark'],
  [[0, 0.045, -0.02], [0.03, 0.02, 0.2], 'own'],
  ...[-0.17, -0.22, -0.27].map((z) => [[0, 0.01, z], [0.062, 0.062, 0.02], 'own'] as const),
  [[0, 0.01, -0.335], [0.03, 0.03, 0.012], 'white'],
];
/** The weapon lies this far ahead of the eye, and at these shares of the way to the view's right and bottom edges. */
const HOLD = { metres: 0.72, right: 0.36, down: 0.62 };
const SWING_HALF_LIFE_MS = 50;

export type ShowWeapon = (scene: Scene, view: Viewpoint, colour: string, recoil: number, isBehind: boolean) => void;

export function createWeapon(): ShowWeapon {
  const blocks = createBlocks('solid', PARTS.length + 1);
  let swing = 0;
  return (scene, view, colour, recoil, isBehind) => {
    const [width, height] = view.viewport.size;
    const edge = HOLD.metres * Math.tan((view.fovDeg * FULL_TURN) / 720);
    swing += (Number(isBehind) - swing) * easing(scene, SWING_HALF_LIFE_MS);
    const at: Point = [(HOLD.right * edge * width) / height, -HOLD.down * edge, 0.06 * recoil - HOLD.metres];
    const turn = turnOf({ yaw: -QUARTER_TURN - 0.06 + 2.7 * swing, pitch: 0.06 + 0.2 * recoil, roll: 0 });
    const colours = { dark: DARK, own: colour, white: WHITE };
    for (const [place, size, look] of PARTS) blocks.add(offset(at, turn, place), size, colours[look], 1.5, turn);
    if (recoil > 0) blocks.add(offset(at, turn, [0, 0.01, -0.4]), 0.08 * recoil, WHITE, 4, turn);
    blocks.flush();
    scene.show(blocks.mesh, { ...view, eye: [0, 0, 0], turn: new Quaternion() });
  };
}
