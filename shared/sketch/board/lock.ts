// Lays the features onto one picture, starting from a guess, and judges how well they lie.
import { Matrix } from 'ml-matrix';
import { centroid, clamp, scale, type Vec } from '../../geometry.ts';
import { quantile } from '../../statistics.ts';
import type { Picture } from '../picture.ts';
import { AXES, aimOf, homographyOf, NO_CHANGE, slopesAt } from './camera.ts';
import type { Course } from './course.ts';
import type { Feature } from './features.ts';
import { type Belief, commonShift, type Fit, fitCamera, missOf } from './fit.ts';
import { type Probe, probe, type Search } from './search.ts';

export interface Lock extends Fit {
  /** The share of the probes that agree with the fit, of those that could have. */
  support: number;
  /** The probes that agree and have nothing but their feature and bare paper on their way. */
  clear: readonly Probe[];
}

/** A lock, and the course that goes on from it. */
export interface Held {
  lock: Lock;
  course: Course;
}

/** The share of the probes that must agree to keep the board, to find it by a marker, and to look no further. */
export const SUPPORT = { keep: 0.55, find: 0.7, sure: 0.85 };

/** Counts of probes that agree with the ink. Markers do not count, as any smudge fits any marker's edges. */
export const INK = { some: 40, plenty: 100 };

export const inkOf = ({ clear }: Lock): number => clear.filter(({ feature }) => feature.kind !== 'marker').length;

const ROUGH = { maxProbes: 120, slacksPx: [12, 6, 3] };
const ROUGH_REACH_PX = { least: 48, most: 128, perDeviation: 4 };
const FINE = { reachPx: 12, maxProbes: 240, slacksPx: [1.5, 0.5, 0] };
/** If sharp features are not found, they are looked for with this much blur, as from a turn that was not expected. */
const SMEAR_PX = 16;
/** A probe agrees with a fit if it misses by less than this many times its doubt. */
const AGREEMENT = 3;
/** A probe whose surroundings differ from the paper's by more than this share is under a hand or in glare. */
const HIDDEN = 0.15;
/** Such a probe counts this much against a fit. */
const HIDDEN_WEIGHT = 0.08;
const MIN_AGREEING = 12;
/** No pen's stroke shows below this scale. A board seen edge-on would have all its ink agree with any one line. */
const MIN_PX_PER_MM = 0.15;
/** Ink runs in one direction if the mean of its doubled angles is this long, which allows about 16° to either side. */
const STRAIGHT = 0.85;

function judged(fit: Fit, probes: readonly Probe[]): Lock {
  const h = homographyOf(fit.camera);
  const agrees = (one: Probe): boolean =>
    one.pxPerMm > MIN_PX_PER_MM &&
    Math.abs(missOf(one, h)) < AGREEMENT * Math.hypot(one.noisePx, one.feature.scanDoubtMm * one.pxPerMm);
  const friends = probes.filter(agrees);
  const agreeing = friends.length;
  const paper = quantile(
    friends.map(({ level }) => level),
    0.5,
  );
  const isHidden = ({ level }: Probe): boolean => Math.abs(level / paper - 1) > HIDDEN;
  const against = probes
    .filter((one) => !agrees(one))
    .reduce((sum, one) => sum + (isHidden(one) ? HIDDEN_WEIGHT : 1), 0);
  return {
    ...fit,
    support: agreeing < MIN_AGREEING ? 0 : agreeing / (agreeing + against),
    clear: friends.filter((one) => one.hits.length === 1 && !isHidden(one)),
  };
}

/** Whether all the ink that was found lies in one direction. Any edge in the room would fit such a lock too. */
export function isStraight({ clear }: Lock): boolean {
  const doubled = clear.map(({ way: [x, y] }): Vec => [x * x - y * y, 2 * x * y]);
  return clear.length === 0 || Math.hypot(...centroid(doubled)) > STRAIGHT;
}

/** The less sure the middle of the picture is, the farther the search goes. */
function reachOf({ camera, covariance }: Belief): number {
  const slopes = new Matrix(AXES.map((way) => slopesAt(camera, homographyOf(camera), aimOf(camera), way)));
  const deviationPx = Math.sqrt(slopes.mmul(covariance).mmul(slopes.transpose()).trace() / 2);
  const { least, most, perDeviation } = ROUGH_REACH_PX;
  return Math.round(clamp(perDeviation * deviationPx, least, most)) || least;
}

export function lockOn(
  picture: Picture,
  features: readonly Feature[],
  expected: Belief,
  look: Pick<Search, 'blur' | 'phase'>,
): Lock {
  const reachPx = reachOf(expected);
  function roughly(smearPx: number): Fit {
    const probes = probe(picture, features, homographyOf(expected.camera), { ...ROUGH, ...look, reachPx, smearPx });
    const [right, down] = scale(commonShift(probes, reachPx), 1 / expected.camera.focalPx);
    return fitCamera(expected, probes, [-down, right, ...NO_CHANGE.slice(2)], ROUGH.slacksPx);
  }
  function finely(near: Fit, smearPx: number): Lock {
    const probes = probe(picture, features, homographyOf(near.camera), { ...FINE, ...look, smearPx });
    return judged(fitCamera(expected, probes, near.change, FINE.slacksPx), probes);
  }
  const sharp = finely(roughly(0), 0);
  if (sharp.support >= SUPPORT.sure) return sharp;
  const smeared = finely(roughly(SMEAR_PX), SMEAR_PX);
  if (smeared.support < SUPPORT.keep) return sharp;
  // The first search may have failed from a poor guess, and not from blur.
  return [finely(smeared, 0), smeared].find(({ support }) => support >= SUPPORT.sure) ?? sharp;
}

/** As `lockOn`, from a guess that is not the course's. */
export function lockOnGuess(picture: Picture, features: readonly Feature[], guess: Belief, blur: Vec): Lock {
  const look = { blur, phase: 0 };
  const first = lockOn(picture, features, guess, look);
  // One marker leaves the far ink beyond the search's reach, until the near ink has turned the camera.
  const isNear = first.support > 0 && first.support < SUPPORT.sure;
  return isNear ? lockOn(picture, features, { ...guess, camera: first.camera }, look) : first;
}
