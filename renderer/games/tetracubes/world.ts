// Builds the pit as a 3D world, and chooses the viewpoint from which it is seen.
import { Group, Quaternion, Vector3 } from 'three';
import { QUARTER_TURN, SHEET, type Vec } from '../../../shared/game-kit/index.ts';
import { type Cell, CUBES, middleOf } from '../../../shared/games/tetracubes/cubes.ts';
import {
  cellAt,
  cellsOf,
  HEIGHT,
  holesOf,
  landed,
  type Piece,
  stackHeight,
} from '../../../shared/games/tetracubes/pit.ts';
import { WARNING_HEIGHT } from '../../../shared/games/tetracubes/play.ts';
import type { CubeEvent, Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import {
  createBlocks,
  DANGER,
  easing,
  GOLD,
  project,
  pulse,
  type Scene,
  turnTowards,
  type Viewpoint,
  type Viewport,
  WHITE,
} from '../../game-kit/index.ts';
import { colourOfCube, SOLID_COLOURS } from './colours.ts';
import { createWalls } from './walls.ts';

const FOV = 28;
/** The view is turned by this angle, because from straight ahead each cube would hide the one behind it. */
const ASKEW = 0.3;
const OVERHEAD = QUARTER_TURN - 0.001;
const VIEWPORT: Viewport = { at: [500, 335], angle: 0, size: SHEET };
const ASPECT = SHEET[0] / SHEET[1];
/** Where each coming piece is shown: x and y from -1 to 1 across the viewport, then the width of its cubes. */
const QUEUE = [
  [-0.74, 0.46, 0.07],
  [-0.84, 0.16, 0.042],
  [-0.64, 0.16, 0.042],
] as const;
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
  const viewpoint: Viewpoint = {
    eye: [0, 0, 0],
    turn: new Quaternion(),
    fovDeg: FOV,
    range: [2, 120],
    viewport: VIEWPORT,
  };
  /** The viewpoint, the piece and the stack as they are drawn. They ease towards the state in every frame. */
  const eased = { yaw: 0, pitch: 0.9, at: new Vector3(), turn: new Quaternion(), sink: 0, sinkFrom: 0, isNew: true };

  function aim(scene: Scene, state: Tetracubes): void {
    const { yaw, pitch, isOverhead } = state.camera;
    const { side } = state.pit;
    const share = easing(scene, 70);
    eased.yaw += (yaw + (isOverhead ? 0 : ASKEW) - eased.yaw) * share;
    eased.pitch += ((isOverhead ? OVERHEAD : pitch) - eased.pitch) * share;
    const top = state.lesson === null ? HEIGHT + 1.5 : 7;
    const [sin, cos] = [Math.sin(eased.pitch), Math.cos(eased.pitch)];
    const seen = (top * cos + side * (1 + 0.25 * cos) * sin) * (1.24 + 0.12 * sin ** 4);
    const middle = new Vector3((side - 1) / 2, top / 2 - 1, (side - 1) / 2);
    const reach = seen / 2 / Math.tan((FOV * Math.PI) / 360) + (top / 2) * sin ** 4;
    const eye = new Vector3().setFromSphericalCoords(reach, QUARTER_TURN - eased.pitch, eased.yaw).add(middle);
    viewpoint.eye = eye.toArray();
    viewpoint.turn = turnTowards(eye, middle);
  }

  function drawStack(scene: Scene, { pit, camera: { isCut } }: Tetracubes): void {
    const holes = isCut ? holesOf(pit) : [];
    const cutAt = holes.at(-1)?.[1] ?? Infinity;
    const top = stackHeight(pit);
    eased.sink *= 1 - easing(scene, 90);
    for (const [index, cube] of pit.cells.entries()) {
      if (!cube) continue;
      const [x, y, z] = cellAt(pit, index);
      const at: Cell = [x, y + (y >= eased.sinkFrom ? eased.sink : 0), z];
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

  function drawQueue({ queue }: Tetracubes): void {
    const half = QUEUE_DEPTH * Math.tan((FOV * Math.PI) / 360);
    for (const [place, [x, y, width]] of QUEUE.entries()) {
      const shape = queue[place];
      if (!shape) continue;
      const centre = new Vector3(x * half * ASPECT, y * half, -QUEUE_DEPTH)
        .applyQuaternion(viewpoint.turn)
        .add(new Vector3(...viewpoint.eye));
      const size = width * half * ASPECT;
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
      if ('layers' in event) Object.assign(eased, { sink: event.layers.length, sinkFrom: event.layers[0] ?? 0 });
    },
    draw(scene, state) {
      const { piece, pit } = state;
      const ghost = piece ? cellsOf(landed(pit, piece)) : [];
      aim(scene, state);
      const danger =
        stackHeight(pit) >= WARNING_HEIGHT && state.setup.options.calm === 'off' ? 0.5 + 0.5 * pulse(scene, 1100) : 0;
      walls.show(pit.side, ghost, piece ? SOLID_COLOURS[piece.solid] : WHITE, danger);
      drawStack(scene, state);
      if (piece) drawPiece(scene, state, piece, ghost);
      drawQueue(state);
      for (const blocks of [solid, glass, xray]) blocks.flush();
      scene.show(world, viewpoint);
    },
    placeOf: (cell) => project(viewpoint, cell),
  };
}
