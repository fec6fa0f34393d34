// Learns how often a sender loses a finger and for how long, and from that how long to wait for one.
// A long wait bridges the losses of a poor tracker, but it also runs quick taps together.
import { clamp } from '../geometry.ts';

/** The wait is chosen so that, at each sighting, a loss outlasts it with only this chance. */
const RISK = 0.0005;
/** The record fades over about this many sightings, so that it follows the light in the room. */
const MEMORY_SIGHTINGS = 400;
/** No finger lifts and lands again within this time. */
const QUICKEST_RETURN_MS = 60;
/**
 * The least wait on a sender that loses fingers. A new sender earns a shorter one over `FIRST_SIGHTINGS` without loss.
 */
export const WARY_HOLD_MS = 105;
const FIRST_SIGHTINGS = 24;
/**
 * A longer wait would be felt as lag, and would let a lifted finger take another's blob. A slow camera gets a few
 * frames all the same, and a fast one needs no more than some.
 */
const LONGEST_HOLD = { ms: 180, leastFrames: 4.5, mostFrames: 8.3 };

export interface Losses {
  sightings: number;
  /** How many times a finger was lost and found again, and for how many frames in all. */
  gaps: number;
  lostFrames: number;
}

export const createLosses = (): Losses => ({ sightings: 0, gaps: 0, lostFrames: 0 });

/** Notes one sighting of a finger that had been lost for `lostFrames` before it. */
export function noteSighting(losses: Losses, lostFrames: number): void {
  const kept = 1 - 1 / MEMORY_SIGHTINGS;
  losses.sightings = losses.sightings * kept + 1;
  losses.gaps = losses.gaps * kept + Math.sign(lostFrames);
  losses.lostFrames = losses.lostFrames * kept + lostFrames;
}

/** From the sighting before a gap of this many frames to the one after it, with half a frame to spare. */
const bridgeMs = (lostFrames: number, periodMs: number): number => (lostFrames + 1.5) * periodMs;

/** A gap up to this long is a loss on any sender, and never two taps. */
export const surelyLostMs = (periodMs: number): number => Math.max(QUICKEST_RETURN_MS, bridgeMs(1, periodMs));

const losesFingers = ({ sightings, gaps }: Losses): boolean => gaps > RISK * sightings;

function longestHoldMs(periodMs: number): number {
  const { ms, leastFrames, mostFrames } = LONGEST_HOLD;
  return clamp(ms, leastFrames * periodMs, mostFrames * periodMs);
}

/** How long after its last sighting a tapping finger may still come back. `allowedMs` may raise the upper limit. */
export function tapHoldMs(losses: Losses, periodMs: number, allowedMs: number): number {
  const { sightings, gaps, lostFrames } = losses;
  const leastMs = surelyLostMs(periodMs);
  if (!losesFingers(losses)) {
    return Math.max(leastMs, WARY_HOLD_MS - ((WARY_HOLD_MS - QUICKEST_RETURN_MS) * sightings) / FIRST_SIGHTINGS);
  }
  // Losses come in bursts, so a gap begins by one chance and goes on by another. Each sum is padded, so that the first
  // gap does not count for too much.
  const begins = gaps / (sightings + 4);
  const goesOn = Math.max(begins, (lostFrames - gaps) / (lostFrames + 4));
  const longestGap = Math.log(RISK / begins) / Math.log(goesOn);
  const mostMs = Math.max(allowedMs, longestHoldMs(periodMs));
  return clamp(bridgeMs(longestGap, periodMs), Math.max(leastMs, WARY_HOLD_MS), mostMs);
}

/**
 * How long a dragging finger may be lost. A broken drag costs more, so it is the longest until the sender proves sound.
 */
export function dragHoldMs(losses: Losses, periodMs: number): number {
  const isSound = losses.sightings >= FIRST_SIGHTINGS && !losesFingers(losses);
  return isSound ? surelyLostMs(periodMs) : longestHoldMs(periodMs);
}
