// Where the camera might be, going by the markers alone.
import { Matrix } from 'ml-matrix';
import { centroid, distance, type Vec } from '../../geometry.ts';
import { project } from '../homography.ts';
import { fitHomography } from '../opencv.ts';
import type { Picture } from '../picture.ts';
import { findMarkers, LENIENT, type Sighting, sidePx } from '../shot.ts';
import { AXES, camerasFor, middleOf, NO_CHANGE, ZOOM } from './camera.ts';
import { type Belief, fitCamera, type Measurement } from './fit.ts';

/** How far a guess may be from the true camera, as the standard deviations of a change. */
const GUESS = [0.3, 0.3, 0.3, 300, 300, 300, 0.1, 0.01, 0.01];
/** A phone's main camera has about this focal length, as a share of the picture's longer side. */
const USUAL_FOCAL = 0.8;
/** The focal length may have changed by this share while the board was lost. */
const REFOCUS = 0.01;
const PIN = { doubtPx: 2, slacksPx: [50, 10, 3] };
/** Two markers belong together if one homography puts all their corners this near, in marker sides. */
const MAX_MISFIT = 0.2;

/**
 * Blurred markers are read leniently, so some are misread. The largest group that fits together counts.
 * Of the `earlier` camera only the lens is kept.
 */
export function guessesFromMarkers(picture: Picture, corners: ReadonlyMap<number, Vec[]>, earlier?: Belief): Belief[] {
  function fitOf(group: readonly Sighting[]) {
    const places = group.flatMap(({ id }) => corners.get(id) as Vec[]);
    const pixels = group.flatMap((sighting) => sighting.corners);
    const h = fitHomography(places, pixels);
    const slackPx = MAX_MISFIT * Math.max(...group.map(sidePx));
    const fits = h && places.every((at, index) => distance(project(h, ...at), pixels[index] as Vec) < slackPx);
    return fits ? { h, places, pixels } : undefined;
  }
  const sightings = findMarkers(picture, LENIENT).filter(({ id }) => corners.has(id));
  const groups = sightings.map((first) => [first]);
  for (const group of groups) {
    for (const next of sightings) if (next !== group[0] && fitOf([...group, next])) group.push(next);
  }
  const [largest] = groups.sort((a, b) => b.length - a.length);
  const fit = largest && fitOf(largest);
  if (!fit) return [];
  const pins = fit.places.flatMap((at, index) =>
    AXES.map((way): Measurement => ({ at, pixel: fit.pixels[index] as Vec, way, hits: [0], doubtPx: PIN.doubtPx })),
  );
  const focalPx = earlier?.camera.focalPx ?? USUAL_FOCAL * Math.max(picture.width, picture.height);
  const covariance = Matrix.diag(GUESS.map((deviation) => deviation ** 2));
  if (earlier) covariance.set(ZOOM, ZOOM, earlier.covariance.get(ZOOM, ZOOM) + REFOCUS ** 2);
  return camerasFor(fit.h, centroid(fit.places), focalPx, middleOf(picture)).map((camera) =>
    fitCamera({ camera, covariance }, pins, NO_CHANGE, PIN.slacksPx),
  );
}
