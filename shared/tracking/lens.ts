import { clamp, distance, length, scale, type Vec } from '../geometry.ts';
import { CELLS } from '../shapes.ts';
import type { Blob } from './blobs.ts';
import type { Fit, Gauge } from './fit.ts';
import { recognise } from './recognise.ts';

/**
 * The least share of its true size at which a token is believed. A wide lens shrinks it by up to a fifth in a corner.
 */
const LEAST_SHARE = 0.78;
const CORNER_SHARE = 0.87;
/** Above this share of its size a token is taken to be true, so that noise does not bend it. */
const TRUE_SHARE = 0.96;
/** Nearer the middle than this share of the way to a corner, no lens shrinks a token much. */
const MIDDLE_SHARE = 0.45;
const PITCH_GAIN = 0.3;

/** The pitch at which the four blobs of a whole fit lie. */
function pitchOf({ shape, at, blobs }: Fit): number {
  const seenMm = blobs.reduce((sum, blob) => sum + distance(blob.at, at), 0);
  return seenMm / CELLS[shape].reduce((sum, cell) => sum + length(cell), 0);
}

/**
 * Moves a token's own gauge towards the pitch at which it has just been seen whole, within limits set by the table's.
 */
export function regauge(own: Gauge, fit: Fit, { pitchMm, toleranceMm }: Gauge, gain = PITCH_GAIN): Gauge {
  const share = pitchOf(fit) / pitchMm;
  const seenMm = share > TRUE_SHARE ? pitchMm : pitchMm * clamp(share, LEAST_SHARE, 1);
  return seenMm === own.pitchMm ? own : { pitchMm: own.pitchMm + (seenMm - own.pitchMm) * gain, toleranceMm };
}

/** Finds whole tokens at their true size, and shrunken ones away from the middle of the table. */
export function recogniseThroughLens(blobs: readonly Blob[], gauge: Gauge, tableMm: Vec): Fit[] {
  if (blobs.length < 4) return [];
  const found = recognise(blobs, gauge);
  const used = new Set(found.flatMap((fit) => fit.blobs));
  const middle = scale(tableMm, 0.5);
  const shrunken = recognise(
    blobs.filter((blob) => !used.has(blob)),
    { ...gauge, pitchMm: CORNER_SHARE * gauge.pitchMm },
  ).filter(
    (fit) => distance(fit.at, middle) > MIDDLE_SHARE * length(middle) && pitchOf(fit) < TRUE_SHARE * gauge.pitchMm,
  );
  return [...found, ...shrunken];
}
