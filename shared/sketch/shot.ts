import { distance, type Vec } from '../geometry.ts';
import { quantile } from '../statistics.ts';
import { refineCorners } from './edges.ts';
import { LOOSE, type MarkerSet, SHEET } from './markers.ts';
import { aruco, cv, fromMat, type Mat, type Own, reduced, square, toMat, withOwned } from './opencv.ts';
import { type Grey, type Picture, shrink, toGrey } from './picture.ts';
import { SketchError } from './problem.ts';

export interface Sighting {
  id: number;
  /** In pixels. */
  corners: readonly Vec[];
}

export interface Shot {
  set: MarkerSet;
  sightings: readonly Sighting[];
  /** The picture divided by its lighting, so that bare paper is 255 everywhere. */
  even: Grey;
  /** How bright bare paper is in each place, at a lower resolution. */
  light: Grey;
  usualLight: number;
}

const MIN_MARKERS = 3;
/** Markers are looked for at about this size first, which is quicker. */
const SEARCH_SIDE_PX = 1400;
/** Past this, a pen's line fades into the paper. */
const MAX_BLUR_CELLS = 0.6;
/** In marker sides. What is dark and narrower than this is ink, and what is wider is shadow. */
const WIDEST_STROKE = 0.45;
/** Of the usual light. No shadow is taken to be darker, so that filled areas stay ink. */
const DARKEST_SHADOW = 0.36;
const LIGHT_STEP_PX = 4;

export const sidePx = ({ corners }: Sighting): number =>
  corners.reduce((sum, corner, index) => sum + distance(corner, corners.at(index - 1) as Vec), 0) / 4;

function detect(own: Own, image: Mat, factor: number): Sighting[] {
  const small = own(reduced(image, factor));
  const dictionary = own(aruco.getPredefinedDictionary(aruco.DICT_5X5_50));
  const parameters = own(new aruco.aruco_DetectorParameters());
  Object.assign(parameters, {
    adaptiveThreshWinSizeMin: 13,
    adaptiveThreshWinSizeMax: 43,
    adaptiveThreshWinSizeStep: 30,
    // Or the outline of a marker's card would be taken for the same marker, and hide it.
    minMarkerDistanceRate: 0.03,
  });
  const refinement = own(new aruco.aruco_RefineParameters(10, 3, true));
  const detector = own(new aruco.aruco_ArucoDetector(dictionary, parameters, refinement));
  const [quads, ids] = [own(new cv.MatVector()), own(new cv.Mat())];
  detector.detectMarkers(small, quads, ids);
  return [...ids.data32S].map((id, index) => {
    const quad = own(quads.get(index)).data32F;
    const corners = [0, 2, 4, 6].map(
      (at): Vec => [
        (((quad[at] as number) + 0.5) * image.cols) / small.cols - 0.5,
        (((quad[at + 1] as number) + 0.5) * image.rows) / small.rows - 0.5,
      ],
    );
    return { id, corners };
  });
}

/** Whether a picture has contrast but no sharp edge. This tells why no marker was found. */
function isSoft(own: Own, image: Mat): boolean {
  const small = own(reduced(image, Math.max(1, Math.max(image.cols, image.rows) / 640)));
  const steepest = (withinPx: number): number => {
    const steps = own(new cv.Mat());
    cv.morphologyEx(small, steps, cv.MORPH_GRADIENT, own(square(withinPx)));
    return steps.data.reduce((most, step) => Math.max(most, step), 0);
  };
  const contrast = steepest(21);
  return contrast > 50 && steepest(3) < 0.55 * contrast;
}

function evenOut(own: Own, image: Mat, markerPx: number): Omit<Shot, 'set' | 'sightings'> {
  const paper = own(reduced(image, LIGHT_STEP_PX));
  const strokePx = Math.max(3, (WIDEST_STROKE * markerPx) / LIGHT_STEP_PX);
  // Closing wipes out strokes and keeps a shadow's edge. The wider erosion keeps that edge from leaving a dark rim.
  cv.dilate(paper, paper, own(square(strokePx)));
  cv.erode(paper, paper, own(square(strokePx + 2)));
  const usualLight = quantile([...paper.data.filter((_, pixel) => pixel % 97 === 0)], 0.7);
  paper.data.set(paper.data.map((value) => Math.max(value, DARKEST_SHADOW * usualLight)));
  const even = own(new cv.Mat());
  cv.resize(paper, even, image.size(), 0, 0, cv.INTER_LINEAR);
  cv.divide(image, even, even, 255);
  return { even: fromMat(even), light: fromMat(paper), usualLight };
}

/** Finds a picture's markers and takes its lighting out. Without a set, it is the one that shows more markers. */
export function takeShot(picture: Picture, knownSet?: MarkerSet): Shot {
  const grey = toGrey(shrink(picture));
  return withOwned((own) => {
    const image = own(toMat(grey));
    const factor = Math.ceil(Math.max(grey.width, grey.height) / SEARCH_SIDE_PX);
    let found = detect(own, image, factor);
    // Markers this small may have had smaller neighbours that were missed.
    if (factor > 1 && (found.length < MIN_MARKERS || found.some((seen) => sidePx(seen) < 24 * factor))) {
      found = detect(own, image, 1);
    }
    const from = ({ ids }: MarkerSet): Sighting[] => found.filter(({ id }) => ids.includes(id));
    const set = knownSet ?? (from(LOOSE).length > from(SHEET).length ? LOOSE : SHEET);
    const sightings = from(set).map(({ id, corners }) => ({
      id,
      ...refineCorners(grey, refineCorners(grey, corners).corners),
    }));
    if (
      quantile(
        sightings.map(({ blurCells }) => blurCells),
        0.5,
      ) > MAX_BLUR_CELLS
    )
      throw new SketchError('blur');
    if (sightings.length < MIN_MARKERS) throw new SketchError(isSoft(own, image) ? 'blur' : 'few-markers');
    return { set, sightings, ...evenOut(own, image, quantile(sightings.map(sidePx), 0.5)) };
  });
}
