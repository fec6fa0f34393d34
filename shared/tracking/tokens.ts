import { distance, type Vec } from '../geometry.ts';
import { cellCentres } from '../shapes.ts';
import type { Token } from '../table.ts';
import { type Blob, hasLasted } from './blobs.ts';
import { createPool, type Pool } from './claims.ts';
import type { Fit, Gauge } from './fit.ts';
import { createGrid, type Grid, within } from './grid.ts';
import { recogniseThroughLens, regauge } from './lens.ts';
import { type Motion, moved, speedOf, startMotion } from './motion.ts';
import type { Profile } from './profile.ts';
import { goneTokens, type Memory, recall } from './recall.ts';
import { recognise } from './recognise.ts';
import {
  addTrack,
  cancelUnproven,
  endTrack,
  type Ledger,
  markSeen,
  markUnseen,
  moveTrack,
  REST_MS,
  type Roster,
  showTrack,
  startTrack,
  type Track,
} from './roster.ts';
import { type Expectation, expectToken, type Fix, isCorrection } from './search.ts';
import { type Bidder, shareOut, spareBlobs } from './sharing.ts';
import { type Steady, startSteady, steadied } from './steady.ts';

/** A new token is shown after this time or this many whole sightings, whichever comes first. */
const TRIAL_MS = 40;
const TRIAL_FRAMES = 3;
/** A tracker can keep a dead blob alive for ever, so one that never stirs holds a token alone for only this long. */
const FROZEN_MS = 20_000;
/** A blob that a moving token has left behind is no part of a new token for this long. */
const TRAIL_MS = 110;
/** A token whose cubes make another shape for this long was misread, or swapped for another. */
const DISPUTE_MS = 200;
/** A resting token has not moved if all of its visible cubes lie within this many pitches of their places. */
const AT_REST_PITCHES = 0.05;
/** One cube cannot show a turn, so the turn last seen dies away in about this time. */
const BLIND_SPIN_MS = 150;
/**
 * While flush tokens are uncovered, their cubes can make another shape. A token this young yields to a recalled one.
 */
const UNCOVERING_MS = 2000;

interface TokenTrack extends Track<Token> {
  /** The token's own gauge, with the pitch that it appears to have where it lies. */
  gauge: Gauge;
  sightings: number;
  /** When the token last showed anything more than a single blob that never moves. */
  livelyMs: number;
  motion: Motion;
  fix: Fix;
  steady: Steady;
  disputedMs: number | null;
  /** Its cubes can be told from thumbs, judging by when it was last seen whole. On some tables they look alike. */
  tellsThumbs: boolean;
}

export interface TokenTracker extends Roster<TokenTrack> {
  gauge: Gauge;
  tableMm: Vec;
  /** When each blob, by its key, last served a token. */
  trail: Map<number, number>;
  /** The tokens that are tracked, and those that were not long ago. */
  known: Set<TokenTrack>;
}

/** Tells thumbs from cubes, for a stream in which both show. */
interface ThumbSigns {
  looksLikeThumb(blob: Blob): boolean;
  /** The blob has been a cube in earlier frames, whatever it looks like now. */
  wasCube(blob: Blob): boolean;
}

interface TokenClaim extends Bidder {
  track: TokenTrack;
}

export const createTokenTracker = (profile: Profile, ledger: Ledger): TokenTracker => ({
  tracks: new Set(),
  ledger,
  trialMs: TRIAL_MS,
  holdMs: profile.tokenHoldMs,
  silenceMs: profile.silenceMs,
  restMs: REST_MS.wood,
  gauge: { pitchMm: profile.pitchMm, toleranceMm: profile.fitPitches * profile.pitchMm },
  tableMm: profile.tableMm,
  trail: new Map(),
  known: new Set(),
});

const isFrozen = ({ blobs }: Fit): boolean => blobs.length === 1 && blobs.every(({ stillFrames }) => stillFrames > 0);

/** A resting token that is out of sight is expected just where it lay, as the speed last measured was only noise. */
const motionOf = ({ missing, steady, motion }: TokenTrack): Motion =>
  missing && steady.resting ? startMotion(steady.shown, motion.tMs) : motion;

function follow(tracker: TokenTracker, track: TokenTrack, expected: Expectation, fit: Fit, tMs: number): void {
  const { pitchMm } = track.gauge;
  const { steady, contact } = track;
  const isWhole = fit.blobs.length === 4;
  if (isWhole) track.gauge = regauge(track.gauge, fit, tracker.gauge);
  if (fit.blobs.some(hasLasted) || (isWhole && track.provenMs > -Infinity)) track.provenMs = tMs;
  if (!isFrozen(fit)) track.livelyMs = tMs;
  if (steady.resting && !isWhole) {
    const cubes = cellCentres(contact.shape, contact, pitchMm);
    const inPlace = ({ at }: Blob) => cubes.some((cube) => distance(cube, at) <= AT_REST_PITCHES * pitchMm);
    if (fit.blobs.every(inPlace)) {
      track.motion = startMotion(steady.shown, tMs);
      track.fix = { tMs, speed: 0 };
      return;
    }
  }
  track.motion = isCorrection(expected, fit)
    ? { ...startMotion(fit, tMs), velocity: track.motion.velocity }
    : moved(track.motion, fit, tMs);
  if (fit.blobs.length === 1) track.motion.spin *= Math.exp(-track.motion.stepMs / BLIND_SPIN_MS);
  if (fit.blobs.length > 2) track.fix = { tMs, speed: speedOf(track.motion, pitchMm) };
  if (steadied(steady, { at: fit.at, angle: fit.angle }, tMs))
    moveTrack(tracker, track, { ...contact, at: steady.shown.at, angle: steady.shown.angle });
}

/** Whether a token's blobs and some spare ones have made a whole token of another shape for too long. */
function isRefuted({ track, fit }: TokenClaim, spare: Grid<Blob>, gauge: Gauge, tMs: number): boolean {
  if (!fit) return false;
  const others = fit.blobs.length < 4 ? within(spare, fit.at, 4 * gauge.pitchMm) : [];
  const disputed =
    others.length > 0 &&
    recognise([...fit.blobs, ...others], gauge).some(
      ({ shape, blobs }) => shape !== fit.shape && fit.blobs.every((blob) => blobs.includes(blob)),
    );
  track.disputedMs = disputed ? (track.disputedMs ?? tMs) : null;
  return track.disputedMs !== null && tMs - track.disputedMs >= DISPUTE_MS;
}

function startToken(tracker: TokenTracker, fit: Fit, stream: number, tMs: number): TokenTrack {
  const { shape, at, angle } = fit;
  const track: TokenTrack = {
    ...startTrack<Token>({ kind: 'token', id: ++tracker.ledger.lastId, shape, at, angle }, stream, tMs),
    provenMs: fit.blobs.some(hasLasted) ? tMs : -Infinity,
    gauge: regauge(tracker.gauge, fit, tracker.gauge, 1),
    sightings: 1,
    livelyMs: tMs,
    motion: startMotion({ at, angle }, tMs),
    fix: { tMs, speed: 0 },
    steady: startSteady({ at, angle }, 1.5 * tracker.gauge.pitchMm, tMs),
    disputedMs: null,
    tellsThumbs: false,
  };
  addTrack(tracker, track);
  tracker.known.add(track);
  return track;
}

const areUnlikeThumbs = ({ blobs }: Fit, { looksLikeThumb }: ThumbSigns): boolean =>
  blobs.filter(looksLikeThumb).length < 2;

/** Takes a claim's blobs away if they are only thumbs that have landed where the token's cubes were. */
function refuseThumbs({ taken }: Pool, claim: TokenClaim, signs: ThumbSigns): void {
  const { track, fit } = claim;
  if (!fit) return;
  if (fit.blobs.length === 4) track.tellsThumbs = areUnlikeThumbs(fit, signs);
  else if (track.tellsThumbs && fit.blobs.every((blob) => signs.looksLikeThumb(blob) && !signs.wasCube(blob))) {
    for (const blob of fit.blobs) taken.delete(blob);
    claim.fit = null;
  }
}

/** Finds the tokens that are back where they lay, and cancels those that have just been misread from their cubes. */
function recallTokens(
  tracker: TokenTracker,
  gone: readonly Memory[],
  claims: readonly TokenClaim[],
  spare: readonly Blob[],
  tMs: number,
): Fit[] {
  if (gone.length === 0 || spare.length === 0) return [];
  const young = claims.filter(({ track }) => tMs - track.bornMs < UNCOVERING_MS);
  const free = new Set(spare);
  const blobs = [...spare, ...young.flatMap(({ fit }) => fit?.blobs ?? [])];
  // Skip a recalled token that is already being tracked again, even if it has lost hold of a cube.
  const isNews = (fit: Fit) =>
    fit.blobs.some((blob) => free.has(blob)) &&
    !young.some((claim) => claim.fit?.shape === fit.shape && claim.fit.blobs.every((blob) => fit.blobs.includes(blob)));
  const recalled = recall(gone, blobs, tracker.gauge).filter(isNews);
  const taken = new Set(recalled.flatMap((fit) => fit.blobs));
  for (const { track, fit } of young) if (fit?.blobs.some((blob) => taken.has(blob))) refute(tracker, track);
  return recalled;
}

function refute(tracker: TokenTracker, track: TokenTrack): void {
  endTrack(tracker, track, 'cancel');
  tracker.known.delete(track);
}

/** Takes in one frame's cube-sized blobs, and returns those that are no part of a known token. */
export function trackTokens(
  tracker: TokenTracker,
  blobs: readonly Blob[],
  stream: number,
  tMs: number,
  { noisy = false, thumbs }: { noisy?: boolean; thumbs?: ThumbSigns } = {},
): Blob[] {
  if (blobs.length === 0) {
    // This shortcut matters, as every frame of a sender's cursors has no cube-sized blob.
    for (const track of tracker.tracks) markUnseen(tracker, track, stream);
    return [];
  }
  const { gauge, trail } = tracker;
  trail.forEach((usedMs, key) => {
    if (tMs - usedMs > TRAIL_MS) trail.delete(key);
  });
  const pool = createPool(blobs, gauge);
  const claims = [...tracker.tracks].map(
    (track): TokenClaim => ({
      track,
      expected: expectToken(track.contact.shape, motionOf(track), track.fix, tMs, track.gauge),
      leastCubes: track.shown ? 1 : 4,
      fit: null,
      unseenMs: tMs - track.seenMs,
      // A sender that reports only changes may have shown a resting token too seldom for it to settle.
      isResting: track.steady.resting || speedOf(track.motion) === 0,
    }),
  );
  const gone = goneTokens(tracker.known, tracker.tracks, tMs);
  const sharing = { blobs, pool, claims, trail, gone };
  shareOut(sharing);
  if (thumbs) for (const claim of claims) refuseThumbs(pool, claim, thumbs);

  const spare = spareBlobs(sharing);
  const spareGrid = createGrid(spare, 3 * gauge.pitchMm);
  for (const claim of claims) {
    const { track, fit } = claim;
    if (!fit || (isFrozen(fit) && tMs - track.livelyMs > FROZEN_MS)) markUnseen(tracker, track, stream);
    else if (isRefuted(claim, spareGrid, gauge, tMs)) refute(tracker, track);
    else {
      markSeen(track, stream, tMs);
      follow(tracker, track, claim.expected, fit, tMs);
      if (!track.shown && ++track.sightings >= TRIAL_FRAMES) showTrack(tracker, track);
      if (track.shown) for (const { key } of fit.blobs) if (key !== undefined) trail.set(key, tMs);
    }
  }
  if (noisy) cancelUnproven(tracker, tMs);
  const credible = noisy ? spare.filter(hasLasted) : spare;
  const recalled = recallTokens(tracker, gone, claims, credible, tMs);
  const unknown = credible.filter((blob) => !recalled.some((fit) => fit.blobs.includes(blob)));
  for (const fit of [...recalled, ...recogniseThroughLens(unknown, gauge, tracker.tableMm)]) {
    const track = startToken(tracker, fit, stream, tMs);
    if (thumbs) track.tellsThumbs = areUnlikeThumbs(fit, thumbs);
  }
  return spare;
}

/** Where the cubes of the tokens in sight lie. */
export const cubesInSight = ({ tracks }: TokenTracker): { at: Vec }[] =>
  [...tracks]
    .filter(({ missing }) => !missing)
    .flatMap(({ contact, gauge }) => cellCentres(contact.shape, contact, gauge.pitchMm).map((at) => ({ at })));
