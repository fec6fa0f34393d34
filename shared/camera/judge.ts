// Tells what lies on the table from what hovers over it. On one table a touch is faint and a hovering finger a blur.
// On another a hovering finger is as sharp as a touch, but much fainter. So the limits follow the table's own touches.
import { clamp } from '../geometry.ts';
import type { Sign } from './scan.ts';
import type { Thing } from './things.ts';
import type { Thresholds } from './tuning.ts';

/** Before any touch has been seen, a fingertip must stand out by this many grey levels, and this many times the noise. */
const LEAST_CONTRAST = 10;
const CONTRAST_NOISES = 4;
/** After that it must have this share of the usual touch's contrast. A dry finger in a dim corner always passes the cap. */
const USUAL_CONTRAST_SHARE = 0.35;
const CONTRAST_CAP = 40;
/**
 * The widest edge that a thing on the table has. A touch under a thick diffuser is as blurred as a finger just above a
 * thin one, but it stands out from its own finger by `PEAK_SHARE` of its contrast.
 */
const MOST_BLUR_MM = 9;
const PEAK_SHARE = 0.33;
/** Rings measure the same edge as wider than rays do, by about this much. */
const RING_BLUR_EXTRA_MM = 1;
/** A shadow that takes away less than this share of the light is a hovering hand's, unless it is a peak or this sharp. */
const SHADOW_DEPTH = 0.35;
const FAINT_SHADOW_BLUR_MM = 5.5;
const USUAL_BLUR_FACTOR = 1.5;
/** A spot with this share of the usual contrast is no hovering finger, even if its speed blurs it. */
const STRONG_SHARE = 0.6;
/** A blur of this width has a sharpness of 0. */
const UTTER_BLUR_MM = 20;
/** What was on the table in the last picture stays on it within this factor of the limits. */
const LENIENCE = 1.4;
/** A thing larger than a fingertip needs this many times the least contrast. An arm's glow has less. */
const LARGE_CONTRAST_FACTOR = 1.6;
/** A fingertip is faint below this many times the least contrast. If it is also this small, it is only a speck. */
const FAINT_CONTRAST_FACTOR = 3;
const SPECK_MM = 8;
/** A blurred fingertip is in doubt below this contrast. Above it, the blur is from its speed. */
const CLEAR_CONTRAST = 60;
/** From a fingertip's middle, this many of the rays in a row meet its edge. In the corner of a box, fewer do. */
const ARC_RAYS = { toStart: 11, toStay: 9 };
/** The usual touch follows a stronger one quickly, and a weaker one slowly. */
const RISE_GAIN = 0.2;
const FALL_GAIN = 0.01;
/** A shadow's contrast is in proportion to the light that it takes away, so it is scaled to a ground of this grey. */
const SHADOW_GROUND = 160;
/** A thing shows the table's polarity if its middle differs from the bare table by this share of its contrast. */
const CLEAR_LEVEL_SHARE = 0.6;
/** The polarity turns after this many pictures in which the other one prevails. */
const POLARITY_VOTES = 30;

/** What one light has shown of the things on this table. */
export interface Judge {
  /** The usual touch's contrast at the ground's first exposure, and its blur. */
  usual: { contrast: number; blurMm: number } | undefined;
  polarityVotes: number;
}

export const createJudge = (): Judge => ({ usual: undefined, polarityVotes: 0 });

export const polarityOf = ({ polarityVotes }: Judge): Sign | 0 => Math.sign(polarityVotes) as Sign | 0;

/** The limits for one picture, in grey levels and mm. */
export interface Limits {
  /** Any thing needs `least`, a fingertip `contrast`, and one that is blurred by its speed `strong`. */
  least: number;
  contrast: number;
  strong: number;
  blurMm: number;
}

const evenContrast = ({ sign, contrast, bareGrey }: Thing): number =>
  sign > 0 ? contrast : contrast * Math.max(1, SHADOW_GROUND / Math.max(bareGrey, LEAST_CONTRAST));

export function limitsOf({ usual }: Judge, exposure: number, noise: number, chosen: Thresholds): Limits {
  const least = Math.max(LEAST_CONTRAST, CONTRAST_NOISES * noise);
  const usualContrast = (usual?.contrast ?? 0) * exposure;
  const blurMm = Math.min(MOST_BLUR_MM, USUAL_BLUR_FACTOR * (usual?.blurMm ?? Infinity));
  const chosenBlurMm = chosen.sharpness === undefined ? undefined : (1 - chosen.sharpness) * UTTER_BLUR_MM;
  return {
    least: Math.min(least, chosen.contrast ?? least),
    contrast: chosen.contrast ?? Math.max(least, Math.min(CONTRAST_CAP, USUAL_CONTRAST_SHARE * usualContrast)),
    strong: chosen.sharpness === undefined ? STRONG_SHARE * usualContrast : Infinity,
    blurMm: chosenBlurMm ?? blurMm,
  };
}

export const thresholdsOf = ({ contrast, blurMm }: Limits): Required<Thresholds> => ({
  contrast: Math.round(contrast),
  sharpness: Math.round(100 * (1 - blurMm / UTTER_BLUR_MM)) / 100,
});

const isFaintShadow = ({ sign, contrast, bareGrey }: Thing): boolean => sign < 0 && contrast < SHADOW_DEPTH * bareGrey;

const isTouchingEnd = (thing: Thing, limits: Limits): boolean =>
  (thing.rings?.blurMm ?? 0) <= Math.max(MOST_BLUR_MM, limits.blurMm) + RING_BLUR_EXTRA_MM && !isFaintShadow(thing);

/** Whether a thing is clear and sharp enough to lie on the table. */
export function liesOnTable(thing: Thing, limits: Limits, wasThere: boolean): boolean {
  const lenience = wasThere ? LENIENCE : 1;
  const [contrast, even] = [thing.contrast * lenience, evenContrast(thing) * lenience];
  const blurMm = thing.blurMm / lenience;
  if (!thing.isFingertip) {
    const mostBlurMm = isFaintShadow(thing) ? FAINT_SHADOW_BLUR_MM : MOST_BLUR_MM * lenience;
    return contrast >= LARGE_CONTRAST_FACTOR * limits.least && thing.blurMm <= mostBlurMm;
  }
  // When the camera shakes, specks appear along the edges of the table's frame.
  if (!wasThere && (thing.relief > contrast || (thing.girthMm < SPECK_MM && isFaint(thing, limits)))) return false;
  if (thing.arcRays < (wasThere ? ARC_RAYS.toStay : ARC_RAYS.toStart)) return false;
  const isPeak = (thing.rings?.peak ?? 0) >= PEAK_SHARE * thing.contrast;
  if (!isPeak && !wasThere && !isTouchingEnd(thing, limits)) return false;
  const isStrong = isPeak && even >= limits.strong && blurMm <= MOST_BLUR_MM;
  return contrast >= limits.least && even >= limits.contrast && (blurMm <= limits.blurMm || isStrong);
}

const isFaint = ({ isFingertip, contrast }: Thing, { least }: Limits): boolean =>
  isFingertip && contrast < FAINT_CONTRAST_FACTOR * least;

/** Noise can make such a fingertip out of a hovering one, but seldom twice in a row. */
export const isDoubtful = (thing: Thing, limits: Limits): boolean =>
  isFaint(thing, limits) || ((thing.rings?.blurMm ?? 0) > MOST_BLUR_MM && evenContrast(thing) < CLEAR_CONTRAST);

/** Counts a picture's vote on whether things are brighter or darker than the table. */
export function voteOnPolarity(judge: Judge, things: readonly Thing[]): void {
  let weight = 0;
  for (const { sign, level, contrast } of things) if (level >= CLEAR_LEVEL_SHARE * contrast) weight += sign * contrast;
  const votes = judge.polarityVotes + Math.sign(weight);
  judge.polarityVotes = clamp(votes || Math.sign(weight), -POLARITY_VOTES, POLARITY_VOTES);
}

/** Learns the usual touch from the strongest of the fingertips that have lasted. */
export function learnTouches(judge: Judge, exposure: number, fingertips: readonly Thing[]): void {
  if (fingertips.length === 0) return;
  const strongest = fingertips.reduce((a, b) => (evenContrast(b) > evenContrast(a) ? b : a));
  const contrast = evenContrast(strongest) / exposure;
  const usual = judge.usual ?? { contrast, blurMm: strongest.blurMm };
  usual.contrast += (contrast - usual.contrast) * (contrast > usual.contrast ? RISE_GAIN : FALL_GAIN);
  usual.blurMm += (strongest.blurMm - usual.blurMm) * (strongest.blurMm > usual.blurMm ? RISE_GAIN : FALL_GAIN);
  judge.usual = usual;
}
