// Builds the pit as a 3D world.
import { Group, Quaternion, Vector3 } from 'three';
import { add, QUARTER_TURN, scale, sub, type Vec } from '../../../shared/game-kit/index.ts';
import { type Cell, CUBES, middleOf } from '../../../shared/games/tetracubes/cubes.ts';
import { layoutOf } from '../../../shared/games/tetracubes/layout.ts';
import {
  cellAt,
  cellsOf,
  holesOf,
  landed,
  type Piece,
  stackHeight,
  warningHeight,
} from '../../../shared/games/tetracubes/pit.ts';
import type { CubeEvent, Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import {
  createBlocks,
  DANGER,
  easing,
  GOLD,
  project,
  pulse,
  type Scene,
  type Viewpoint,
  WHITE,
} from '../../game-kit/index.ts';
import { anglesOf, viewpointOf } from './camera.ts';
import { colourOfCube, SOLID_COLOURS } from './colours.ts';
import { createWalls } from './walls.ts';

/** Where each coming piece is shown, from the top of the score's column, and the width of its cubes. */
const QUEUE: readonly { offset: Vec; width: number }[] = [
  { offset: [0, 166], width: 35 },
  { offset: [-50, 256], width: 21 },
  { offset: [50, 256], width: 21 },
];
const QUEUE_DEPTH = 8;
const SPECK = 0.22;

export interface World {
  onEvent(event: CubeEvent): void;
  draw(scene: Scene, state: Tetracubes): void;
  /** Where a cell was last drawn, on the sheet. */
  placeOf(cell: Cell): Vec;
}

export function createWorld(): World {
  const [solid, glass, walls] = [createBlocks('solid', 1200), createBlocks('glass', 800), createWalls()];
  // A second, faint ghost shows through whatever stands in front of it.
  const xray = createBlocks('glass', 4);
  Object.assign(xray.mesh.material, { depthTest: false });
  const world = new Group().add(walls.mesh, solid.mesh, glass.mesh, xray.mesh);
  let viewpoint: Viewpoint;
  /** The viewpoint, the piece and the stack as they are drawn. They ease towards the state in every frame. */
  const eased = { yaw: 0, pitch: 0.9, at: new Vector3(), turn: new Quaternion(), sink: 0, sinkFrom: 0, isNew: true };

  /** How far above its cell each crumbled cube is still drawn, by the cell's name. */
  const sliding = new Map<string, number>();

  function aim(scene: Scene, state: Tetracubes): void {
    const { yaw, pitch } = anglesOf(state.camera);
    const share = easing(scene, 70);
    eased.yaw += (yaw - eased.yaw) * share;
    eased.pitch += (pitch - eased.pitch) * share;
    viewpoint = viewpointOf(state, eased);
  }

  function drawStack(scene: Scene, { pit, camera: { isCut } }: Tetracubes): void {
    const holes = isCut ? holesOf(pit) : [];
    const cutAt = holes.at(-1)?.[1] ?? Infinity;
    const top = stackHeight(pit);
    eased.sink *= 1 - easing(scene, 90);
    for (const [name, height] of sliding) sliding.set(name, height * (1 - easing(scene, 90)));
    for (const [index, cube] of pit.cells.entries()) {
      if (!cube) continue;
      const [x, y, z] = cellAt(pit, index);
      const slide = sliding.size > 0 ? (sliding.get(String([x, y, z])) ?? 0) : 0;
      const at: Cell = [x, y + slide + (y >= eased.sinkFrom ? eased.sink : 0), z];
      // Lower layers are darker, which tells heights apart from above.
      solid.add(at, y > cutAt ? SPECK : 0.98, colourOfCube(cube), Math.max(0.5, 0.95 - 0.16 * (top - 1 - y)));
    }
    for (const hole of holes) glass.add(hole, 0.8 + 0.1 * pulse(scene, 1200), DANGER);
  }

  function drawPiece(scene: Scene, state: Tetracubes, piece: Piece, ghost: Cell[]): void {
    const colour = SOLID_COLOURS[piece.solid];
    eased.at.lerp(new Vector3(...piece.at), eased.isNew ? 1 : easing(scene, 22));
    eased.turn.slerp(new Quaternion(), eased.isNew ? 1 : easing(scene, 40));
    eased.isNew = false;
    // From above, a solid piece would hide where it lands.
    const body = state.camera.isOverhead ? glass : solid;
    for (const cube of piece.cubes)
      body.add(
        new Vector3(...cube).applyQuaternion(eased.turn).add(eased.at).toArray(),
        0.98,
        colour,
        1.15,
        eased.turn,
      );
    const cells = cellsOf(piece);
    const gap = (cells[0]?.[1] ?? 0) - (ghost[0]?.[1] ?? 0);
    for (const [x, y, z] of gap > 0 ? ghost : []) {
      (state.camera.isOverhead ? solid : glass).add([x, y, z], 0.96, colour, 1.2);
      xray.add([x, y, z], 0.16, WHITE);
      // A thread joins each cube to its ghost.
      solid.add([x, y + gap / 2, z], [0.045, gap, 0.045], colour, 1.4);
    }
    for (const cell of state.hint ?? []) glass.add(cell, 0.5 + 0.12 * pulse(scene, 1400), GOLD);
  }

  function drawQueue(state: Tetracubes): void {
    const { fovDeg, viewport } = viewpoint;
    const cellsPerUnit = (2 * QUEUE_DEPTH * Math.tan((fovDeg * Math.PI) / 360)) / viewport.size[1];
    const corner = sub(layoutOf(state).score, viewport.at);
    for (const [place, { offset, width }] of QUEUE.entries()) {
      const shape = state.queue[place];
      if (!shape) continue;
      const [x, y] = scale(add(corner, offset), cellsPerUnit);
      const centre = new Vector3(x, -y, -QUEUE_DEPTH)
        .applyQuaternion(viewpoint.turn)
        .add(new Vector3(...viewpoint.eye));
      const size = width * cellsPerUnit;
      const middle = new Vector3(...middleOf(CUBES[shape]));
      for (const cube of CUBES[shape])
        solid.add(
          new Vector3(...cube).sub(middle).multiplyScalar(size).add(centre).toArray(),
          size,
          SOLID_COLOURS[shape],
        );
    }
  }

  return {
    onEvent(event) {
      if (event.type === 'spawn') eased.isNew = true;
      if (event.type === 'turn')
        eased.turn.multiply(new Quaternion().setFromAxisAngle(new Vector3(...event.axis), -QUARTER_TURN));
      if (event.type === 'lock' || 'layers' in event) sliding.clear();
      if (event.type === 'crumble') for (const { to, by } of event.slides) sliding.set(String(to), by);
      if ('layers' in event) Object.assign(eased, { sink: event.layers.length, sinkFrom: event.layers[0] ?? 0 });
    },
    draw(scene, state) {
      const { piece, pit } = state;
      const ghost = piece ? cellsOf(landed(pit, piece)) : [];
      aim(scene, state);
      const danger =
        !state.lesson && stackHeight(pit) >= warningHeight(pit) && state.setup.options.calm === 'off'
          ? 0.5 + 0.5 * pulse(scene, 1100)
          : 0;
      walls.show(pit, ghost, piece ? SOLID_COLOURS[piece.solid] : WHITE, danger);
      drawStack(scene, state);
      if (piece) drawPiece(scene, state, piece, ghost);
      drawQueue(state);
      for (const blocks of [solid, glass, xray]) blocks.flush();
      scene.show(world, viewpoint);
    },
    placeOf: (cell) => project(viewpoint, cell),
  };
}
