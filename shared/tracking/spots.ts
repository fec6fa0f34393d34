import { distance, type Pose, turnBetween, type Vec } from '../geometry.ts';
import type { Marker, TableObject, Touch } from '../table.ts';
import { type Blob, hasLasted, mayBeStale } from './blobs.ts';
import type { Tick } from './clock.ts';
import { addToGrid, createGrid, type Grid, within } from './grid.ts';
import { type Motion, moved, predict, speedOf, startMotion } from './motion.ts';
import type { Profile } from './profile.ts';
import {
  addTrack,
  endTrack,
  type Ledger,
  markSeen,
  markUnseen,
  moveTrack,
  REST_MS,
  type Roster,
  startTrack,
  type Track,
} from './roster.ts';
import { type Steady, startSteady, steadied } from './steady.ts';

/** A contact that is one blob. */
type Spot = Touch | Marker | TableObject;

/** A spot may come back under a new id this far from its expected place, plus a drift in mm for each ms unseen. */
const REACH_MM = 25;
const RESTING_DRIFT = 0.25;
const UNKNOWN_DRIFT = 1;
/** No hand moves further than this in a frame, whatever the tracker's ids say. */
const LEAP_MM = 250;
/** A blob's cost is its distance, less a bonus if it has the track's id, plus a penalty if it is stale or still. */
const SAME_KEY_MM = 40;
const STALE_MM = 28;
const STILL_MM = 14;
/** Two fingers cannot be this close, so a second blob there is the same one. */
const TWIN_MM = 12;
/** A tap slips by less than this. */
const TRAVEL_MM = 12;
/** A blob's size can be wrong for one frame, but not for this many. */
const OUTGROWN_FRAMES = 2;
const TURN_RADIUS_MM = 40;
const GRID_MM = 100;
/** In a crowd each track considers only its best few blobs, which bounds the sorting. */
const MAX_OPTIONS = 6;

export interface SpotTrack extends Track<Spot> {
  /** The last blob of this spot that was not a stale repeat. */
  blob: Blob;
  bornAt: Vec;
  hasTravelled: boolean;
  /**
   * Frames by the sender's counter since the spot appeared: until now, and until its last sighting that was not stale.
   */
  ageFrames: number;
  shownFrames: number;
  /** The frames of its latest unbroken stay in sight, and those since then. */
  runFrames: number;
  absentFrames: number;
  /** For how many frames in a row a larger blob has lain in its place. */
  outgrownFrames: number;
  mayBeCube: boolean;
  /** It is one of a resting hand's fingertips. */
  inHand: boolean;
  motion: Motion;
  steady: Steady;
}

export interface SpotTracker extends Roster<SpotTrack> {
  kind: Spot['kind'];
}

export const createSpotTracker = (kind: Spot['kind'], profile: Profile, ledger: Ledger): SpotTracker => ({
  kind,
  tracks: new Set(),
  ledger,
  trialMs: 0,
  holdMs: kind === 'marker' ? profile.tokenHoldMs : profile.touchHoldMs,
  silenceMs: profile.silenceMs,
  restMs: kind === 'marker' ? REST_MS.wood : REST_MS.hand,
});

function contactOf(kind: Spot['kind'], id: number, { at, angle }: Pose, blob: Blob): Spot {
  if (kind === 'touch') return { kind, id, at };
  if (kind === 'marker') return { kind, id, at, angle, symbol: blob.symbol ?? 0 };
  return { kind, id, at, angle, sizeMm: blob.sizeMm ?? [0, 0] };
}

const byCost = (a: { cost: number }, b: { cost: number }): number => a.cost - b.cost;

interface Option {
  track: SpotTrack;
  blob: Blob;
  cost: number;
}

/** The blobs that could carry a track on, in a frame whose blobs lie in `grid`. */
function optionsOf(track: SpotTrack, own: Blob | undefined, grid: Grid<Blob>, tMs: number): Option[] {
  const { motion, contact } = track;
  const { at } = predict(motion, tMs);
  const drift = motion.stepMs === 0 ? UNKNOWN_DRIFT : RESTING_DRIFT + speedOf(motion);
  const near = within(grid, at, Math.min(REACH_MM + drift * (tMs - motion.tMs), LEAP_MM));
  if (own && !near.includes(own)) near.push(own);
  const options: Option[] = [];
  for (const blob of near) {
    if (contact.kind === 'marker' && blob.symbol !== contact.symbol) continue;
    const still = blob.stillFrames > 0;
    // A blob that has not moved belongs to whichever track had it, so another cannot take it from afar.
    if (still && blob !== own && distance(blob.at, motion.at) > REACH_MM) continue;
    const doubt = mayBeStale(blob) ? STALE_MM : still ? STILL_MM : 0;
    options.push({ track, blob, cost: distance(blob.at, at) + doubt - (blob === own && !still ? SAME_KEY_MM : 0) });
  }
  return options.length > MAX_OPTIONS ? options.sort(byCost).slice(0, MAX_OPTIONS) : options;
}

/** Pairs tracks and blobs, the closest pairs first. */
function pairUp(tracker: SpotTracker, blobs: readonly Blob[], tMs: number): Map<SpotTrack, Blob> {
  if (blobs.length === 0) return new Map();
  const byKey = new Map(blobs.map((blob) => [blob.key, blob]));
  const options: Option[] = [];
  let grid: Grid<Blob> | undefined;
  for (const track of tracker.tracks) {
    const keyed = track.blob.key === undefined ? undefined : byKey.get(track.blob.key);
    const stepMm = keyed ? distance(keyed.at, track.motion.at) : Infinity;
    const own = stepMm <= LEAP_MM ? keyed : undefined;
    // Where the tracker follows a blob by small steps it is believed, as late frames can mislead a prediction.
    if (own?.stillFrames === 0 && own.symbol === track.blob.symbol && stepMm < SAME_KEY_MM) {
      options.push({ track, blob: own, cost: stepMm - 2 * SAME_KEY_MM });
    } else {
      grid ??= createGrid(blobs, GRID_MM);
      options.push(...optionsOf(track, own, grid, tMs));
    }
  }
  const pairs = new Map<SpotTrack, Blob>();
  const taken = new Set<Blob>();
  for (const { track, blob } of options.sort(byCost)) {
    if (pairs.has(track) || taken.has(blob)) continue;
    pairs.set(track, blob);
    taken.add(blob);
  }
  return pairs;
}

function follow(tracker: SpotTracker, track: SpotTrack, blob: Blob, tMs: number): void {
  const { kind } = tracker;
  // A stale blob shows that the spot is still about, but not where. A marker can turn on the spot.
  if (mayBeStale(blob) && kind !== 'marker') return;
  const { angle } = track.motion;
  const turn = kind === 'touch' ? 0 : turnBetween(angle, blob.angle);
  const pose = { at: blob.at, angle: angle + turn };
  track.blob = blob;
  track.shownFrames = track.ageFrames;
  track.hasTravelled ||= distance(blob.at, track.bornAt) > TRAVEL_MM;
  if (hasLasted(blob)) track.provenMs = tMs;
  track.motion = moved(track.motion, pose, tMs);
  if (steadied(track.steady, pose, tMs)) {
    moveTrack(tracker, track, contactOf(kind, track.contact.id, track.steady.shown, blob));
  }
}

interface SpotHooks {
  /** Called with each blob that continues a spot, before the spot is updated. */
  onSighting?(track: SpotTrack, blob: Blob): void;
  /** Can forbid a blob to become a new contact. */
  mayStart?(blob: Blob): boolean;
}

/** Takes in one frame's blobs of the tracker's kind. */
export function trackSpots(
  tracker: SpotTracker,
  blobs: readonly Blob[],
  { stream, tMs, framesPassed, changesOnly }: Tick,
  { onSighting, mayStart = () => true }: SpotHooks = {},
): void {
  const pairs = pairUp(tracker, blobs, tMs);
  for (const track of tracker.tracks) {
    const blob = pairs.get(track);
    if (!blob && track.stream !== stream) continue;
    track.ageFrames += framesPassed;
    if (blob) {
      onSighting?.(track, blob);
      track.runFrames = track.missing ? 1 : track.runFrames + framesPassed;
      track.absentFrames = track.outgrownFrames = 0;
      markSeen(track, stream, tMs);
      follow(tracker, track, blob, tMs);
    } else {
      // A sender that reports only changes skipped these frames, so the spot was still there in them.
      const unsent = changesOnly && !track.missing ? Math.max(0, framesPassed - 1) : 0;
      track.shownFrames += unsent;
      track.runFrames += unsent;
      track.absentFrames += framesPassed - unsent;
      markUnseen(tracker, track, stream);
    }
  }
  if (pairs.size === blobs.length) return;
  const used = createGrid(pairs.values(), GRID_MM);
  for (const blob of blobs) {
    if (mayBeStale(blob) || within(used, blob.at, TWIN_MM).length > 0 || !mayStart(blob)) continue;
    addToGrid(used, blob);
    const pose = { at: blob.at, angle: blob.angle };
    addTrack(tracker, {
      ...startTrack(contactOf(tracker.kind, ++tracker.ledger.lastId, pose, blob), stream, tMs),
      provenMs: hasLasted(blob) ? tMs : -Infinity,
      blob,
      bornAt: blob.at,
      hasTravelled: false,
      ageFrames: 1,
      shownFrames: 1,
      runFrames: 1,
      absentFrames: 0,
      outgrownFrames: 0,
      mayBeCube: false,
      inHand: false,
      motion: startMotion(pose, tMs),
      steady: startSteady(pose, TURN_RADIUS_MM, tMs),
    });
  }
}

/** Cancels each spot of a stream that has given way to a larger blob: a fingertip that grew into a palm. */
export function cancelOutgrown(tracker: SpotTracker, larger: readonly Blob[], { stream, framesPassed }: Tick): void {
  const gone = [...tracker.tracks].filter((track) => track.missing && track.stream === stream);
  if (gone.length === 0) return;
  const grid = createGrid(larger, GRID_MM);
  for (const track of gone) {
    const { at } = track.contact;
    const covers = (blob: Blob) => blob.key === track.blob.key || distance(blob.at, at) <= (blob.girthMm ?? 0) / 2;
    const isCovered = within(grid, at, GRID_MM).some(covers);
    track.outgrownFrames = isCovered ? track.outgrownFrames + Math.sign(framesPassed) : 0;
    if (track.outgrownFrames >= OUTGROWN_FRAMES) endTrack(tracker, track, 'cancel');
  }
}
