import type { Vec } from '../geometry.ts';
import type { Change } from '../table.ts';
import type { Frame } from '../tuio/frame.ts';
import { type Blob, bareBlob, calibrate, type KeyMarks, markKeys, mayBeCutOff, sortBySize } from './blobs.ts';
import { type Clock, countPauseAsRest, createClock, type Tick, tickOf } from './clock.ts';
import { type Labelling, sortByLabel } from './labels.ts';
import { createPhase, lightOf, type Phase } from './lights.ts';
import { doubtHands } from './lookalikes.ts';
import { createLosses, type Losses } from './losses.ts';
import { createNoise, isNoisy, measureNoise, type Noise } from './noise.ts';
import type { Profile } from './profile.ts';
import type { Sorting } from './raw.ts';
import {
  cancelStream,
  creditSilence,
  endTrack,
  type Ledger,
  nextTrackDue,
  type Roster,
  settleTracks,
} from './roster.ts';
import { cancelOutgrown, createSpotTracker, type SpotTracker, trackSpots } from './spots.ts';
import { extendHistories, findThumbs, type Histories, looksLikeThumb, wasBulky } from './thumbs.ts';
import { createTokenTracker, type TokenTracker, trackTokens } from './tokens.ts';
import { createTouchTracker, type TouchTracker, trackTouches } from './touches.ts';

/** The stream id of the virtual tokens. The streams of real senders count from 1. */
const VIRTUAL_STREAM = 0;
const NO_THUMBS = { sure: [], unsure: [] };

/** What is remembered of one stream. */
interface Source {
  phase: Phase;
  labelling: Labelling;
  marks: KeyMarks;
  histories: Histories;
  clock: Clock;
  losses: Losses;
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

/** The keys of the blobs that are touches, but for those that came in over the edge and may yet grow into cubes. */
function touchingKeys({ touches, profile }: Scene): Set<Blob['key']> {
  const keys = new Set<Blob['key']>();
  for (const { blob, bornAt } of touches.tracks) if (!mayBeCutOff(bornAt, profile)) keys.add(blob.key);
  return keys;
}

function seeSteady(scene: Scene, source: Source, blobs: readonly Blob[], tick: Tick): Sorting {
  const { profile, tokens, touches, noise } = scene;
  const { histories, losses } = source;
  const { stream, tMs } = tick;
  const { fingers: small, cubes, objects } = sortBySize(blobs, profile);
  const noisy = isNoisy(noise, tMs);
  const thumbs = {
    looksLikeThumb: (blob: Blob) => looksLikeThumb(blob, profile.cubeMm),
    wasCube: (blob: Blob) => wasBulky(histories, blob),
  };
  const strays = trackTokens(tokens, cubes, stream, tMs, { noisy, thumbs });
  measureNoise(noise, [...strays, ...small, ...objects], tMs);
  trackSpots(scene.objects, objects, tick);

  const { sure, unsure } = strays.length > 0 ? findThumbs(strays, histories, touchingKeys(scene), profile) : NO_THUMBS;
  const fingers = [...small.filter((blob) => !wasBulky(histories, blob)), ...sure];
  const fingerLike = new Set([...fingers, ...unsure]);
  const isNoFinger = (blob: Blob): boolean => !fingerLike.has(blob);
  const trueCubes = cubes.filter(isNoFinger);
  const frame = { tick, losses, fingers, unsure, strayCubes: strays.filter(isNoFinger), noisy };
  const partsOfCubes = trackTouches(touches, tokens, frame);
  cancelOutgrown(touches, trueCubes.concat(objects), tick);
  for (const blob of partsOfCubes) fingerLike.delete(blob);
  extendHistories(histories, blobs, fingerLike);
  return { finger: [...small, ...sure], cube: trueCubes.concat(unsure), object: objects };
}

function seeAlternating(scene: Scene, { phase, losses }: Source, all: readonly Blob[], tick: Tick): Sorting {
  const { tokens, touches } = scene;
  const { stream, tMs, periodMs, framesPassed } = tick;
  const { fingers, cubes, objects } = sortBySize(all, scene.profile);
  trackSpots(scene.objects, objects, tick);
  // The tracker matches each frame with one under the other light, so its ids mean nothing.
  const blobs = [...fingers, ...cubes].map(({ at }) => bareBlob(at));
  const { light, corrected } = lightOf(phase, blobs, tick, tokens.gauge);
  if (corrected) cancelStream(touches, stream);
  if (light === 'shadow') trackTokens(tokens, blobs, stream, tMs);
  else {
    const everyOther = { ...tick, periodMs: 2 * periodMs, framesPassed: Math.ceil(framesPassed / 2) };
    // Until a token has shown which light is which, these blobs may be cubes.
    const strayCubes = phase.proven ? undefined : [];
    trackTouches(touches, tokens, { tick: everyOther, losses, fingers: blobs, strayCubes, noisy: false });
    cancelOutgrown(touches, objects, everyOther);
  }
  return { [light === 'shadow' ? 'cube' : 'finger']: [...fingers, ...cubes], object: objects };
}

function seeLabelled(scene: Scene, source: Source, { sender, points }: Frame, tick: Tick): Sorting {
  const { profile, tokens, touches, noise } = scene;
  const { labelling, marks, losses } = source;
  const { stream, tMs } = tick;
  const sorted = sortByLabel(labelling, points, profile);
  const fingers = calibrate(sorted.fingers, profile, sender, marks);
  const shadows = calibrate(sorted.shadows, profile, sender, marks);
  const noisy = isNoisy(noise, tMs);
  const strays = trackTokens(tokens, shadows, stream, tMs, { noisy });
  measureNoise(noise, [...strays, ...fingers], tMs);
  trackTouches(touches, tokens, { tick, losses, fingers, noisy });
  return { finger: fingers, cube: shadows };
}

function seeFrom(scene: Scene, source: Source, frame: Frame, tick: Tick): Sorting {
  const { sender, kind, points } = frame;
  if (kind === 'labelled') return seeLabelled(scene, source, frame, tick);
  const blobs = calibrate(points, scene.profile, sender, source.marks);
  if (kind === 'marker') {
    trackSpots(scene.markers, blobs, tick);
    return { marker: blobs };
  }
  // The camera's detector has told the lights apart already.
  const see = scene.profile.lights === 'alternating' && frame.dialect !== 'camera' ? seeAlternating : seeSteady;
  return see(scene, source, blobs, tick);
}

/** Decides for each of a stream's contacts whether it would stay down if the stream now fell silent. */
function allowRest({ tokens, markers, touches, objects }: Scene, { stream, changesOnly, hasRested }: Tick): void {
  for (const { tracks } of [tokens, markers]) {
    for (const track of tracks) if (track.stream === stream) track.mayRest = changesOnly;
  }
  // Some senders forget to lift their last finger, so a hand gets the benefit of the doubt only with some evidence.
  for (const { tracks } of [touches, objects]) {
    for (const track of tracks) {
      if (track.stream === stream) track.mayRest = changesOnly && (hasRested || track.hasTravelled);
    }
  }
}

export function seeFrame(scene: Scene, frame: Frame, tMs: number): Sorting {
  const { sources } = scene;
  const { stream, points } = frame;
  const source = sources.get(stream) ?? {
    phase: createPhase(),
    labelling: { usesBodyTypes: false },
    marks: [],
    histories: new Map(),
    clock: createClock(tMs),
    losses: createLosses(),
  };
  sources.set(stream, source);
  const tick = tickOf(source.clock, frame, tMs);
  if (tick.changesOnly) for (const roster of rostersOf(scene)) creditSilence(roster, stream, tMs - tick.periodMs);
  const sorting = seeFrom(scene, source, { ...frame, points: countPauseAsRest(source.clock, points) }, tick);
  doubtHands(scene.touches, scene.objects, tMs);
  allowRest(scene, tick);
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
