import type { Vec } from '../geometry.ts';
import type { Change } from '../table.ts';
import type { Frame } from '../tuio/frame.ts';
import { type Blob, bareBlob, calibrate, sortBySize } from './blobs.ts';
import { createGrid, type Grid, within } from './grid.ts';
import { type Labelling, sortByLabel } from './labels.ts';
import { createPhase, lightOf, type Phase } from './lights.ts';
import { createNoise, hearNoise, type Noise } from './noise.ts';
import type { Profile } from './profile.ts';
import { cancelStream, type Ledger, nextTrackDue, type Roster, settleTracks } from './roster.ts';
import { cancelOutgrown, createSpotTracker, type SpotTracker, trackSpots } from './spots.ts';
import { createTokenTracker, cubesInSight, type TokenTracker, trackTokens } from './tokens.ts';

/** The streams of real senders count from 1. */
const VIRTUAL_STREAM = 0;

/** Everything on the table. All streams feed the same trackers, so a thing that two of them see is one contact. */
export interface Scene {
  profile: Profile;
  ledger: Ledger;
  phases: Map<number, Phase>;
  labellings: Map<number, Labelling>;
  noise: Noise;
  tokens: TokenTracker;
  touches: SpotTracker;
  markers: SpotTracker;
  objects: SpotTracker;
}

export function createScene(profile: Profile): Scene {
  const ledger = { lastId: 0, changes: [] };
  return {
    profile,
    ledger,
    phases: new Map(),
    labellings: new Map(),
    noise: createNoise(),
    tokens: createTokenTracker(profile, ledger),
    touches: createSpotTracker('touch', profile, ledger),
    markers: createSpotTracker('marker', profile, ledger),
    objects: createSpotTracker('object', profile, ledger),
  };
}

const rostersOf = ({ tokens, touches, markers, objects }: Scene): Roster[] => [tokens, touches, markers, objects];

function seeFingers({ profile, tokens, touches }: Scene, fingers: readonly Blob[], stream: number, tMs: number): void {
  let cubes: Grid<{ at: Vec }> | undefined;
  // A cube that is half hidden, or that the touch light catches, can look like a fingertip.
  trackSpots(touches, fingers, stream, tMs, ({ at }) => {
    cubes ??= createGrid(cubesInSight(tokens), profile.pitchMm);
    return within(cubes, at, profile.cubeMm / 2).length === 0;
  });
}

function seeSteady(scene: Scene, blobs: readonly Blob[], stream: number, tMs: number): void {
  const { fingers, cubes, objects } = sortBySize(blobs, scene.profile);
  trackTokens(scene.tokens, cubes, stream, tMs);
  trackSpots(scene.objects, objects, stream, tMs);
  seeFingers(scene, fingers, stream, tMs);
  cancelOutgrown(scene.touches, [...cubes, ...objects], stream);
}

function seeAlternating(scene: Scene, all: readonly Blob[], { stream, sequence }: Frame, tMs: number): void {
  const { objects } = sortBySize(all, scene.profile);
  trackSpots(scene.objects, objects, stream, tMs);
  // The tracker matches each frame with one under the other light, so its ids mean nothing.
  const large = new Set(objects);
  const blobs = all.filter((blob) => !large.has(blob)).map(({ at }) => bareBlob(at));
  const phase = scene.phases.get(stream) ?? createPhase();
  scene.phases.set(stream, phase);
  const { light, corrected } = lightOf(phase, blobs, { sequence, tMs, gauge: scene.tokens.gauge });
  if (corrected) cancelStream(scene.touches, stream);
  if (light === 'shadow') trackTokens(scene.tokens, blobs, stream, tMs);
  else seeFingers(scene, blobs, stream, tMs);
}

function seeLabelled(scene: Scene, { stream, points }: Frame, tMs: number): void {
  const labelling = scene.labellings.get(stream) ?? { usesBodyTypes: false };
  scene.labellings.set(stream, labelling);
  const { fingers, shadows } = sortByLabel(labelling, points, scene.profile);
  trackTokens(scene.tokens, calibrate(shadows, scene.profile), stream, tMs);
  seeFingers(scene, calibrate(fingers, scene.profile), stream, tMs);
}

export function seeFrame(scene: Scene, frame: Frame, tMs: number): void {
  // Under alternating lights every blob is new in every frame.
  if (scene.profile.lights === 'steady') hearNoise(scene.noise, frame.points, tMs);
  if (frame.kind === 'labelled') {
    seeLabelled(scene, frame, tMs);
    return;
  }
  const blobs = calibrate(frame.points, scene.profile);
  if (frame.kind === 'marker') trackSpots(scene.markers, blobs, frame.stream, tMs);
  else if (scene.profile.lights === 'alternating') seeAlternating(scene, blobs, frame, tMs);
  else seeSteady(scene, blobs, frame.stream, tMs);
}

export function seeCubes({ tokens, profile }: Scene, cubes: readonly Vec[], tMs: number): void {
  const nearTable = cubes.filter((at) => at.every((mm) => Math.abs(mm) <= 2 * Math.max(...profile.tableMm)));
  trackTokens(tokens, nearTable.map(bareBlob), VIRTUAL_STREAM, tMs);
}

export function endStream(scene: Scene, stream: number): void {
  scene.phases.delete(stream);
  scene.labellings.delete(stream);
  for (const roster of rostersOf(scene)) cancelStream(roster, stream);
}

export const nextSceneDue = (scene: Scene): number => Math.min(...rostersOf(scene).map(nextTrackDue));

/** Fires what is due, and hands over the changes since the last call. */
export function settleScene(scene: Scene, tMs: number): Change[] {
  for (const roster of rostersOf(scene)) settleTracks(roster, tMs);
  return scene.ledger.changes.splice(0);
}
