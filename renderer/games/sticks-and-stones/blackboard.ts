// Paints the blackboard with the land chalked on it, for the table and for a phone's flat view.
import { between, createRandom, DRAWING_SIZE, type Drawing } from '../../../shared/game-kit/index.ts';
import type { Sticks } from '../../../shared/games/sticks-and-stones/state.ts';
import { CHALK, GRASS, SLATE } from './chalk.ts';

export type Field = Pick<Sticks, 'wing' | 'top'>;
type Pen = OffscreenCanvasRenderingContext2D;

const [WIDTH, DEPTH] = DRAWING_SIZE;
const HATCH_GAP = 9;
/** The sun keeps clear of the badge at the field's side. */
const SUN_INSET = 70;
const CLOUD_INSET = 90;
const SUN =
  'M846 78a30 30 0 1 0 .1 0M846 62v-16M892 108h16M800 108h-16M879 75l11-11M813 75l-11-11M879 141l11 11M813 141l-11 11M846 154v16';
const CLOUDS = [
  [-130, 250, 0.8],
  [230, 160, 1],
  [430, 190, 0.7],
  [620, 160, 0.85],
  [1140, 260, 0.9],
  [520, -210, 1.3],
  [450, -560, 1],
  [570, -860, 1.4],
  [430, -1180, 1.1],
  [160, -1440, 1.2],
] as const;
const CLOUD = 'M-60 20c-26 0-24-34 2-32 2-28 44-32 54-8 16-16 48-6 44 14 26-2 28 26 4 26z';

export const pathOf = (drawing: Drawing): Path2D => new Path2D(drawing.map((ring) => `M${ring.join('L')}z`).join(''));

/** A canvas for a whole field, with this many pixels to the unit. */
export const createBlackboard = ({ wing, top }: Field, sharpness: number): OffscreenCanvas =>
  new OffscreenCanvas((WIDTH + 2 * wing) * sharpness, (DEPTH - top) * sharpness);

function draw(pen: Pen, path: Path2D, colour: string, width: number, alpha: number): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha }).stroke(path);
}

/** Paints on an empty canvas, and keeps the hatching and the grass inside the land. */
function paintLand(pen: Pen, outline: Path2D, { wing, top }: Field): void {
  const random = createRandom(1);
  const height = DEPTH - top;
  Object.assign(pen, { fillStyle: '#33362a', globalAlpha: 1 }).fill(outline, 'evenodd');
  pen.save();
  // A clip would be worked out anew for each line, which takes seconds for a detailed drawing.
  pen.globalCompositeOperation = 'source-atop';
  for (let x = -height - wing; x < WIDTH + wing; x += HATCH_GAP) {
    const hatch = new Path2D(
      `M${x + between(random, -2, 2)} ${DEPTH}q${height / 2 + between(random, -9, 9)} ${-height / 2} ${height} ${-height}`,
    );
    draw(pen, hatch, '#e8b87a', between(random, 1.2, 2.6), between(random, 0.25, 0.6));
  }
  pen.translate(0, 5);
  draw(pen, outline, GRASS, 13, 0.75);
  pen.restore();
}

/** Each stroke goes behind what is on the canvas already, so the slate comes last. */
function paintSkyBehind(pen: Pen, { wing, top }: Field): void {
  const random = createRandom(1);
  const height = DEPTH - top;
  pen.save();
  pen.globalCompositeOperation = 'destination-over';
  for (const [x, y, size] of CLOUDS.filter((cloud) => cloud[1] > top + CLOUD_INSET)) {
    const cloud = new Path2D();
    cloud.addPath(new Path2D(CLOUD), new DOMMatrix([size, 0, 0, size, x, y]));
    draw(pen, cloud, CHALK, 2.5, 0.25);
  }
  pen.save();
  pen.translate(wing - SUN_INSET, top);
  draw(pen, new Path2D(SUN), '#ffe58a', 3, 0.5);
  pen.restore();
  // Faint smears make the slate look as if it had been wiped.
  for (let wipe = 0; wipe < (14 * height) / DEPTH; wipe++) {
    const smear = new Path2D(
      `M${between(random, -100 - wing, WIDTH + wing)} ${between(random, top, DEPTH)}q150 -90 ${between(random, 200, 400)} ${between(random, -60, 60)}`,
    );
    draw(pen, smear, CHALK, 90, 0.013);
  }
  Object.assign(pen, { fillStyle: SLATE, globalAlpha: 1 }).fillRect(-wing, top, WIDTH + 2 * wing, height);
  pen.restore();
}

export function paintBlackboard(pen: Pen, land: Drawing, field: Field): void {
  const { wing, top } = field;
  const sharpness = pen.canvas.width / (WIDTH + 2 * wing);
  const outline = pathOf(land);
  pen.setTransform(sharpness, 0, 0, sharpness, wing * sharpness, -top * sharpness);
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round' }).clearRect(-wing, top, WIDTH + 2 * wing, DEPTH - top);
  paintLand(pen, outline, field);
  paintSkyBehind(pen, field);
  draw(pen, outline, CHALK, 7, 0.15);
  draw(pen, outline, CHALK, 3.2, 1);
}
