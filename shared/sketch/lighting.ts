// Takes the lamp's colour, shadows and glare out of a picture, so that only what is on the paper is left.
import { quantile } from '../statistics.ts';
import type { Area } from './markers.ts';
import { cv, fromMat, type Mat, type Own, reduced, square, toMat, withOwned } from './opencv.ts';
import { channelOf, type Grey, type Picture, sample } from './picture.ts';

export interface EvenPicture {
  /** Bare paper is 255 everywhere, and a pen of any colour is dark. */
  even: Grey;
  /** How bright bare paper is in each place, at a lower resolution. */
  light: Grey;
  usualLight: number;
}

/** A dark mark that is narrower than this many marker sides is ink, and a wider one is shadow. */
const WIDEST_STROKE = 0.45;
/** No shadow is taken to be darker than this share of the usual light, so that filled areas stay ink. */
const DARKEST_SHADOW = 0.4;
/** A colour that the lamp has less of than this share of its brightest counts for less, as it is noisier. */
const DIMMEST_COLOUR = 0.8;
/** Noise makes bare paper no darker than this share of its usual level. */
const DARKEST_NOISE = 0.9;
/** Fewer levels than this between dark and bright are not stretched any further, lest noise become marks. */
const LEAST_RANGE = 80;
const LIGHT_STEP_PX = 4;
const USUAL_SAMPLES_ACROSS = 32;

/** The paper's usual level within an area of the picture. Outside the markers there may be mostly wall. */
function usualOf(paper: Mat, { at, size }: Area): number {
  const grey = { width: paper.cols, height: paper.rows, data: paper.data };
  const placeOn = (axis: 0 | 1, step: number): number =>
    (at[axis] + (size[axis] * (step + 0.5)) / USUAL_SAMPLES_ACROSS) / LIGHT_STEP_PX;
  const levels = Array.from({ length: USUAL_SAMPLES_ACROSS ** 2 }, (_, index) =>
    sample(grey, placeOn(0, index % USUAL_SAMPLES_ACROSS), placeOn(1, Math.floor(index / USUAL_SAMPLES_ACROSS))),
  );
  return quantile(levels, 0.7);
}

/** What one colour of the picture would be without any ink, at a lower resolution. */
function barePaper(own: Own, image: Mat, markerPx: number, area: Area, darkestShare: number): Mat {
  const paper = own(reduced(image, LIGHT_STEP_PX));
  const strokePx = Math.max(3, (WIDEST_STROKE * markerPx) / LIGHT_STEP_PX);
  // A line can be brighter than the paper in one colour, as blue ruling is on a yellow pad.
  cv.medianBlur(paper, paper, 5);
  // Closing wipes out strokes and keeps a shadow's edge. The wider erosion keeps that edge from leaving a dark rim.
  cv.dilate(paper, paper, own(square(strokePx)));
  cv.erode(paper, paper, own(square(strokePx + 2)));
  const darkest = darkestShare * usualOf(paper, area);
  paper.data.set(paper.data.map((value) => Math.max(value, darkest)));
  return paper;
}

/**
 * Glare lifts a marker's black on one side above what counts as black for the whole marker. This stretches each part
 * of a picture between the darkest and the brightest levels within about a marker's side of it.
 */
export function withoutGlare(own: Own, image: Mat, markerPx: number): Mat {
  const small = own(reduced(image, LIGHT_STEP_PX));
  const window = own(square(Math.max(3, markerPx / LIGHT_STEP_PX)));
  const [white, range, result] = [own(new cv.Mat()), own(new cv.Mat()), own(new cv.Mat())];
  cv.morphologyEx(small, white, cv.MORPH_CLOSE, window);
  cv.morphologyEx(small, range, cv.MORPH_OPEN, window);
  cv.subtract(white, range, range);
  range.data.set(range.data.map((levels) => Math.max(levels, LEAST_RANGE)));
  for (const map of [white, range]) cv.resize(map, map, image.size(), 0, 0, cv.INTER_LINEAR);
  cv.subtract(white, image, result);
  cv.divide(result, range, result, 255);
  cv.bitwise_not(result, result);
  return result;
}

/**
 * Compares red, green and blue each with the paper round it, and keeps the one that the ink darkens most.
 * Blue ink under a warm lamp has as much blue as the paper, and shows only in red. `area` is the pixels round the markers.
 */
export function evenOut(picture: Picture, markerPx: number, area: Area): EvenPicture {
  return withOwned((own) => {
    const colours = [0, 1, 2].map((channel) => {
      const image = own(toMat(channelOf(picture, channel)));
      return { image, paper: barePaper(own, image, markerPx, area, DARKEST_SHADOW) };
    });
    const size = new cv.Size(picture.width, picture.height);
    const [light, large] = [own(new cv.Mat()), own(new cv.Mat())];
    for (const { paper } of colours) cv.max(light.empty() ? paper : light, paper, light);
    const usualLight = usualOf(light, area);
    const darkness = own(cv.Mat.zeros(size, cv.CV_8UC1));
    for (const { image, paper } of colours) {
      cv.resize(paper, large, size, 0, 0, cv.INTER_LINEAR);
      cv.subtract(large, image, image);
      cv.divide(image, large, image, 255 * Math.min(1, usualOf(paper, area) / (DIMMEST_COLOUR * usualLight)));
      cv.max(darkness, image, darkness);
    }
    const even = own(new cv.Mat());
    cv.bitwise_not(darkness, even);
    // The darkest of three noisy colours makes bare paper a little grey, so that is divided out too.
    cv.resize(barePaper(own, even, markerPx, area, DARKEST_NOISE), large, size, 0, 0, cv.INTER_LINEAR);
    cv.divide(even, large, even, 255);
    return { even: fromMat(even), light: fromMat(light), usualLight };
  });
}
