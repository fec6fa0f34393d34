import { distance, type Vec } from '../geometry.ts';
import { bareBlob } from '../tracking/blobs.ts';
import type { Profile } from '../tracking/profile.ts';
import type { RawPoint } from '../tracking/raw.ts';
import { recognise } from '../tracking/recognise.ts';
import type { Diagnosis, Finding } from './findings.ts';
import { type StreamHistory, slicesSince } from './history.ts';
import { share, type Tally } from './tally.ts';

/**
 * It takes this many sightings to tell steady lights from alternating. One finger gives them in a third of a second.
 */
const SIGHTINGS_FOR_LIGHTS = 10;
/**
 * reacTIVision's blob filter shows as at least `count` new ids, with at least `share` of points outside the picture.
 */
const PHANTOMS = { count: 40, share: 0.1 };
/** New blobs a second that mean sunlight. Fewer suffice if the tracking also reports the stream as noisy. */
const SUNLIGHT_PER_S = { noisy: 150, quiet: 600 };
const PIXELS = { points: 2, share: 0.8 };
/** A tracker's blob limit shows as frequent swaps of one blob for another, while the count is often at its highest. */
const CAP = { swaps: 5, swapShare: 0.01, fullShare: 0.2 };
/** Swaps among this many blobs or fewer may be fingers that tap, and prove no limit. */
const FINGERS_OF_TWO_HANDS = 10;
/** CCV 1.2's limit as shipped. Five tokens make as many blobs. */
const USUAL_CAP = { count: 20, frames: 30, fullShare: 0.5 };
/** The shares of missed frames that get a finding. Fingers are allowed more, as even a good table often loses one. */
const FLICKER = { fault: 0.25, hint: 0.1, fingerHint: 0.25 };
const SIGHTINGS_FOR_FLICKER = 60;
const STUCK_MS = 5000;
/** A token's cube has two others within these many pitches, with room for a table of the wrong size. */
const COMPANY_PITCHES = [0.4, 3] as const;
/** A cube's neighbours may flicker, so it counts as alone only if it is so in this share of the samples. */
const ALONE_SHARE = 0.8;
const SAMPLES_FOR_TOKEN = 3;
const TOKEN_SAMPLES_KEPT = 40;
const CUBES_FOR_TOKEN = 3;

/** One stream's history, and its tally over the time that is being diagnosed. */
export interface StreamSummary {
  history: StreamHistory;
  tally: Tally;
}

export interface Conditions {
  profile: Profile;
  fromMs: number;
  noisy: boolean;
}

const hasPhantoms = ({ born, outside, points }: Tally): boolean =>
  born >= PHANTOMS.count && share(outside, points) >= PHANTOMS.share;

export const hasStrays = ({ born, reborn, stepsMs }: Tally, isNoisy: boolean): boolean =>
  (1000 * (born - reborn)) / Math.max(1000, stepsMs) >= SUNLIGHT_PER_S[isNoisy ? 'noisy' : 'quiet'];

export function lightsOf(tally: Tally): Diagnosis['lights'] {
  const { beats, beatFrames, ragged, stayed } = tally;
  // The blob filter flings each blob away and finds it anew in every second frame, whatever the light.
  if (hasPhantoms(tally)) return 'unknown';
  // A reflection shows under both lights, so points that never blink do not count against alternation.
  if (beatFrames >= SIGHTINGS_FOR_LIGHTS && beats > 2 * ragged) return 'alternating';
  return stayed >= SIGHTINGS_FOR_LIGHTS && stayed > beats ? 'steady' : 'unknown';
}

const placesOf = (points: readonly RawPoint[]): Vec[] => points.flatMap(({ blob }) => (blob ? [blob.at] : []));

/** A tracker holds a resting cube perfectly still too, so a stuck blob is one that is also no part of a token. */
function stuckPoints({ slices, last }: StreamHistory, { pitchMm }: Profile): RawPoint[] {
  const newest = slices.findLast(({ tally }) => tally.frames > 1) ?? slices.at(-1);
  const first = slices.findLastIndex(({ startMs }) => startMs <= (newest?.startMs ?? 0) - STUCK_MS);
  if (!newest || first < 0) return [];
  const samples = slices.slice(first, slices.indexOf(newest) + 1).map(({ sample }) => sample);
  const [nearMm, farMm] = [COMPANY_PITCHES[0] * pitchMm, COMPANY_PITCHES[1] * pitchMm];
  return newest.sample.filter(({ key, at, blob, seenAs }) => {
    // A touch screen holds a resting finger still, where a camera's noise would move it.
    if (!blob || seenAs === 'object' || (seenAs === 'finger' && !last.sendsEveryFrame)) return false;
    const isFrozen = (point: RawPoint) => point.key === key && distance(point.at, at) === 0;
    const isCompany = (other: Vec) => distance(other, blob.at) > nearMm && distance(other, blob.at) < farMm;
    const isAlone = (sample: RawPoint[]) => placesOf(sample).filter(isCompany).length < 2;
    if (!samples.every((sample) => sample.some(isFrozen))) return false;
    return samples.filter(isAlone).length >= ALONE_SHARE * samples.length;
  });
}

/** Whether points without a size keep lying in a token's shape, as fingers do not. */
export function hasSizelessToken(
  { history, tally }: StreamSummary,
  { profile: { pitchMm, fitPitches }, fromMs }: Conditions,
) {
  if (history.last.kind !== 'cursor' || tally.described > 0) return false;
  const gauge = { pitchMm, toleranceMm: fitPitches * pitchMm };
  const crowded = slicesSince(history, fromMs).filter(({ sample }) => sample.length >= 4);
  const shaped = crowded
    .slice(-TOKEN_SAMPLES_KEPT)
    .filter(({ sample }) => recognise(placesOf(sample).map(bareBlob), gauge).length > 0);
  return shaped.length >= SAMPLES_FOR_TOKEN;
}

export function flickerOf({ cubes, cubesMissed, fingers, fingersMissed }: Tally): Finding[] {
  const lost = (seen: number, missed: number) => (seen >= SIGHTINGS_FOR_FLICKER ? missed / (seen + missed) : 0);
  const [cubesLost, fingersLost] = [lost(cubes, cubesMissed), lost(fingers, fingersMissed)];
  const worst = cubesLost >= FLICKER.hint ? cubesLost : fingersLost >= FLICKER.fingerHint ? fingersLost : 0;
  const severity = cubesLost >= FLICKER.fault ? 'fault' : 'hint';
  return worst > 0 ? [{ kind: 'flicker', severity, percent: Math.round(100 * worst) }] : [];
}

function wrongLights({ history, tally }: StreamSummary, { lights }: Profile): Finding[] {
  const seen = lightsOf(tally);
  if (history.last.kind === 'labelled' || seen === 'unknown' || seen === lights) return [];
  // A lone blob that never blinks may be a reflection of both lights; a token that does not is proof.
  const isProven = seen === 'steady' && share(tally.stayed, tally.occupied) >= CUBES_FOR_TOKEN;
  return [{ kind: 'wrong-lights', severity: isProven ? 'fault' : 'hint', seen }];
}

/** CCV and reacTIVision put a blob a little outside now and then, so only most of all points, far outside, are proof. */
const isInPixels = ({ inPixels, points }: Tally): boolean =>
  inPixels >= PIXELS.points && share(inPixels, points) >= PIXELS.share;

function capOf(summary: StreamSummary, conditions: Conditions): Finding | undefined {
  const { history, tally } = summary;
  const count = history.ceiling;
  const fullShare = share(tally.full, tally.occupied);
  const hasTokens = () => tally.cubes > tally.fingers || hasSizelessToken(summary, conditions);
  const swapsOften = tally.swaps >= Math.max(CAP.swaps, CAP.swapShare * tally.full);
  if (swapsOften && fullShare >= CAP.fullShare && (count > FINGERS_OF_TWO_HANDS || hasTokens())) {
    return { kind: 'blob-cap', severity: 'fault', count };
  }
  const staysFull = tally.full >= USUAL_CAP.frames && fullShare >= USUAL_CAP.fullShare;
  // CCV sends no source name.
  const mayBeCcv = count === USUAL_CAP.count && history.last.sender.source === undefined;
  return mayBeCcv && staysFull && hasTokens() ? { kind: 'blob-cap', severity: 'hint', count } : undefined;
}

/** What is wrong with the blobs of one stream. A fault that swamps the stream is named alone, without its effects. */
export function symptomsOf(summary: StreamSummary, conditions: Conditions): Finding[] {
  const { history, tally } = summary;
  const { profile, noisy } = conditions;
  if (isInPixels(tally)) return [{ kind: 'pixels', severity: 'fault' }];
  if (history.last.kind === 'marker') return [];
  if (hasPhantoms(tally)) return [{ kind: 'blob-filter', severity: 'fault' }];
  const alternates = lightsOf(tally) === 'alternating';
  if (!alternates && hasStrays(tally, noisy)) return [{ kind: 'sunlight', severity: 'fault' }];
  const cap = capOf(summary, conditions);
  const findings = [...(cap ? [cap] : []), ...wrongLights(summary, profile)];
  if (cap?.severity === 'fault') return findings;
  const stuck = stuckPoints(history, profile);
  // A finger that is held still looks just like a speck of that size.
  const severity = stuck.every(({ seenAs }) => seenAs === 'finger') ? 'hint' : 'fault';
  if (stuck.length > 0) findings.push({ kind: 'stuck', severity, count: stuck.length });
  return alternates ? findings : [...findings, ...flickerOf(tally)];
}
