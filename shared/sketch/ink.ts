import { DRAWING_SIZE, type Drawing, MAX_DRAWING_POINTS } from '../game-kit/drawing.ts';
import type { Vec } from '../geometry.ts';
import { areaAround } from './markers.ts';
import { cv, fromMat, type Mat, type Own, square, toMat, withOwned } from './opencv.ts';
import type { Grey } from './picture.ts';
import { SketchError } from './problem.ts';
import { eraseRuling } from './ruling.ts';

/** Paper is 255. A stroke runs on while it is darker than this level, if some of it is darker than the next one. */
const FAINT_INK = 222;
const SURE_INK = 195;
/** Faint ink has a pen's sharp edge, which a narrow shadow lacks: this much brighter paper lies within this share of the mosaic. */
const SHARP = { levels: 20, within: 0.002 };
/** A mark or a hole that is shorter than this share of the mosaic's longer side is a speck. */
const SPECK = 0.012;
/** How far an outline may stray, as a share of the mosaic's longer side. Strokes are thickened by it to stay whole. */
const TOLERANCE = 0.001;

const speckPx = ({ width, height }: Grey): number => SPECK * Math.max(width, height);

function eraseSoft(own: Own, image: Mat, ink: Mat): void {
  const around = own(new cv.Mat());
  cv.dilate(image, around, own(square(2 * Math.round(SHARP.within * Math.max(image.cols, image.rows)))));
  const [levels, brightest, pixels] = [image.data, around.data, ink.data];
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    const level = levels[pixel] as number;
    if (level >= SURE_INK && (brightest[pixel] as number) - level < SHARP.levels) pixels[pixel] = 0;
  }
}

/** Returns a mask that is 255 where an evenly lit mosaic has a stroke, and 0 elsewhere. */
export function findInk(mosaic: Grey): Grey {
  return withOwned((own) => {
    const [image, ink] = [own(toMat(mosaic)), own(new cv.Mat())];
    const [labels, boxes] = [own(new cv.Mat()), own(new cv.Mat())];
    cv.blur(image, image, new cv.Size(3, 3));
    image.data.set(eraseRuling(fromMat(image)).data);
    cv.threshold(image, ink, FAINT_INK, 255, cv.THRESH_BINARY_INV);
    eraseSoft(own, image, ink);
    const count = cv.connectedComponentsWithStats(ink, labels, boxes, own(new cv.Mat()));
    const [marks, levels, stats, pixels] = [labels.data32S, image.data, boxes.data32S, ink.data];
    const surePx = new Uint32Array(count);
    for (let pixel = 0; pixel < marks.length; pixel++) {
      if ((levels[pixel] as number) < SURE_INK) (surePx[marks[pixel] as number] as number)++;
    }
    const isStroke = [...surePx].map((sure, mark) => {
      const [, , width = 0, height = 0] = stats.subarray(5 * mark, 5 * mark + 4);
      return sure >= speckPx(mosaic) && Math.max(width, height) >= speckPx(mosaic);
    });
    for (let pixel = 0; pixel < marks.length; pixel++) if (!isStroke[marks[pixel] as number]) pixels[pixel] = 0;
    return fromMat(ink);
  });
}

function outlinesOf(own: Own, ink: Mat, tolerancePx: number, leastPx: number): Vec[][] {
  const [thick, corners, contours] = [own(new cv.Mat()), own(new cv.Mat()), own(new cv.MatVector())];
  const penPx = 2 * Math.ceil(tolerancePx) + 1;
  cv.dilate(ink, thick, own(cv.getStructuringElement(cv.MORPH_ELLIPSE, new cv.Size(penPx, penPx))));
  cv.findContours(thick, contours, own(new cv.Mat()), cv.RETR_LIST, cv.CHAIN_APPROX_SIMPLE);
  return Array.from({ length: contours.size() }, (_, index) => {
    cv.approxPolyDP(own(contours.get(index)), corners, tolerancePx, true);
    const xy = corners.data32S;
    return Array.from({ length: corners.rows }, (_, at): Vec => [xy[2 * at] as number, xy[2 * at + 1] as number]);
  }).filter((outline) => outline.length >= 3 && Math.max(...areaAround(outline).size) >= leastPx);
}

export interface Tracing {
  outlines: Drawing;
  /** Where the mask's first pixel lies, in the outlines' units. */
  origin: Vec;
  unitsPerPx: number;
}

/** Scales the outlines to be as large as fits, centres them, and stands them on the bottom edge. */
function fitted(outlines: Drawing): Tracing {
  const { at, size } = areaAround(outlines.flat());
  const zoom = Math.min(DRAWING_SIZE[0] / size[0], DRAWING_SIZE[1] / size[1]);
  const origin: Vec = [DRAWING_SIZE[0] / 2 - (at[0] + size[0] / 2) * zoom, DRAWING_SIZE[1] - (at[1] + size[1]) * zoom];
  const place = ([x, y]: Vec): Vec => [
    Math.abs(Math.round(origin[0] + x * zoom)),
    Math.abs(Math.round(origin[1] + y * zoom)),
  ];
  return { outlines: outlines.map((outline) => outline.map(place)), origin, unitsPerPx: zoom };
}

/** A drawing with too much detail is traced with a thicker pen, until it has few enough points. */
export function traceInk(ink: Grey, tolerance: number = TOLERANCE): Tracing {
  for (let tolerancePx = tolerance * Math.max(ink.width, ink.height); ; tolerancePx *= 1.5) {
    const outlines = withOwned((own) => outlinesOf(own, own(toMat(ink)), tolerancePx, speckPx(ink) / 2));
    if (outlines.length === 0) throw new SketchError('no-ink');
    if (outlines.flat().length <= MAX_DRAWING_POINTS) return fitted(outlines);
  }
}
