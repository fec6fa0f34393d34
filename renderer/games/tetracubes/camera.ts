// Where the pit is seen from, so that its picture fills its place in the layout.
import { MathUtils, Vector3 } from 'three';
import { QUARTER_TURN, sheetBounds, type Vec } from '../../../shared/game-kit/index.ts';
import { layoutOf } from '../../../shared/games/tetracubes/layout.ts';
import { type Camera, seatingOf, type Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import { turnTowards, type Viewpoint } from '../../game-kit/index.ts';

/** The eye is this many of the picture's heights away from it. */
const FOCUS = 2.4;
/** The view is turned by this angle, because from straight ahead each cube would hide the one behind it. */
const ASKEW = 0.3;
const OVERHEAD = QUARTER_TURN - 0.001;
/** A new piece reaches this many cells above the brim. */
const ABOVE_BRIM = 1.5;
/** The picture is at least this many of the pit's sides wide, which holds its diagonal. */
const WIDTH = 1.45;

export type Angles = Pick<Camera, 'yaw' | 'pitch'>;

export const anglesOf = ({ yaw, pitch, isOverhead }: Camera): Angles =>
  isOverhead ? { yaw, pitch: OVERHEAD } : { yaw: yaw + ASKEW, pitch };

export function viewpointOf(state: Tetracubes, { yaw, pitch } = anglesOf(state.camera)): Viewpoint {
  const { picture } = layoutOf(state);
  const bounds = sheetBounds(seatingOf(state));
  const { side, depth } = state.pit;
  const top = depth + ABOVE_BRIM;
  const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
  const cellsHigh = (top * cos + side * (1 + 0.25 * cos) * sin) * (1.02 + 0.12 * sin ** 4);
  const cellSize = Math.min(picture.size[1] / cellsHigh, picture.size[0] / (WIDTH * side));
  const focalLength = FOCUS * picture.size[1];
  const middle = new Vector3((side - 1) / 2, top / 2 - 0.9, (side - 1) / 2);
  const reach = focalLength / cellSize + (top / 2) * sin ** 4;
  const eye = new Vector3().setFromSphericalCoords(reach, QUARTER_TURN - pitch, yaw).add(middle);
  // The viewport covers the whole table, as the coming pieces are drawn in it too.
  const size: Vec = [bounds.size[0], bounds.size[1] + 2 * Math.abs(picture.at[1] - bounds.at[1])];
  return {
    eye: eye.toArray(),
    turn: turnTowards(eye, middle),
    fovDeg: MathUtils.radToDeg(2 * Math.atan(size[1] / 2 / focalLength)),
    range: [2, 160],
    viewport: { at: picture.at, angle: 0, size },
  };
}
