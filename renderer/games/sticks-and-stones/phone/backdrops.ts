// What lies behind the fighters: the blackboard in the flat view, or else the camera's picture with the land on its ink.
import {
  DRAWING_SIZE,
  type Drawing,
  MAX_DRAWING_POINTS,
  scale,
  sub,
  type Vec,
} from '../../../../shared/game-kit/index.ts';
import { emptyField } from '../../../../shared/games/sticks-and-stones/land.ts';
import { fill, subtract } from '../../../../shared/games/sticks-and-stones/mask.ts';
import { trace } from '../../../../shared/games/sticks-and-stones/outlines.ts';
import type { Sticks } from '../../../../shared/games/sticks-and-stones/state.ts';
import type { SweepProgress } from '../../../game-kit/index.ts';
import { createBlackboard, paintBlackboard } from '../blackboard.ts';
import { GRASS } from '../chalk.ts';
import { addOutline, type Placement, type Projection, projectOutline } from './projection.ts';

type Pen = CanvasRenderingContext2D;

/** A larger blackboard would be sharper, but takes a phone too long to paint after each crater. */
const BLACKBOARD_PIXELS = 2_600_000;
/** A picture of another shape than the screen is cropped by at most this factor, and has bars beyond that. */
const MAX_CROP = 1.5;
const LAND = { fill: '#3fbf4ab0', edge: '#0f4d1c', edgePx: 1.5 };
/** Ink that was blown or rubbed away is painted over, a little wider than it is. */
const RUBBED_MARGIN = 3.5;
export const PAPER = '#d4d5d1';
const SWEEP = { missing: '#2b1f9e', alpha: 0.55, markerPx: 4 };

/** Returns the function that gives the blackboard with a state's land on it. It is painted again when that changes. */
export function createBlackboards(): (state: Sticks) => OffscreenCanvas {
  let last: { state: Sticks; canvas: OffscreenCanvas } | undefined;
  return (state) => {
    if (last?.state.land === state.land) return last.canvas;
    const area = (DRAWING_SIZE[0] + 2 * state.wing) * (DRAWING_SIZE[1] - state.top);
    const canvas = last?.canvas ?? createBlackboard(state, Math.sqrt(BLACKBOARD_PIXELS / area));
    paintBlackboard(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, state.land, state);
    last = { state, canvas };
    return canvas;
  };
}

/** The projection has to be a flat one. */
export function drawBlackboard(
  pen: Pen,
  { toScreen }: Projection,
  { wing, top }: Sticks,
  blackboard: OffscreenCanvas,
): void {
  const corner = toScreen([-wing, top]);
  pen.drawImage(blackboard, ...corner, ...sub(toScreen([DRAWING_SIZE[0] + wing, DRAWING_SIZE[1]]), corner));
}

/** How a picture lies on a canvas of this size. A sweep shows all of it, as any marker in it counts. */
export function placePicture({ width, height }: ImageBitmap, sizePx: Vec, isWhole: boolean): Placement {
  const fits = [sizePx[0] / width, sizePx[1] / height];
  const zoom = Math.min(Math.max(...fits), (isWhole ? 1 : MAX_CROP) * Math.min(...fits));
  return { zoom, offset: scale(sub(sizePx, [width * zoom, height * zoom]), 0.5) };
}

/** The ink on the board that is no longer land. */
function rubbedOut(state: Sticks): Drawing {
  const ink = fill(emptyField(state), state.board?.outlines ?? []);
  return trace(subtract(ink, fill(emptyField(state), state.land)), MAX_DRAWING_POINTS);
}

/** Returns the function that draws the land over the picture. */
export function createLandOverlay(): (pen: Pen, projection: Projection, state: Sticks, zoom: number) => void {
  let known: { land: Drawing; rubbed: Drawing } | undefined;
  return (pen, projection, state, zoom) => {
    if (known?.land !== state.land) known = { land: state.land, rubbed: rubbedOut(state) };
    function draw(drawing: Drawing, fillStyle: string, strokeStyle: string, lineWidth: number): void {
      const path = new Path2D();
      for (const outline of drawing) addOutline(path, projectOutline(projection, outline));
      Object.assign(pen, { fillStyle, strokeStyle, lineWidth }).fill(path, 'evenodd');
      pen.stroke(path);
    }
    draw(known.rubbed, PAPER, PAPER, 2 * RUBBED_MARGIN * zoom);
    draw(state.land, LAND.fill, LAND.edge, LAND.edgePx);
  };
}

/** Shades the parts of the board that the sweep still needs, and frames the markers that it sees. */
export function drawSweep(pen: Pen, { toScreen }: Projection, { missing, markers }: SweepProgress): void {
  const pathOf = (corners: readonly Vec[]): Path2D => addOutline(new Path2D(), corners.map(toScreen));
  for (const { corners, need } of missing)
    Object.assign(pen, { fillStyle: SWEEP.missing, globalAlpha: SWEEP.alpha * need }).fill(pathOf(corners));
  Object.assign(pen, { strokeStyle: GRASS, lineWidth: SWEEP.markerPx, globalAlpha: 1 });
  for (const corners of markers) pen.stroke(pathOf(corners));
}
