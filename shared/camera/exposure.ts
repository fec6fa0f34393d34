// Judges whether a camera's pictures are good enough to track from.
import type { Grey } from '../sketch/picture.ts';

export type ExposureFault = 'too-dark' | 'blown-out' | 'slow';

/** How bright one picture is. */
export interface Exposure {
  /** The grey level of the brightest spot that is more than a faulty pixel or two. */
  peak: number;
  /** The share of the picture that is white. */
  whiteShare: number;
}

/** What a run of pictures adds up to. It does not grow with their number. */
export interface ExposureTally {
  pictures: number;
  blownPictures: number;
  peak: number;
}

export const NO_EXPOSURES: ExposureTally = { pictures: 0, blownPictures: 0, peak: 0 };

/** Only every second pixel of every second row is read. */
const STRIDE_PX = 2;
/** A spot covers at least this many of the pixels that are read. */
const SPOT_SAMPLES = 3;
const WHITE_FROM = 250;
/** Many webcams give white as 235. A picture in which nothing is much brighter than that is taken to be from one. */
const VIDEO_WHITE = { from: 234, to: 237 };
/** Lamp reflections and the hot spot of a lamp above the table are white too, but cover less of the picture than this. */
const BLOWN_ABOVE_SHARE = 0.25;
/** This share of the pictures must be blown out. It is under a half, as only one of two alternating lights may be. */
const BLOWN_PICTURES_SHARE = 0.4;
/** A bare FTIR table is black, so the pictures are too dark only if nothing in any of them reaches this grey level. */
const DARK_BELOW = 32;
/** Under this many pictures a second for each light, a dragged piece trails behind its hand. */
export const SLOW_BELOW_HZ = 24;

export function measureExposure({ width, height, data }: Grey): Exposure {
  const counts = new Uint32Array(256);
  for (let y = 0; y < height; y += STRIDE_PX)
    for (let pixel = y * width; pixel < (y + 1) * width; pixel += STRIDE_PX)
      (counts[data[pixel] as number] as number)++;
  const countFrom = (grey: number): number => counts.subarray(grey).reduce((sum, count) => sum + count, 0);
  let [peak, brighter] = [255, counts[255] as number];
  while (peak > 0 && brighter < SPOT_SAMPLES) brighter += counts[--peak] as number;
  return { peak, whiteShare: countFrom(peak > VIDEO_WHITE.to ? WHITE_FROM : VIDEO_WHITE.from) / countFrom(0) };
}

export const addExposure = (tally: ExposureTally, { peak, whiteShare }: Exposure): ExposureTally => ({
  pictures: tally.pictures + 1,
  blownPictures: tally.blownPictures + Number(whiteShare > BLOWN_ABOVE_SHARE),
  peak: Math.max(tally.peak, peak),
});

/**
 * Lists what is wrong with a run of pictures, during which somebody should have touched the table.
 * `rateHz` counts the pictures under one light, and is 0 while it is not known.
 */
export function judgeExposure({ pictures, blownPictures, peak }: ExposureTally, rateHz: number): ExposureFault[] {
  const faults: ExposureFault[] = [];
  if (pictures > 0 && peak < DARK_BELOW) faults.push('too-dark');
  if (blownPictures > BLOWN_PICTURES_SHARE * pictures) faults.push('blown-out');
  if (rateHz > 0 && Math.round(rateHz) < SLOW_BELOW_HZ) faults.push('slow');
  return faults;
}
