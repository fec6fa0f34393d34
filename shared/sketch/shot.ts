import { distance, type Vec } from '../geometry.ts';
import { quantile } from '../statistics.ts';
import { refineCorners } from './edges.ts';
import { type EvenPicture, evenOut, withoutGlare } from './lighting.ts';
import { areaAround, LOOSE, type MarkerSet, SHEET } from './markers.ts';
import { aruco, cv, type Mat, type Own, reduced, square, toMat, withOwned } from './opencv.ts';
import { channelOf, type Picture, shrink } from './picture.ts';
import { SketchError } from './problem.ts';

export interface Sighting {
  id: number;
  /** The marker's corners, in pixels. */
  corners: readonly Vec[];
}

export interface Shot extends EvenPicture {
  set: MarkerSet;
  sightings: readonly Sighting[];
}

/** Markers are looked for in this channel, which is bright under any lamp. */
const GREEN = 1;
export const MIN_MARKERS = 3;
/** Markers are looked for at about this size first, which is quicker. */
const SEARCH_SIDE_PX = 1400;
/** The most blur that a shot may have, in marker cells. With more, a pen's line fades into the paper. */
const MAX_BLUR_CELLS = 0.6;

export const sidePx = ({ corners }: Sighting): number =>
  corners.reduce((sum, corner, index) => sum + distance(corner, corners.at(index - 1) as Vec), 0) / 4;

export const within = <T extends { id: number }>({ ids }: MarkerSet, found: readonly T[]): T[] =>
  found.filter(({ id }) => ids.includes(id));

/** The set that most of these markers belong to. */
export const setOf = (found: readonly { id: number }[]): MarkerSet =>
  within(LOOSE, found).length > within(SHEET, found).length ? LOOSE : SHEET;

/** How many of a marker's cells may be misread, and settings of OpenCV's detector. */
export interface Reading {
  wrongCells: number;
  settings: Record<string, number>;
}

export const STRICT: Reading = { wrongCells: 1, settings: {} };
/** This reads markers that a steady turn has blurred. */
export const FORGIVING: Reading = { wrongCells: 3, settings: {} };
/** This reads markers that a quick turn has blurred. It also misreads some, and may take a card's edge for its marker. */
export const LENIENT: Reading = {
  wrongCells: 6,
  settings: { maxErroneousBitsInBorderRate: 0.6, polygonalApproxAccuracyRate: 0.06 },
};

function detect(own: Own, image: Mat, factor: number, { wrongCells, settings }: Reading = STRICT): Sighting[] {
  const small = own(reduced(image, factor));
  const dictionary = own(aruco.getPredefinedDictionary(aruco.DICT_5X5_50));
  dictionary.maxCorrectionBits = wrongCells;
  const parameters = own(new aruco.aruco_DetectorParameters());
  Object.assign(parameters, {
    adaptiveThreshWinSizeMin: 13,
    adaptiveThreshWinSizeMax: 43,
    adaptiveThreshWinSizeStep: 30,
    // With the default, the outline of a marker's card would be taken for the same marker, and hide it.
    minMarkerDistanceRate: 0.03,
    errorCorrectionRate: 1,
    ...settings,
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

/** The markers in a picture from a video, with rough corners. */
export function findMarkers({ width, height, data }: Picture, reading: Reading): Sighting[] {
  return withOwned((own) => {
    const image = own(cv.matFromArray(height, width, cv.CV_8UC4, data));
    cv.cvtColor(image, image, cv.COLOR_RGBA2GRAY);
    return detect(own, image, 1, reading);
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

/** Finds a picture's markers and takes its lighting out. Without a set, it is the one that shows more markers. */
export function takeShot(picture: Picture, knownSet?: MarkerSet): Shot {
  const shrunk = shrink(picture);
  const grey = channelOf(shrunk, GREEN);
  return withOwned((own) => {
    const image = own(toMat(grey));
    const factor = Math.ceil(Math.max(grey.width, grey.height) / SEARCH_SIDE_PX);
    let found = detect(own, image, factor);
    // Markers this small may have had smaller neighbours that were missed.
    if (factor > 1 && (found.length < MIN_MARKERS || found.some((seen) => sidePx(seen) < 24 * factor))) {
      found = detect(own, image, 1);
    }
    if (found.length > 0) {
      const inGlare = detect(own, withoutGlare(own, image, quantile(found.map(sidePx), 0.5)), factor);
      found.push(...inGlare.filter(({ id }) => !found.some((seen) => seen.id === id)));
    }
    const set = knownSet ?? setOf(found);
    const sightings = within(set, found).map(({ id, corners }) => ({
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
    const area = areaAround(sightings.flatMap(({ corners }) => corners));
    return { set, sightings, ...evenOut(shrunk, quantile(sightings.map(sidePx), 0.5), area) };
  });
}
