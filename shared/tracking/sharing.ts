// Shares one frame's cube-sized blobs out among the tokens that are known, the surest claims first.
import { distance } from '../geometry.ts';
import { cellCentres } from '../shapes.ts';
import type { Blob } from './blobs.ts';
import { type Claim, claimExpected, improveClaims, narrowPool, type Pool } from './claims.ts';
import { createGrid, least, within } from './grid.ts';
import { fitMemories, type Memory } from './recall.ts';
import { recognise } from './recognise.ts';

/** A token unseen for longer than this gives way to whole tokens of other shapes. */
const LOST_MS = 100;
/** A blob this close to a token's cube cannot be another cube. */
const CROWDED_PITCHES = 0.5;

export interface Bidder extends Claim {
  unseenMs: number;
  isResting: boolean;
}

/** One frame's blobs, and the tokens' claims on them. */
export interface Sharing {
  blobs: readonly Blob[];
  pool: Pool;
  claims: readonly Bidder[];
  /** The keys of the blobs that have lately served a token. */
  trail: ReadonlyMap<number, unknown>;
  /** The tokens that have ended, and may come back where they lay. */
  gone: readonly Memory[];
}

const isLost = ({ fit, unseenMs }: Bidder): boolean => !fit && unseenMs > LOST_MS;

/** The free blobs that could be cubes of a token that is not known yet. */
export function spareBlobs({ blobs, pool, claims, trail }: Sharing): Blob[] {
  const { pitchMm } = pool.gauge;
  const free = blobs.filter(
    (blob) => !pool.taken.has(blob) && !(blob.stillFrames > 0 && blob.key !== undefined && trail.has(blob.key)),
  );
  if (free.length === 0) return free;
  const cubes = claims.flatMap(({ fit }) => (fit && fit.blobs.length > 2 ? cellCentres(fit.shape, fit, pitchMm) : []));
  const occupied = createGrid(
    cubes.map((at) => ({ at })),
    pitchMm,
  );
  return free.filter(({ at }) => within(occupied, at, CROWDED_PITCHES * pitchMm).length === 0);
}

/** Gives each claim its fit, if there is one. */
export function shareOut(sharing: Sharing): void {
  const { blobs, pool, claims, gone } = sharing;
  const { gauge } = pool;
  claimExpected(pool, claims);
  if (claims.some(isLost)) {
    // A token that comes back whole must not go to its twin, which may be short of cubes and searching widely.
    for (const whole of recognise(spareBlobs(sharing), gauge)) {
      const alike = claims.filter(({ expected }) => expected.shape === whole.shape);
      const nearest = least(alike, ({ expected }) => distance(expected.at, whole.at));
      if (nearest && isLost(nearest)) improveClaims(narrowPool(pool, whole.blobs), [nearest]);
    }
  }
  const lost = claims.filter(isLost);
  const inPlace = gone.length > 0 ? claims.filter(({ fit, isResting }) => fit && isResting) : [];
  const others = claims.filter((claim) => !isLost(claim) && !inPlace.includes(claim));
  improveClaims(pool, others);
  if (inPlace.length > 0) {
    // A token that is being uncovered must not move onto the cubes of those that lay beside it.
    const reserved = new Set(fitMemories(gone, blobs, gauge).flatMap((fit) => fit.blobs));
    const open = blobs.filter((blob) => !reserved.has(blob));
    improveClaims(narrowPool(pool, open), inPlace);
  }
  if (lost.length > 0) {
    // A token that was lifted must not live on in another's trail.
    const left = spareBlobs(sharing);
    improveClaims(narrowPool(pool, left), lost, recognise(left, gauge));
  }
}
