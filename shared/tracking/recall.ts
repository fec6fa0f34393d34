// Tokens that lie flush can be read in many ways. If they were hidden for too long to be held, where they lay before
// tells which reading is right.
import type { Token } from '../table.ts';
import type { Blob } from './blobs.ts';
import { type Fit, fitAt, type Gauge } from './fit.ts';
import { createGrid, within } from './grid.ts';

/** Where a token lay is remembered for this long after its last sighting, and for this many tokens. */
const RECALL_MS = 60_000;
const MAX_RECALLED = 32;
/** The cubes of a token lie within this many pitches of its centre. */
const TOKEN_PITCHES = 2;

/** A token as it was last seen. */
export interface Memory {
  contact: Token;
  gauge: Gauge;
  seenMs: number;
  shown: boolean;
}

/** Those of the `known` tokens that have ended not long ago, the newest first. Forgets the other ended ones. */
export function goneTokens(known: Set<Memory>, tracked: ReadonlySet<Memory>, tMs: number): Memory[] {
  if (known.size === tracked.size) return [];
  const gone = [...known].filter((token) => !tracked.has(token)).sort((a, b) => b.seenMs - a.seenMs);
  const recent = gone.filter(({ shown, seenMs }) => shown && tMs - seenMs < RECALL_MS).slice(0, MAX_RECALLED);
  for (const token of gone) if (!recent.includes(token)) known.delete(token);
  return recent;
}

/** Fits each remembered token to the blobs that lie where its cubes did, however few there are. */
export function fitMemories(memories: readonly Memory[], blobs: readonly Blob[], { pitchMm }: Gauge): Fit[] {
  if (memories.length === 0) return [];
  const reachMm = TOKEN_PITCHES * pitchMm;
  const grid = createGrid(blobs, reachMm);
  return memories.flatMap(
    ({ contact, gauge }) => fitAt(contact.shape, contact, within(grid, contact.at, reachMm), gauge) ?? [],
  );
}

/**
 * The remembered tokens that lie whole in their old places, the first of `memories` first. One that borders on a blob
 * which no memory explains is left out, as other tokens have been put there.
 */
export function recall(memories: readonly Memory[], blobs: readonly Blob[], gauge: Gauge): Fit[] {
  const { pitchMm, toleranceMm } = gauge;
  const fits = fitMemories(memories, blobs, gauge);
  if (fits.length === 0) return [];
  const explained = createGrid(
    fits.flatMap((fit) => fit.blobs),
    pitchMm,
  );
  const strangers = createGrid(
    blobs.filter(({ at }) => within(explained, at, toleranceMm).length === 0),
    pitchMm,
  );
  const used = new Set<Blob>();
  const isFree = (blob: Blob) => !used.has(blob) && within(strangers, blob.at, pitchMm + toleranceMm).length === 0;
  const wholes: Fit[] = [];
  for (const fit of fits) {
    if (fit.blobs.length < 4 || !fit.blobs.every(isFree)) continue;
    for (const blob of fit.blobs) used.add(blob);
    wholes.push(fit);
  }
  return wholes;
}
