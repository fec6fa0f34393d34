// Where else the camera might be than its course says.
import { Matrix } from 'ml-matrix';
import { centroid, distance, type Vec } from '../../geometry.ts';
import { type Homography, project } from '../homography.ts';
import { cornersOf } from '../markers.ts';
import { fitHomography } from '../opencv.ts';
import type { Picture } from '../picture.ts';
import { findMarkers, type Reading, type Sighting, sidePx } from '../shot.ts';
import { AXES, camerasFor, homographyOf, isInView, middleOf, NO_CHANGE, turnedTo, ZOOM } from './camera.ts';
import { type Belief, fitCamera, type Measurement } from './fit.ts';
import type { Lock } from './lock.ts';

/** How far a guess may be from the true camera, as the standard deviations of a change. */
const GUESS = [0.3, 0.3, 0.3, 300, 300, 300, 0.1, 0.01, 0.01];
/** The same for a camera that has only been turned away and back. */
const TURNED = [0.3, 0.3, 0.1, 200, 200, 200, 0.1, 0.01, 0.01];
/** A second smudge may be a marker that is expected this near, as a share of its distance from the first. */
const MAX_SMUDGE_MISS = 0.35;
/** A phone's main camera has about this focal length, as a share of the picture's longer side. */
const USUAL_FOCAL = 0.8;
/** The focal length may have changed by this share while the board was lost. */
const REFOCUS = 0.01;
const PIN = { doubtPx: 4, slacksPx: [50, 10, 3] };
const SMUDGE_SLACKS_PX = [200, ...PIN.slacksPx];
/** Each guess costs several times as much as following the board does. */
const MAX_SMUDGE_GUESSES = 2;
/** A marker needs two pixels for each of its six cells. Anything smaller is a speck that was misread. */
const MIN_SIDE_PX = 12;
/** Two markers belong together if one homography puts all their corners this near, in marker sides. */
const MAX_MISFIT = 0.2;
/** The side of the square in the middle of the ink that a mirrored guess leaves where it is. */
const MIRRORED_MM = 16;

/** Places on the board, their pixels, and a homography between them. */
interface Pins {
  h: Homography;
  places: readonly Vec[];
  pixels: readonly Vec[];
}

const pinsOf = (at: Vec, pixel: Vec): Measurement[] =>
  AXES.map((way) => ({ at, pixel, way, hits: [0], doubtPx: PIN.doubtPx, trust: 1 }));

/** The doubts of a guess, of which that of the lens is less if an `earlier` camera has measured it. */
function covarianceOf(deviations: readonly number[], earlier?: Belief): Matrix {
  const covariance = Matrix.diag(deviations.map((deviation) => deviation ** 2));
  return earlier ? covariance.set(ZOOM, ZOOM, earlier.covariance.get(ZOOM, ZOOM) + REFOCUS ** 2) : covariance;
}

/** Both cameras that fit the pins, each as unsure as those leave it. Of the `earlier` camera only the lens is kept. */
function pinned({ h, places, pixels }: Pins, middle: Vec, earlier?: Belief): Belief[] {
  const pins = places.flatMap((at, index) => pinsOf(at, pixels[index] as Vec));
  const focalPx = earlier?.camera.focalPx ?? USUAL_FOCAL * 2 * Math.max(...middle);
  const covariance = covarianceOf(GUESS, earlier);
  return camerasFor(h, centroid(places), focalPx, middle).map((camera) =>
    fitCamera({ camera, covariance }, pins, NO_CHANGE, PIN.slacksPx),
  );
}

/** Blurred markers may be misread. The largest group that fits together counts. */
export function guessesFromMarkers(
  picture: Picture,
  reading: Reading,
  corners: ReadonlyMap<number, Vec[]>,
  earlier?: Belief,
): Belief[] {
  function fitOf(group: readonly Sighting[]): Pins | undefined {
    const places = group.flatMap(({ id }) => corners.get(id) as Vec[]);
    const pixels = group.flatMap((sighting) => sighting.corners);
    const h = fitHomography(places, pixels);
    const slackPx = MAX_MISFIT * Math.max(...group.map(sidePx));
    const fits = h && places.every((at, index) => distance(project(h, ...at), pixels[index] as Vec) < slackPx);
    return fits ? { h, places, pixels } : undefined;
  }
  const sightings = findMarkers(picture, reading).filter((one) => corners.has(one.id) && sidePx(one) >= MIN_SIDE_PX);
  const groups = sightings.map((first) => [first]);
  for (const group of groups) {
    for (const next of sightings) if (next !== group[0] && fitOf([...group, next])) group.push(next);
  }
  const [largest] = groups.sort((a, b) => b.length - a.length);
  const fit = largest && fitOf(largest);
  return fit ? pinned(fit, middleOf(picture), earlier) : [];
}

/**
 * Takes smudges for the markers whose middles are given, as seen from about where the `earlier` camera stood.
 * Guesses that explain two smudges come first, then those that expect the fewest markers in view, then the least turn.
 */
export function guessesFromSmudges(smudges: readonly Vec[], markers: readonly Vec[], earlier: Belief): Belief[] {
  const ways = smudges.flatMap((smudge, index) =>
    markers.flatMap((marker) => {
      const camera = turnedTo(earlier.camera, marker, smudge);
      const [h, turn] = [homographyOf(camera), camera.turn.angleTo(earlier.camera.turn)];
      const seconds = smudges.slice(index + 1).flatMap((other) => {
        const isNear = (at: Vec): boolean =>
          distance(project(h, ...at), other) < MAX_SMUDGE_MISS * distance(smudge, other);
        return markers.filter(isNear).map((at) => pinsOf(at, other));
      });
      const inView = markers.filter((at) => isInView(camera, at)).length;
      return [...seconds, []].map((second) => ({ camera, turn, inView, pins: [...pinsOf(marker, smudge), ...second] }));
    }),
  );
  return ways
    .sort((a, b) => b.pins.length - a.pins.length || a.inView - b.inView || a.turn - b.turn)
    .slice(0, MAX_SMUDGE_GUESSES)
    .map(({ camera, pins }) =>
      fitCamera({ camera, covariance: covarianceOf(TURNED, earlier) }, pins, NO_CHANGE, SMUDGE_SLACKS_PX),
    );
}

/** A stroke looks much the same whether the board leans one way or the other, so a course can take the wrong one. */
export function mirroredGuess(lock: Lock): Belief {
  const { camera, clear } = lock;
  const h = homographyOf(camera);
  const places = cornersOf({ at: centroid(clear.map(({ at }) => at)), angle: 0 }, MIRRORED_MM);
  const guesses = pinned({ h, places, pixels: places.map((at) => project(h, ...at)) }, camera.middle, lock);
  const turnTo = (guess: Belief): number => guess.camera.turn.angleTo(camera.turn);
  return guesses.reduce((a, b) => (turnTo(a) > turnTo(b) ? a : b));
}
