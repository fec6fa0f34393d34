import type { Vec } from '../geometry.ts';
import { type Blob, BRIEF_FRAMES, hasLasted, STALE_FRAMES } from './blobs.ts';
import type { Tick } from './clock.ts';
import { createGrid, type Grid, within } from './grid.ts';
import { clearPlace, createHotspots, flickeredBefore, flickersAt, type Hotspots, learnHotspots } from './hotspots.ts';
import { doubtCubes } from './lookalikes.ts';
import { dragHoldMs, type Losses, noteSighting, surelyLostMs, tapHoldMs, WARY_HOLD_MS } from './losses.ts';
import type { Profile } from './profile.ts';
import { cancelUnproven, endTrack, type Ledger, liftTrack } from './roster.ts';
import { createSpotTracker, type SpotTrack, type SpotTracker, trackSpots } from './spots.ts';
import { cubesInSight, type TokenTracker } from './tokens.ts';

/** No camera's frames are closer together. A sender that lifts a touch sooner than this reports events. */
const FASTEST_FRAME_MS = 7.5;
/** A camera sees a tap for longer than this, unless it is too slow to tell. */
const GLIMPSE_MS = 55;
/** A quick tap lasts 80 ms. The extra millisecond allows for a period that is measured a little too long. */
const QUICK_TAP_MS = 81;
/** A touch that stays in sight for longer than this is no tap. */
const LONGEST_TAP_MS = 300;
/**
 * After `HOT_FLICKERS` in one place, no touch starts or presses there. After `ENDLESS_FLICKERS`, one that is down ends.
 */
const HOT_FLICKERS = 6;
const ENDLESS_FLICKERS = 32;

/** Follows fingertips, and keeps whatever only looks like one from pressing anything. */
export interface TouchTracker extends SpotTracker {
  hotspots: Hotspots;
  profile: Profile;
}

/** What one frame shows of fingers. */
export interface FingerFrame {
  tick: Tick;
  /** How often this frame's stream has lost fingers. */
  losses: Losses;
  fingers: readonly Blob[];
  /** Blobs that may continue a touch, but never start one. */
  unsure?: readonly Blob[];
  /** The cube-sized blobs that belong to no token. It is absent if cubes cannot show in this frame. */
  strayCubes?: readonly Blob[];
  noisy: boolean;
}

export const createTouchTracker = (profile: Profile, ledger: Ledger): TouchTracker => ({
  ...createSpotTracker('touch', profile, ledger),
  hotspots: createHotspots(),
  profile,
});

/** Whether a touch has lasted or travelled, which a flickering reflection does not. */
const isFinger = ({ provenMs, hasTravelled }: SpotTrack): boolean => provenMs > -Infinity || hasTravelled;

const mayBeTap = ({ hasTravelled, inHand, runFrames }: SpotTrack, { periodMs }: Tick): boolean =>
  !hasTravelled && !inHand && runFrames * periodMs <= LONGEST_TAP_MS;

/** Lifts each tap that has been away for longer than this sender loses a finger, so that the next is a new touch. */
function liftTaps(touches: TouchTracker, holdMs: number, tick: Tick): void {
  const { stream, tMs, periodMs, framesPassed, countsTime } = tick;
  for (const track of touches.tracks) {
    if (!track.missing || track.stream !== stream || !mayBeTap(track, tick)) continue;
    const countedMs = (track.absentFrames + framesPassed) * periodMs;
    const awayMs = Math.max(countedMs, countsTime ? 0 : tMs - track.seenMs);
    // What may be a reflection is kept through its flickers, until there have been enough to know it by.
    if (awayMs > Math.max(holdMs, isFinger(track) ? 0 : WARY_HOLD_MS)) liftTrack(touches, track);
  }
}

/** Counts the frames for which the sender had lost a finger that it shows again. A gap between two taps counts as 0. */
function framesLost(track: SpotTrack, blob: Blob, tick: Tick): number {
  const hasNewId = blob.key !== track.blob.key;
  // A tracker that repeats a lost blob gives the loss away only by the new id.
  if (!track.missing) return hasNewId && track.stream === tick.stream ? 1 : 0;
  const isBrief = (track.absentFrames + 1) * tick.periodMs <= surelyLostMs(tick.periodMs);
  return isBrief || !hasNewId || !mayBeTap(track, tick) ? track.absentFrames : 0;
}

/** Whether a touch that was too brief to prove itself is believed, as this sender shows no more of a real tap. */
function isBelieved({ runFrames, absentFrames }: SpotTrack, tick: Tick): boolean {
  const { periodMs, framesPassed, gapMs, countsTime } = tick;
  const tapFrames = Math.floor(QUICK_TAP_MS / periodMs);
  if (tapFrames <= BRIEF_FRAMES && runFrames >= tapFrames) return true;
  // A sender that reports events says nothing between a down and its up.
  if (absentFrames !== 1 || framesPassed === 0) return false;
  return framesPassed * periodMs > GLIMPSE_MS || (!countsTime && (gapMs > GLIMPSE_MS || gapMs < FASTEST_FRAME_MS));
}

/** Whether a touch was only another's blob, which one odd frame put somewhere else. */
const isEcho = ({ tracks }: TouchTracker, track: SpotTrack): boolean =>
  track.shownFrames === 1 &&
  track.blob.key !== undefined &&
  track.blob.ageFrames > 0 &&
  [...tracks].some((other) => other !== track && other.blob.key === track.blob.key);

function isGhost(touches: TouchTracker, track: SpotTrack, { periodMs }: Tick): boolean {
  const { hotspots } = touches;
  const { provenMs, bornMs, shownFrames, contact } = track;
  if (provenMs > -Infinity) return isEcho(touches, track);
  return (
    shownFrames * periodMs <= GLIMPSE_MS ||
    flickeredBefore(hotspots, contact.at, bornMs) ||
    flickersAt(hotspots, contact.at) >= HOT_FLICKERS
  );
}

/** Decides how a touch will end if it does not come back, and ends one that a reflection keeps alive. */
function judge(touches: TouchTracker, track: SpotTrack, { tick, noisy }: FingerFrame): void {
  const { hotspots } = touches;
  const { at } = track.contact;
  if (!noisy && track.provenMs < tick.tMs && isBelieved(track, tick)) {
    track.provenMs = tick.tMs;
    clearPlace(hotspots, at);
  }
  if (track.missing) {
    track.doubtful = track.mayBeCube || (track.inHand && !track.hasTravelled) || isGhost(touches, track, tick);
  }
  if (track.provenMs < tick.tMs && !track.hasTravelled && flickersAt(hotspots, at) >= ENDLESS_FLICKERS) {
    endTrack(touches, track, 'cancel');
  }
}

/** Takes in one frame's fingertips, and returns those that it took for parts of a token's cubes. */
export function trackTouches(touches: TouchTracker, tokens: TokenTracker, frame: FingerFrame): Blob[] {
  const { hotspots, ledger, profile } = touches;
  const { tick, losses, fingers, unsure = [], strayCubes, noisy } = frame;
  const { stream, tMs, periodMs } = tick;
  if (!noisy) learnHotspots(hotspots, fingers, tMs);
  liftTaps(touches, tapHoldMs(losses, periodMs, touches.holdMs), tick);

  let cubes: Grid<{ at: Vec }> | undefined;
  const partsOfCubes: Blob[] = [];
  const lastId = ledger.lastId;
  trackSpots(touches, [...fingers, ...unsure], tick, {
    onSighting(track, blob) {
      if (isFinger(track)) noteSighting(losses, framesLost(track, blob, tick));
    },
    mayStart(blob) {
      if (!hasLasted(blob) && (noisy || flickersAt(hotspots, blob.at) >= HOT_FLICKERS)) return false;
      // A cube that is half hidden, or that the touch light catches, can look like a fingertip.
      cubes ??= createGrid(cubesInSight(tokens), profile.pitchMm);
      if (within(cubes, blob.at, profile.cubeMm / 2).length === 0) return !unsure.includes(blob);
      partsOfCubes.push(blob);
      return false;
    },
  });
  if (strayCubes && (ledger.lastId > lastId || strayCubes.length > 0)) {
    doubtCubes(touches, strayCubes, { profile, gauge: tokens.gauge, tMs });
  }
  if (noisy) cancelUnproven(touches, tMs);

  const holdMs = dragHoldMs(losses, periodMs);
  for (const track of touches.tracks) {
    // Most touches are in sight and proven, and need no judging.
    if (track.stream !== stream || (!track.missing && track.provenMs === tMs)) continue;
    // A tracker that repeats a lost blob has done some of the waiting itself.
    const repeated =
      track.blob.stillFrames > 0 ? STALE_FRAMES : track.ageFrames - track.absentFrames - track.shownFrames;
    track.holdMs = Math.max(touches.holdMs, holdMs - repeated * periodMs);
    judge(touches, track, frame);
  }
  return partsOfCubes;
}
