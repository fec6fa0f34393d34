// Where the camera might be, going by the markers alone.
import { Matrix } from 'ml-matrix';
import { centroid, distance, type Vec } from '../../geometry.ts';
import { type Homography, project } from '../homography.ts';
import { fitHomography } from '../opencv.ts';
import type { Picture } from '../picture.ts';
import { findMarkers, LENIENT, type Sighting, sidePx } from '../shot.ts';
import { AXES, camerasFor, middleOf, NO_CHANGE } from './camera.ts';
import { type Belief, fitCamera, type Measurement } from './fit.ts';

/** How far a guess may be from the true camera, as the standard deviations of a change. */
const GUESS = Matrix.diag([0.3, 0.3, 0.3, 300, 300, 300, 0.05, 0.01, 0.01].map((deviation) => deviation ** 2));
const PIN = { doubtPx: 2, slacksPx: [50, 10, 3] };
/** Two markers belong together if one homography puts all their corners this near, in marker sides. */
const MAX_MISFIT = 0.2;

/** Both cameras that show a few places at their pixels. Each is as unsure as those places leave it. */
function pinned(h: Homography, places: readonly Vec[], pixels: readonly Vec[], focalPx: number, middle: Vec): Belief[] {
  const pins = places.flatMap((at, index) =>
    AXES.map((way): Measurement => ({ at, pixel: pixels[index] as Vec, way, hits: [0], doubtPx: PIN.doubtPx })),
  );
  return camerasFor(h, centroid(places), focalPx, middle).map((camera) =>
    fitCamera({ camera, covariance: GUESS }, pins, NO_CHANGE, PIN.slacksPx),
  );
}

/** Blurred markers are read leniently, so some are misread. The largest group that fits together counts. */
export function guessesFromMarkers(picture: Picture, corners: ReadonlyMap<number, Vec[]>, focalPx: number): Belief[] {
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
  return fit ? pinned(fit.h, fit.places, fit.pixels, focalPx, middleOf(picture)) : [];
}
