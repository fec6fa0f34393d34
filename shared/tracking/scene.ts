import type { Vec } from '../geometry.ts';
import type { Change } from '../table.ts';
import type { Frame } from '../tuio/frame.ts';
import { type Blob, bareBlob, calibrate, type KeyMarks, markKeys, sortBySize } from './blobs.ts';
import { type Labelling, sortByLabel } from './labels.ts';
import { createPhase, lightOf, type Phase } from './lights.ts';
import { createNoise, hearNoise, isNoisy, type Noise } from './noise.ts';
import type { Profile } from './profile.ts';
import type { Sorting } from './raw.ts';
import { cancelStream, endTrack, type Ledger, nextTrackDue, type Roster, settleTracks } from './roster.ts';
import { cancelOutgrown, createSpotTracker, type SpotTracker, trackSpots } from './spots.ts';
import { createTokenTracker, type TokenTracker, trackTokens } from './tokens.ts';
import { createTouchTracker, type TouchTracker, trackTouches } from './touches.ts';

/** The streams of real senders count from 1. */
const VIRTUAL_STREAM = 0;

/** What is remembered of one stream. */
interface Source {
  phase: Phase;
  labelling: Labelling;
  marks: KeyMarks;
  /** The blobs of the last frame that are, or once were, too large for a fingertip. */
  bulky: Set<Blob['key']>;
}

/** Everything on the table. All streams feed the same trackers, so a thing that two of them see is one contact. */
export interface Scene {
  profile: Profile;
  ledger: Ledger;
  sources: Map<number, Source>;
  noise: Noise;
  tokens: TokenTracker;
  touches: TouchTracker;
  markers: SpotTracker;
  objects: SpotTracker;
}

export function createScene(profile: Profile): Scene {
  const ledger = { lastId: 0, changes: [], shedMs: -Infinity };
  return {
    profile,
    ledger,
    sources: new Map(),
    noise: createNoise(),
    tokens: createTokenTracker(profile, ledger),
    touches: createTouchTracker(profile, ledger),
    markers: createSpotTracker('marker', profile, ledger),
    objects: createSpotTracker('object', profile, ledger),
  };
}

const rostersOf = ({ tokens, touches, markers, objects }: Scene): Roster[] => [tokens, touches, markers, objects];

function seeSteady(scene: Scene, source: Source, blobs: readonly Blob[], stream: number, tMs: number): Sorting {
  const { tokens, touches, noise } = scene;
  const { fingers: small, cubes, objects } = sortBySize(blobs, scene.profile);
  const larger = [...cubes, ...objects];
  // A palm or a cube that is being lifted shrinks to the size of a fingertip.
  const fingers = small.filter(({ key }) => !source.bulky.has(key));
  source.bulky = new Set([...larger, ...small.filter(({ key }) => source.bulky.has(key))].map(({ key }) => key));
  const noisy = isNoisy(noise, tMs);
  hearNoise(noise, [...trackTokens(tokens, cubes, stream, tMs, noisy), ...small, ...objects], tMs);
  trackSpots(scene.objects, objects, stream, tMs);
  trackTouches(touches, tokens, fingers, { stream, tMs, noisy, anyLight: true });
  cancelOutgrown(touches, larger, stream);
  return { finger: small, cube: cubes, object: objects };
}

function seeAlternating(
  scene: Scene,
  { phase }: Source,
  all: readonly Blob[],
  { stream, sequence }: Frame,
  tMs: number,
): Sorting {
  const { tokens, touches } = scene;
  const { fingers, cubes, objects } = sortBySize(all, scene.profile);
  trackSpots(scene.objects, objects, stream, tMs);
  // The tracker matches each frame with one under the other light, so its ids mean nothing.
  const blobs = [...fingers, ...cubes].map(({ at }) => bareBlob(at));
  const { light, corrected } = lightOf(phase, blobs, { sequence, tMs, gauge: tokens.gauge });
  if (corrected) cancelStream(touches, stream);
  if (light === 'shadow') trackTokens(tokens, blobs, stream, tMs);
  else {
    trackTouches(touches, tokens, blobs, { stream, tMs, noisy: false, anyLight: false });
    cancelOutgrown(touches, objects, stream);
  }
  return { [light === 'shadow' ? 'cube' : 'finger']: [...fingers, ...cubes], object: objects };
}

function seeLabelled(
  scene: Scene,
  { labelling, marks }: Source,
  { stream, sender, points }: Frame,
  tMs: number,
): Sorting {
  const { profile, tokens, touches, noise } = scene;
  const sorted = sortByLabel(labelling, points, profile);
  const fingers = calibrate(sorted.fingers, profile, sender, marks);
  const shadows = calibrate(sorted.shadows, profile, sender, marks);
  const noisy = isNoisy(noise, tMs);
  const strays = trackTokens(tokens, shadows, stream, tMs, noisy);
  hearNoise(noise, [...strays, ...fingers], tMs);
  trackTouches(touches, tokens, fingers, { stream, tMs, noisy, anyLight: false });
  return { finger: fingers, cube: shadows };
}

function seeFrom(scene: Scene, source: Source, frame: Frame, tMs: number): Sorting {
  const { stream, sender, kind, points } = frame;
  if (kind === 'labelled') return seeLabelled(scene, source, frame, tMs);
  const blobs = calibrate(points, scene.profile, sender, source.marks);
  if (kind === 'marker') {
    trackSpots(scene.markers, blobs, stream, tMs);
    return { marker: blobs };
  }
  return scene.profile.lights === 'alternating'
    ? seeAlternating(scene, source, blobs, frame, tMs)
    : seeSteady(scene, source, blobs, stream, tMs);
}

export function seeFrame(scene: Scene, frame: Frame, tMs: number): Sorting {
  const { sources } = scene;
  const { stream, points } = frame;
  const source = sources.get(stream) ?? {
    phase: createPhase(),
    labelling: { usesBodyTypes: false },
    marks: [],
    bulky: new Set(),
  };
  sources.set(stream, source);
  const sorting = seeFrom(scene, source, frame, tMs);
  source.marks = markKeys(source.marks, points);
  return sorting;
}

/** Takes on another profile. Tokens are found afresh; a finger stays down, as it may be on the slider that did this. */
export function retuneScene(scene: Scene, profile: Profile): void {
  const { ledger } = scene;
  for (const track of scene.tokens.tracks) endTrack(scene.tokens, track, 'cancel');
  scene.profile = profile;
  scene.tokens = createTokenTracker(profile, ledger);
  scene.touches = { ...createTouchTracker(profile, ledger), tracks: scene.touches.tracks };
  scene.markers = { ...createSpotTracker('marker', profile, ledger), tracks: scene.markers.tracks };
  scene.objects = { ...createSpotTracker('object', profile, ledger), tracks: scene.objects.tracks };
}

export function seeCubes({ tokens, profile }: Scene, cubes: readonly Vec[], tMs: number): void {
  const nearTable = cubes.filter((at) => at.every((mm) => Math.abs(mm) <= 2 * Math.max(...profile.tableMm)));
  trackTokens(tokens, nearTable.map(bareBlob), VIRTUAL_STREAM, tMs);
}

export function endStream(scene: Scene, stream: number): void {
  scene.sources.delete(stream);
  for (const roster of rostersOf(scene)) cancelStream(roster, stream);
}

export const nextSceneDue = (scene: Scene): number => Math.min(...rostersOf(scene).map(nextTrackDue));

/** Fires what is due, and hands over the changes since the last call. */
export function settleScene(scene: Scene, tMs: number): Change[] {
  for (const roster of rostersOf(scene)) settleTracks(roster, tMs);
  return scene.ledger.changes.splice(0);
}
