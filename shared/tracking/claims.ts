import type { Vec } from '../geometry.ts';
import type { Blob } from './blobs.ts';
import type { Fit, Gauge } from './fit.ts';
import { createGrid, type Grid, within } from './grid.ts';
import { costOf, type Expectation, fitExpected, reachOf, searchToken } from './search.ts';

/** One token's claim on the blobs of a frame. `fit` holds the blobs that it has been granted so far. */
export interface Claim {
  expected: Expectation;
  leastCubes: number;
  fit: Fit | null;
}

/** One frame's blobs, and those of them that a token has taken. No blob serves two tokens. */
export interface Pool {
  grid: Grid<Blob>;
  taken: Set<Blob>;
  gauge: Gauge;
}

export const createPool = (blobs: readonly Blob[], gauge: Gauge): Pool => ({
  grid: createGrid(blobs, 3 * gauge.pitchMm),
  taken: new Set(),
  gauge,
});

/**
 * Makes a pool of only these blobs. It shares `taken` with the original, so a blob taken from one is gone from both.
 */
export const narrowPool = ({ gauge, taken }: Pool, blobs: readonly Blob[]): Pool => ({
  ...createPool(blobs, gauge),
  taken,
});

const freeAround = ({ grid, taken }: Pool, at: Vec, radiusMm: number): Blob[] =>
  within(grid, at, radiusMm).filter((blob) => !taken.has(blob));

/**
 * Lets every claim bid, and grants the bids in the order of their gain. A claim whose blobs have gone to a better bid
 * bids again for what is left, so a token that is sure of a blob always comes before one that only could use it.
 */
function auction({ taken }: Pool, claims: readonly Claim[], bid: (claim: Claim) => Fit | null): void {
  const bids: { claim: Claim; fit: Fit | null; gain: number }[] = [];
  for (const claim of claims) {
    const fit = bid(claim);
    if (fit !== claim.fit)
      bids.push({ claim, fit, gain: costOf(claim.expected, claim.fit) - costOf(claim.expected, fit) });
  }
  for (const { claim, fit } of bids.sort((a, b) => b.gain - a.gain)) {
    const outbid = fit?.blobs.some((blob) => taken.has(blob) && !claim.fit?.blobs.includes(blob));
    const granted = outbid ? bid(claim) : fit;
    if (!granted || granted.blobs.length < claim.leastCubes) continue;
    for (const blob of claim.fit?.blobs ?? []) taken.delete(blob);
    for (const blob of granted.blobs) taken.add(blob);
    claim.fit = granted;
  }
}

/** Each token takes the blobs that lie where it was expected, so that no other token's search can rob it. */
export function claimExpected(pool: Pool, claims: readonly Claim[]): void {
  const { gauge } = pool;
  auction(pool, claims, ({ expected }) => fitExpected(expected, freeAround(pool, expected.at, 2 * gauge.pitchMm)));
}

/**
 * Each token looks for a better fit among its own blobs and the free ones, except those in `wholes` of other shapes.
 */
export function improveClaims(pool: Pool, claims: readonly Claim[], wholes: readonly Fit[] = []): void {
  const shapeOf = new Map(wholes.flatMap(({ blobs, shape }) => blobs.map((blob) => [blob, shape] as const)));
  auction(pool, claims, ({ expected, fit }) => {
    if (fit?.blobs.length === 4 && fit.blobs.every(({ stillFrames }) => stillFrames === 0)) return fit;
    const free = freeAround(pool, expected.at, reachOf(expected)).filter(
      (blob) => (shapeOf.get(blob) ?? expected.shape) === expected.shape,
    );
    return free.length > 0 ? searchToken(expected, [...(fit?.blobs ?? []), ...free]) : fit;
  });
}
