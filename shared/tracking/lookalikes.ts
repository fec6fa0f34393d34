// Finds the touches that nobody meant: a token's cubes that look like fingers, and the fingertips of a resting hand.
import { distance, type Vec } from '../geometry.ts';
import { type Blob, bareBlob, edgeGapMm, mayBeCutOff } from './blobs.ts';
import type { Gauge } from './fit.ts';
import { createGrid, within } from './grid.ts';
import type { Profile } from './profile.ts';
import { recognise } from './recognise.ts';
import { dismissTrack } from './roster.ts';
import type { SpotTrack, SpotTracker } from './spots.ts';

/** A token's cubes, or a hand's fingertips, reach the table within this time. */
const LANDING_MS = 300;
/** A hand's fingertips lie within this distance of the middle of its palm. */
const HAND_MM = 170;
/** A resting hand shows this many fingertips. One or two beside a palm are deliberate touches. */
const HAND_FINGERS = { least: 3, most: 5 };
/** A hand that has lain still for this long is resting, and its touches are cancelled without waiting for the lift. */
const RESTING_MS = 500;

/** Of `points`, the groups that are spaced like cubes and reach so near the edge that the rest may lie beyond it. */
function overhanging(points: readonly Blob[], { pitchMm, toleranceMm }: Gauge, profile: Profile): Set<Blob> {
  const grid = createGrid(points, 2 * pitchMm);
  const areNeighbours = (a: Vec, b: Vec): boolean => {
    // A cube that is cut off by the edge is reported further in than it lies, so it gets more slack.
    const slackMm = mayBeCutOff(a, profile) || mayBeCutOff(b, profile) ? profile.cubeMm / 2 : toleranceMm;
    return [1, Math.SQRT2].some((pitches) => Math.abs(distance(a, b) - pitches * pitchMm) <= slackMm);
  };
  const neighboursOf = ({ at }: Blob) => within(grid, at, 2 * pitchMm).filter((other) => areNeighbours(at, other.at));
  const found = new Set(points.filter(({ at }) => edgeGapMm(at, profile) < pitchMm).flatMap(neighboursOf));
  for (const point of found) for (const neighbour of neighboursOf(point)) found.add(neighbour);
  return found;
}

/**
 * Marks the touches that may be cubes: four without sizes in a token's shape, or what shows of a token that lies over
 * the edge. `strayCubes` are the blobs of a cube's size that are neither a token's nor a touch's.
 */
export function doubtCubes(
  { tracks }: SpotTracker,
  strayCubes: readonly Blob[],
  { profile, gauge, tMs }: { profile: Profile; gauge: Gauge; tMs: number },
): void {
  const suspects = new Map<Blob, SpotTrack>();
  for (const track of tracks) {
    const { blob, bornMs, bornAt, mayBeCube, contact } = track;
    const isTooSmall = Boolean(blob.girthMm) && (blob.girthMm ?? 0) < profile.fingerBelowCubes * profile.cubeMm;
    const hasJustLanded = tMs - bornMs < LANDING_MS && !isTooSmall;
    if (hasJustLanded || mayBeCube || mayBeCutOff(bornAt, profile)) suspects.set(bareBlob(contact.at), track);
  }
  const those = (which: (track: SpotTrack) => boolean) =>
    [...suspects].flatMap(([point, track]) => (which(track) ? [point] : []));
  const wholes = recognise(
    those(({ blob }) => !blob.girthMm),
    gauge,
  );
  const parts = overhanging([...those(({ missing }) => !missing), ...strayCubes], gauge, profile);
  const cubes = new Set([...wholes.flatMap(({ blobs }) => blobs), ...parts]);
  for (const [point, track] of suspects) track.mayBeCube ||= cubes.has(point);
}

/** Marks the fingertips that came down together around a palm, and cancels them once they have rested there. */
export function doubtHands(touches: SpotTracker, palms: SpotTracker, tMs: number): void {
  if (palms.tracks.size === 0 || touches.tracks.size < HAND_FINGERS.least) return;
  const still = [...touches.tracks].filter(
    ({ hasTravelled, missing, inHand }) => !hasTravelled && (inHand || !missing),
  );
  const grid = createGrid(
    still.map((track) => ({ at: track.contact.at, track })),
    HAND_MM,
  );
  const hasRested = ({ bornMs }: SpotTrack): boolean => tMs - bornMs >= RESTING_MS;
  for (const palm of palms.tracks) {
    const around = within(grid, palm.contact.at, HAND_MM).map(({ track }) => track);
    for (const track of around.filter(({ inHand }) => !inHand)) {
      const landedWith = around.filter(({ bornMs }) => Math.abs(bornMs - track.bornMs) < LANDING_MS).length;
      const known = around.filter(({ inHand }) => inHand).length;
      const isLatecomer = hasRested(track) && known >= HAND_FINGERS.least && known < HAND_FINGERS.most;
      track.inHand = landedWith >= HAND_FINGERS.least || isLatecomer;
    }
    for (const track of around) if (track.inHand && hasRested(track)) dismissTrack(touches, track);
  }
}
