// Follows a board from picture to picture by its ink and its markers' edges. Markers are read only to find it anew.
import { Matrix } from 'ml-matrix';
import type { BoardScan } from '../../game-kit/board.ts';
import { centroid, clamp, scale, sub, type Vec } from '../../geometry.ts';
import { quantile } from '../../statistics.ts';
import { type Homography, invert, project } from '../homography.ts';
import { fitHomography } from '../opencv.ts';
import type { Picture } from '../picture.ts';
import { findMarkers, type Sighting, setOf } from '../shot.ts';
import { type Camera, type Change, camerasFor, changed, homographyOf, moveBetween } from './camera.ts';
import { featuresOf, markerCorners } from './features.ts';
import { type Belief, commonShift, type Fit, fitCamera, missOf } from './fit.ts';
import { type Probe, probe } from './search.ts';

export interface Tracker {
  /** The homography from the drawing's units to the picture's pixels, or null if the board is lost. */
  track(picture: Picture, timeMs: number): Homography | null;
}

const FRAME_MS = 1000 / 30;
/** A phone's main camera has about this focal length, as a share of the picture's longer side. */
const USUAL_FOCAL = 0.8;
/** Standard deviations of a change: how far a camera strays from its course in one frame, and from a first guess. */
const STRAY = [0.008, 0.008, 0.008, 2, 2, 2, 0.002, 0.003, 0.003];
const GUESS = [0.3, 0.3, 0.3, 300, 300, 300, 0.1, 0.004, 0.004];
const NO_CHANGE: Change = STRAY.map(() => 0);
/** The share of a camera's speed that is expected to last for another frame. */
const MOMENTUM = 0.85;
/** A camera's course is followed for at most this many frames, after which it is expected to stand still. */
const COAST_FRAMES = 4;
const EXPOSURE_FRAMES = 0.4;
const ROUGH = { reachPx: 48, maxProbes: 140, slacksPx: [8, 5, 3, 2] };
const FINE = { reachPx: 10, maxProbes: 260, slacksPx: [1.5, 0.5, 0] };
const CORNER_DOUBT_PX = 1;
/** A probe agrees with a fit if it misses by less than this many times its doubt. */
const AGREEMENT = 2.5;
/** A probe whose surroundings differ from the paper's by more than this share is under a hand or in glare. */
const HIDDEN = 0.18;
const MIN_AGREEING = 14;
/** The share of the probes that must agree to keep the board, and to be sure of it without reading any marker. */
const SUPPORT = { keep: 0.55, sure: 0.8 };

interface Lock extends Fit {
  agreeing: number;
  support: number;
}

const spread = (deviations: readonly number[]): Matrix => Matrix.diag(deviations.map((deviation) => deviation ** 2));

/** How many probes agree with a fit, and what share they are of those that could have. */
function judged(fit: Fit, probes: readonly Probe[]): Lock {
  const h = homographyOf(fit.camera);
  const agreeing = new Set(probes.filter((one) => Math.abs(missOf(one, h)) < AGREEMENT * one.doubtPx));
  const paper = quantile(
    [...agreeing].map(({ level }) => level),
    0.5,
  );
  const against = probes
    .filter((one) => !agreeing.has(one))
    .reduce((sum, { level }) => sum + (Math.abs(level / paper - 1) > HIDDEN ? 0.2 : 1), 0);
  return {
    ...fit,
    agreeing: agreeing.size,
    support: agreeing.size < MIN_AGREEING ? 0 : agreeing.size / (agreeing.size + against),
  };
}

const better = (a: Lock | undefined, b: Lock): Lock => (a && a.support * a.agreeing >= b.support * b.agreeing ? a : b);

export function createTracker(scan: BoardScan): Tracker {
  const set = setOf(scan.layout.markers);
  const [features, corners] = [featuresOf(scan, set), markerCorners(scan, set)];
  /** The last picture in which the board was held. `speed` is the camera's move in one frame. */
  let last: { lock: Lock; timeMs: number; speed: Change } | undefined;
  let isLost = true;

  function lockOn(picture: Picture, expected: Belief, blur: Vec): Lock {
    const rough = probe(picture, features, homographyOf(expected.camera), { ...ROUGH, blur });
    const [right, down] = scale(commonShift(rough, ROUGH.reachPx), 1 / expected.camera.focalPx);
    const near = fitCamera(expected, rough, [-down, right, ...NO_CHANGE.slice(2)], ROUGH.slacksPx);
    const fine = probe(picture, features, homographyOf(near.camera), { ...FINE, blur });
    return judged(fitCamera(expected, fine, near.change, FINE.slacksPx), fine);
  }

  function follow(picture: Picture, { lock, speed }: NonNullable<typeof last>, frames: number): Lock {
    const { camera, covariance } = lock;
    const coasted = Math.min(frames, COAST_FRAMES);
    const onward = (times: number): Camera =>
      changed(
        { ...camera, stretch: 0, shear: 0 },
        speed.map((part) => part * times),
      );
    const aimedAt = project(invert(homographyOf(camera)), ...camera.middle);
    const blur = sub(project(homographyOf(onward(EXPOSURE_FRAMES)), ...aimedAt), camera.middle);
    const strayed = spread(STRAY)
      .mul(coasted ** 3)
      .add(covariance);
    return lockOn(picture, { camera: onward(coasted * MOMENTUM ** coasted), covariance: strayed }, blur);
  }

  function findAnew(picture: Picture, middle: Vec): Lock | undefined {
    const sightings = findMarkers(picture, 1).filter(({ id }) => corners.has(id));
    const places = sightings.flatMap(({ id }: Sighting) => corners.get(id) as Vec[]);
    const pixels = sightings.flatMap((sighting) => sighting.corners);
    const h = sightings.length > 0 && fitHomography(places, pixels);
    if (!h) return undefined;
    const pins = places.flatMap((at, index) =>
      (
        [
          [1, 0],
          [0, 1],
        ] as const
      ).map((way): Probe => ({ at, pixel: pixels[index] as Vec, way, hits: [0], doubtPx: CORNER_DOUBT_PX, level: 0 })),
    );
    const focalPx = last?.lock.camera.focalPx ?? USUAL_FOCAL * Math.max(picture.width, picture.height);
    return camerasFor(h, centroid(places), focalPx, middle)
      .map((camera) => fitCamera({ camera, covariance: spread(GUESS) }, pins, NO_CHANGE, [50, 10, 3, 0]))
      .map(({ camera, covariance }) => lockOn(picture, { camera, covariance: spread(STRAY).add(covariance) }, [0, 0]))
      .reduce(better);
  }

  return {
    track(picture, timeMs) {
      const middle: Vec = [(picture.width - 1) / 2, (picture.height - 1) / 2];
      const frames = clamp((timeMs - (last?.timeMs ?? 0)) / FRAME_MS, 0.5, 1e3);
      const followed = last?.lock.camera.middle[0] === middle[0] ? follow(picture, last, frames) : undefined;
      let lock = followed && followed.support >= (isLost ? SUPPORT.sure : SUPPORT.keep) ? followed : undefined;
      if (!lock || lock.support < SUPPORT.sure) {
        const found = findAnew(picture, middle);
        if (found && found.support >= SUPPORT.keep) lock = better(lock, found);
      }
      const hasCourse = last && lock === followed && frames <= 2 * COAST_FRAMES;
      isLost = !lock;
      if (!lock) return null;
      const speed =
        last && hasCourse ? moveBetween(last.lock.camera, lock.camera).map((part) => part / frames) : NO_CHANGE;
      last = { lock, timeMs, speed };
      return homographyOf(lock.camera).map((value, index) =>
        index % 3 < 2 ? value / scan.layout.unitsPerMm : value,
      ) as unknown as Homography;
    },
  };
}
