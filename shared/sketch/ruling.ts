// Finds the printed lines of ruled or squared paper in a mosaic, and erases them from under the drawing.
import { QUARTER_TURN, rotate, type Vec } from '../geometry.ts';
import { between, createRandom } from '../random.ts';
import { quantile } from '../statistics.ts';
import { cv, square, toMat, withOwned } from './opencv.ts';
import { type Grey, sample } from './picture.ts';

// Lengths are in the pixels of a mosaic, whose longer side is fixed. Darkness is 0 for paper and 255 for black.

/** A line is taken to be straight for this far. Over more, a lens or a curled page bends it. */
const STRIP_PX = 64;
const SAMPLES_IN_STRIP = 13;
/** How far a line may lie from its strip's usual row. */
const WANDER_PX = 2;
/** Printed lines are thin: they are back at the paper's level this far from their middle. */
const LINE = { reachPx: 7, palest: 12 };
/** The gaps of a ruling differ by no more than this share. */
const UNEVENNESS = 0.12;
/** A ruling is at least this many lines, side by side for this far. Dark ones may be drawn, so they need to be more. */
const RULINGS = [
  { darkest: 110, lines: 6, lengthPx: 450 },
  { darkest: 200, lines: 10, lengthPx: 900 },
];
/** The share of the ruling that sets how dark it is. It takes in the bold lines of graph paper. */
const RULING_SHARE = 0.87;
/** A margin crosses this share of the ruling, and is at most this many times as dark. */
const MARGIN = { span: 0.95, darkness: 2.5 };
/** What is this many times as dark as the ruling, and this much more for noise, is ink. */
const INK_FROM = { factor: 1.2, noise: 10 };
/** A wide stroke ends where it has faded to this share of its darkness. */
const STROKE_EDGE = 0.6;
const ANGLE_SEARCH = { points: 20_000, steps: 720, binPx: 3 };

/** The picture cut into strips across a direction. Each has a row for every line that could run in that direction. */
interface Strips {
  along: Vec;
  /** From the picture's middle to the edge of the strips, either way. */
  radiusPx: number;
  /** For each strip and row, the darkness that lasts through the strip. Strokes that cross it leave no trace. */
  rows: Uint8Array[];
}

/** One printed line in one strip. */
interface Line {
  row: number;
  darkness: number;
  widthPx: number;
}

const radiusOf = ({ width, height }: Grey): number => Math.ceil(Math.hypot(width, height) / 2);
const median = (values: number[]): number => quantile(values, 0.5);

/** The direction in which the most marks line up, by a Hough transform of some of them. */
function mainAngle(darkness: Grey): number {
  const { width, height, data } = darkness;
  const random = createRandom(1);
  const points: Vec[] = [];
  for (let tries = 0; tries < data.length / 8 && points.length < ANGLE_SEARCH.points; tries++) {
    const [x, y] = [between(random, 0, width), between(random, 0, height)];
    if (sample(darkness, x, y) > 2 * LINE.palest) points.push([x - width / 2, y - height / 2]);
  }
  const radiusPx = radiusOf(darkness);
  const sharpness = Array.from({ length: ANGLE_SEARCH.steps }, (_, step) => {
    const [acrossX, acrossY] = rotate([0, 1], (Math.PI * step) / ANGLE_SEARCH.steps);
    const bins = new Int32Array(Math.ceil((2 * radiusPx) / ANGLE_SEARCH.binPx));
    for (const point of points)
      (bins[((point[0] * acrossX + point[1] * acrossY + radiusPx) / ANGLE_SEARCH.binPx) | 0] as number)++;
    return bins.reduce((sum, count, bin) => sum + (count - (bins[bin + 2] ?? 0)) ** 2, 0);
  });
  return (Math.PI * sharpness.indexOf(Math.max(...sharpness))) / ANGLE_SEARCH.steps;
}

function cutStrips(darkness: Grey, angle: number): Strips {
  const { width, height } = darkness;
  const [along, radiusPx] = [rotate([1, 0], angle), radiusOf(darkness)];
  const samples = new Uint8Array(SAMPLES_IN_STRIP);
  const rows = Array.from({ length: Math.ceil((2 * radiusPx) / STRIP_PX) }, (_, strip) =>
    new Uint8Array(2 * radiusPx).map((_, row) => {
      for (let index = 0; index < samples.length; index++) {
        const u = (strip + (index + 0.5) / samples.length) * STRIP_PX - radiusPx;
        const x = width / 2 + u * along[0] - (row - radiusPx) * along[1];
        const y = height / 2 + u * along[1] + (row - radiusPx) * along[0];
        samples[index] = x < 0 || y < 0 || x > width || y > height ? 0 : sample(darkness, x, y);
      }
      return samples.sort()[samples.length >> 1] as number;
    }),
  );
  return { along, radiusPx, rows };
}

function thinLines(rows: Uint8Array): Line[] {
  const lines: Line[] = [];
  for (let row = LINE.reachPx; row < rows.length - LINE.reachPx; row++) {
    const darkness = rows[row] as number;
    if (darkness < LINE.palest) continue;
    const around = rows.subarray(row - LINE.reachPx, row + LINE.reachPx + 1);
    const paper = Math.max(Math.min(...around.subarray(0, LINE.reachPx)), Math.min(...around.subarray(LINE.reachPx)));
    const isPeak = around.indexOf(Math.max(...around)) === LINE.reachPx;
    if (isPeak && darkness - paper >= Math.max(LINE.palest, darkness / 2))
      lines.push({ row, darkness, widthPx: around.filter((value) => 2 * value > darkness + paper).length });
  }
  return lines;
}

/** Those of a strip's lines that are evenly spaced, if most are. */
function evenlySpaced(lines: Line[]): Line[] {
  const gaps = lines.slice(1).map(({ row }, index) => row - (lines[index] as Line).row);
  const usual = median(gaps);
  const isUsual = (gap = 0): boolean => Math.abs(gap - usual) <= 1 + UNEVENNESS * usual;
  if (gaps.filter(isUsual).length < gaps.length / 2) return [];
  return lines.filter((_, index) => isUsual(gaps[index - 1]) || isUsual(gaps[index]));
}

/** The ruling that runs along the strips' direction, if there is one. */
function rulingIn({ rows }: Strips): { darkness: number; widthPx: number; spanPx: number } | null {
  const found = rows.map((strip) => evenlySpaced(thinLines(strip)));
  const ruled = RULINGS.map(({ darkest, lines, lengthPx }) => {
    const strips = found.filter((one) => one.length >= lines && median(one.map(({ darkness }) => darkness)) <= darkest);
    return strips.length * STRIP_PX >= lengthPx ? strips : null;
  }).findLast(Boolean);
  if (!ruled) return null;
  const [darknesses, widths] = [
    ruled.flat().map(({ darkness }) => darkness),
    ruled.flat().map(({ widthPx }) => widthPx),
  ];
  return {
    darkness: quantile(darknesses, RULING_SHARE),
    widthPx: quantile(widths, RULING_SHARE),
    spanPx: median(ruled.map((lines) => (lines.at(-1) as Line).row - (lines[0] as Line).row)),
  };
}

const darkestNear = (rows: Uint8Array | undefined, row: number, reachPx: number): number =>
  rows ? Math.max(...rows.subarray(Math.max(0, row - reachPx), row + reachPx + 1)) : 0;

/** Tells for a pixel, counted from the middle, how dark the straight line through it is, up to its row's limit. */
function printedIn(
  { along, radiusPx, rows }: Strips,
  limitOf: (row: number) => number,
): (x: number, y: number) => number {
  const limits = Array.from({ length: 2 * radiusPx }, (_, row) => limitOf(row));
  const widened = rows.map((strip) =>
    strip.map((_, row) => Math.min(darkestNear(strip, row, WANDER_PX), limits[row] as number)),
  );
  return (x, y) => {
    const strip = Math.floor((x * along[0] + y * along[1] + radiusPx) / STRIP_PX);
    const row = Math.round(y * along[0] - x * along[1] + radiusPx);
    // A line's end may fill too little of its strip to show there.
    return Math.max(widened[strip - 1]?.[row] ?? 0, widened[strip]?.[row] ?? 0, widened[strip + 1]?.[row] ?? 0);
  };
}

/** Only the marks that are at least this wide, without the pale wedges where a line runs into a dark stroke. */
function widerThan(darkness: Grey, widthPx: number): Uint8Array {
  return withOwned((own) => {
    const [image, pen] = [own(toMat(darkness)), own(square(widthPx))];
    const [opened, nearby] = [own(new cv.Mat()), own(new cv.Mat())];
    cv.morphologyEx(image, opened, cv.MORPH_OPEN, pen);
    cv.dilate(opened, nearby, own(square(2 * widthPx)));
    const darkest = nearby.data;
    return opened.data.map((value, pixel) => (value > STROKE_EDGE * (darkest[pixel] as number) ? value : 0));
  });
}

/** The mosaic as it would be on blank paper. A stroke along a printed line stays if it is darker or wider than that. */
export function eraseRuling(mosaic: Grey): Grey {
  const { width, height } = mosaic;
  const darkness = { width, height, data: mosaic.data.map((value) => 255 - value) };
  const angle = mainAngle(darkness);
  const lengthwise = cutStrips(darkness, angle);
  const ruling = rulingIn(lengthwise);
  if (!ruling) return mosaic;
  const crosswise = cutStrips(darkness, angle + QUARTER_TURN);
  const squares = rulingIn(crosswise);
  const isMargin = (row: number): boolean =>
    crosswise.rows.filter((strip) => darkestNear(strip, row, LINE.reachPx) > 2 * LINE.palest).length >=
    Math.floor((MARGIN.span * ruling.spanPx) / STRIP_PX);
  const printedAlong = printedIn(lengthwise, () => ruling.darkness);
  const printedAcross = printedIn(
    crosswise,
    (row) => squares?.darkness ?? (isMargin(row) ? MARGIN.darkness * ruling.darkness : 0),
  );
  const wide = widerThan(darkness, ruling.widthPx + 3);
  const data = darkness.data.map((value, pixel) => {
    if (value < LINE.palest) return 255 - value;
    const [x, y] = [(pixel % width) - width / 2, Math.floor(pixel / width) - height / 2];
    const isInk = value > INK_FROM.factor * (printedAlong(x, y) + printedAcross(x, y)) + INK_FROM.noise;
    return 255 - (isInk ? value : (wide[pixel] as number));
  });
  return { width, height, data };
}
