import type { Vec } from '../geometry.ts';
import { type Blob, bareBlob, hasLasted } from './blobs.ts';
import { createGrid, type Grid, within } from './grid.ts';
import { clearPlace, createHotspots, flickeredBefore, flickersAt, type Hotspots, learnHotspots } from './hotspots.ts';
import type { Profile } from './profile.ts';
import { recognise } from './recognise.ts';
import { cancelUnproven, endTrack, type Ledger } from './roster.ts';
import { createSpotTracker, type SpotTrack, type SpotTracker, trackSpots } from './spots.ts';
import { cubesInSight, type TokenTracker } from './tokens.ts';

/** A camera's frames are this far apart. A sender that lifts a touch sooner or later than that reports events. */
const FRAME_GAP_MS = [7.5, 55] as const;
/** A camera sees a tap for longer than this. */
const GLIMPSE_MS = 55;
/** After this many flickers in one place, no touch starts or presses there; and one that is down ends. */
const HOT_FLICKERS = 6;
const ENDLESS_FLICKERS = 32;
/** A token's four cubes reach the table within this time. */
const LANDING_MS = 300;

/** Follows fingertips, and keeps whatever only looks like one from pressing anything. */
export interface TouchTracker extends SpotTracker {
  hotspots: Hotspots;
  cubeMm: number;
}

export const createTouchTracker = (profile: Profile, ledger: Ledger): TouchTracker => ({
  ...createSpotTracker('touch', profile, ledger),
  hotspots: createHotspots(),
  cubeMm: profile.cubeMm,
});

function isGhost({ hotspots }: TouchTracker, { provenMs, bornMs, goneMs, contact }: SpotTrack): boolean {
  if (provenMs > -Infinity) return false;
  return (
    goneMs - bornMs <= GLIMPSE_MS ||
    flickeredBefore(hotspots, contact.at, bornMs) ||
    flickersAt(hotspots, contact.at) >= HOT_FLICKERS
  );
}

/** Without sizes, four points that land together in a token's shape may be its cubes as well as fingers. */
function doubtShapes(touches: TouchTracker, { gauge }: TokenTracker, tMs: number): void {
  const landed = [...touches.tracks].filter(({ bornMs, sized }) => !sized && tMs - bornMs < LANDING_MS);
  const tracks = new Map(landed.map((track) => [bareBlob(track.contact.at), track]));
  const cubes = new Set(recognise([...tracks.keys()], gauge).flatMap(({ blobs }) => blobs));
  for (const [blob, track] of tracks) track.mayBeCube ||= cubes.has(blob);
}

/** Takes in one frame's fingertips. `anyLight` says that cubes would show in this frame too. */
export function trackTouches(
  touches: TouchTracker,
  tokens: TokenTracker,
  fingers: readonly Blob[],
  { stream, tMs, noisy, anyLight }: { stream: number; tMs: number; noisy: boolean; anyLight: boolean },
): void {
  const { hotspots, ledger } = touches;
  if (!noisy) learnHotspots(hotspots, fingers, tMs);
  let cubes: Grid<{ at: Vec }> | undefined;
  const lastId = ledger.lastId;
  trackSpots(touches, fingers, stream, tMs, (blob) => {
    if (!hasLasted(blob) && (noisy || flickersAt(hotspots, blob.at) >= HOT_FLICKERS)) return false;
    // A cube that is half hidden, or that the touch light catches, can look like a fingertip.
    cubes ??= createGrid(cubesInSight(tokens), tokens.gauge.pitchMm);
    return within(cubes, blob.at, touches.cubeMm / 2).length === 0;
  });
  if (anyLight && ledger.lastId > lastId) doubtShapes(touches, tokens, tMs);
  if (noisy) cancelUnproven(touches, tMs);
  for (const track of touches.tracks) {
    if (track.stream !== stream) continue;
    const gapMs = tMs - track.seenMs;
    if (track.missing && track.goneMs === tMs && !noisy && (gapMs < FRAME_GAP_MS[0] || gapMs > FRAME_GAP_MS[1])) {
      track.provenMs = tMs;
      clearPlace(hotspots, track.contact.at);
    }
    if (track.missing) track.doubtful = track.mayBeCube || isGhost(touches, track);
    if (track.provenMs < tMs && flickersAt(hotspots, track.contact.at) >= ENDLESS_FLICKERS) {
      endTrack(touches, track, 'cancel');
    }
  }
}
