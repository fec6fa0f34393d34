// Looks for each feature along a short line across the place where it is expected. No other pixel is read.
import { clamp, type Vec } from '../../geometry.ts';
import { quantile } from '../../statistics.ts';
import { depthAt, type Homography, project } from '../homography.ts';
import type { Picture } from '../picture.ts';
import type { Feature } from './features.ts';
import type { Measurement } from './fit.ts';

/** The search for one feature. */
export interface Probe extends Measurement {
  feature: Feature;
  /** The scale along the way, and the part of the doubt that comes from the picture. */
  pxPerMm: number;
  noisePx: number;
  /** The usual brightness along the way. */
  level: number;
}

/** Each step of a search is the mean of these pixels beside it, along the feature. */
const TAPS_PX = [-2.4, -1.2, 0, 1.2, 2.4];
/** A hit is darker than its surroundings by this share, and by this many levels. */
const MIN_CONTRAST = { share: 0.05, levels: 7 };
/** A hit has at least this share of the contrast of the strongest one on its way. */
const MIN_SHARE_OF_STRONGEST = 0.3;
const MAX_HITS = 4;
/** Brightness is compared between runs of pixels that are this long. */
const RUN_PX = { least: 3, most: 24 };
const PIXEL_DOUBT_PX = 0.4;
const RIM_PX = 6;
/** A line on darker ground than the brighter probes have may be the gap between two fingers, and counts little. */
const SHADE = { paperShare: 0.9, darker: 0.75, trust: 0.03 };

/** The sums of brightness from the start of a search up to each step. Beyond the picture, its rim is repeated. */
function sumsAlong({ width, height, data }: Picture, [x, y]: Vec, [wayX, wayY]: Vec, reachPx: number): number[] {
  const taps = TAPS_PX.map((px) => 4 * (Math.round(px * wayX) * width - Math.round(px * wayY)));
  const sums = [0];
  let sum = 0;
  for (let step = -reachPx; step <= reachPx; step++) {
    const column = clamp(Math.round(x + step * wayX), 3, width - 4);
    const middle = 4 * (clamp(Math.round(y + step * wayY), 3, height - 4) * width + column);
    for (const tap of taps) {
      const at = middle + tap;
      sum += (data[at] as number) + (data[at + 1] as number) + (data[at + 2] as number);
    }
    sums.push(sum / (3 * taps.length));
  }
  return sums;
}

function lookAlong(picture: Picture, pixel: Vec, way: Vec, isLine: boolean, runPx: number, reachPx: number) {
  const marginPx = 2 * runPx + 2;
  const sums = sumsAlong(picture, pixel, way, reachPx + marginPx);
  const runFrom = (step: number): number => ((sums[step + runPx] as number) - (sums[step] as number)) / runPx;
  const level = (sums.at(-1) as number) / (sums.length - 1);
  const firstStep = marginPx - (isLine ? runPx >> 1 : 0) - 1;
  const contrasts: number[] = [];
  for (let step = firstStep; step < firstStep + 2 * reachPx + 3; step++) {
    const [before, dark] = [runFrom(step - runPx), runFrom(step)];
    // A line is brighter on both sides, which the edge of a hand or a shadow is not.
    const after = isLine ? runFrom(step + runPx) : before;
    contrasts.push((before + after) / 2 - dark - Math.abs(before - after) / 4);
  }
  const least = Math.max(
    MIN_CONTRAST.levels,
    MIN_CONTRAST.share * level,
    MIN_SHARE_OF_STRONGEST * Math.max(...contrasts),
  );
  const peaks: { px: number; contrast: number }[] = [];
  for (let index = 1; index < contrasts.length - 1; index++) {
    const contrast = contrasts[index] as number;
    if (contrast < least) continue;
    const [before, after] = [contrasts[index - 1] as number, contrasts[index + 1] as number];
    if (contrast <= before || contrast < after) continue;
    const px = index - 1 - reachPx + (after - before) / (2 * (2 * contrast - before - after));
    peaks.push({ px: isLine ? px : px - 0.5, contrast });
  }
  return {
    hits: peaks
      .sort((a, b) => b.contrast - a.contrast)
      .slice(0, MAX_HITS)
      .map(({ px }) => px),
    level,
  };
}

export interface Search {
  reachPx: number;
  maxProbes: number;
  /** Of too many features, evenly spaced ones are probed. The first is this share of a space from the start. */
  phase: number;
  /** How far the picture moved during its exposure. */
  blur: Vec;
  /** The least blur that is assumed in any direction. */
  smearPx: number;
}

/** `h` takes millimetres on the board to the pixels where they are expected. */
export function probe(picture: Picture, features: readonly Feature[], h: Homography, search: Search): Probe[] {
  const inView = features.filter(({ at }) => {
    const [x, y] = project(h, at[0], at[1]);
    return depthAt(h, at[0], at[1]) > 0 && Math.min(x, y, picture.width - x, picture.height - y) > RIM_PX;
  });
  const count = Math.min(inView.length, search.maxProbes);
  const probes = Array.from({ length: count }, (_, index): Probe => {
    const feature = inView[Math.floor(((index + search.phase) * inView.length) / count)] as Feature;
    const { kind, at, across, widthMm, doubtMm } = feature;
    const pixel = project(h, at[0], at[1]);
    const [along, beside] = [
      project(h, at[0] + across[1], at[1] - across[0]),
      project(h, at[0] + across[0], at[1] + across[1]),
    ];
    const alongPx = Math.hypot(along[0] - pixel[0], along[1] - pixel[1]);
    const way: Vec = [(pixel[1] - along[1]) / alongPx, (along[0] - pixel[0]) / alongPx];
    const pxPerMm = (beside[0] - pixel[0]) * way[0] + (beside[1] - pixel[1]) * way[1];
    const blurPx = Math.max(search.smearPx, Math.abs(search.blur[0] * way[0] + search.blur[1] * way[1]));
    const darkPx = kind === 'line' ? Math.max(widthMm * pxPerMm, blurPx) : Math.min(widthMm * pxPerMm, 5 + blurPx);
    const runPx = Math.floor(clamp(darkPx, RUN_PX.least, RUN_PX.most)) | 1;
    const noisePx = Math.hypot(PIXEL_DOUBT_PX, blurPx / 6);
    const doubtPx = Math.hypot(noisePx, doubtMm * pxPerMm);
    // A search reads whole pixels, so its hits are measured from a whole pixel.
    const start: Vec = [Math.round(pixel[0]), Math.round(pixel[1])];
    const { hits, level } = lookAlong(picture, start, way, kind === 'line', runPx, search.reachPx);
    return { feature, at, pixel: start, way, hits, level, pxPerMm, noisePx, doubtPx, trust: 1 };
  });
  const paper = quantile(
    probes.map(({ level }) => level),
    SHADE.paperShare,
  );
  for (const one of probes)
    if (one.feature.kind === 'line' && one.level < SHADE.darker * paper) one.trust = SHADE.trust;
  return probes;
}
