import { type CameraFrame, cameraOrigin, cameraUpdates, LIGHTS, type Light } from '../camera/frame.ts';
import type { Vec } from '../geometry.ts';
import type { Change } from '../table.ts';
import type { BodyFrame } from '../tuio/bodies.ts';
import { readDatagram } from '../tuio/datagram.ts';
import type { Flaw } from '../tuio/flaws.ts';
import type { Origin } from '../tuio/frame.ts';
import { createStreams, endSender, nextFrameDue, passOnDueFrames, receiveUpdates } from '../tuio/streams.ts';
import { createPresence, isGone, loseStream, noteFrame } from './presence.ts';
import type { Profile } from './profile.ts';
import { type RawFrame, rawFrame } from './raw.ts';
import { createScene, endStream, nextSceneDue, retuneScene, seeCubes, seeFrame, settleScene } from './scene.ts';

export type { Origin };

/** Receives the 3D frames that a room's tracker sends. */
export type BodyListener = (frames: BodyFrame[], origin: Origin, tMs: number) => void;

const MAX_UNKNOWN_ADDRESSES = 16;
/** A passing trouble is reported for this long, so that people can read of it. */
const TROUBLE_MS = 5000;

export interface Report {
  trackerHeard: boolean;
  /** The tracker has stopped sending, although it has shown before that it keeps sending over a table in this state. */
  trackerGone: boolean;
  damagedDatagrams: number;
  /** What was wrong with the last damaged datagram. */
  lastFlaw: Flaw | null;
  /** OSC addresses that arrived and that no dialect reads. */
  unknownAddresses: string[];
  unknownDatagrams: number;
  /** Datagrams that held the bodies of a room's tracker. */
  roomDatagrams: number;
  /** Input past a limit has just been dropped. */
  overloaded: boolean;
  /** Blobs have just been coming and going far faster than hands can make them. */
  noisy: boolean;
}

/** Bytes in, changes of the table state out. Times are in ms on one clock that never runs backwards. */
export interface Pipeline {
  receive(bytes: Uint8Array, origin: Origin, tMs: number): void;
  /** One frame of the table's own camera. */
  receiveCamera(frame: CameraFrame, tMs: number): void;
  /** Cancels every contact that the camera saw. */
  loseCamera(tMs: number): void;
  /** One frame of the virtual table: the centres of its cubes, in mm. */
  receiveCubes(cubes: readonly Vec[], tMs: number): void;
  /** Cancels every contact that came over a connection which has closed. */
  disconnect(origin: Origin, tMs: number): void;
  /** Switches to another profile. */
  retune(profile: Profile, tMs: number): void;
  /** Shows every frame to a watcher, until it is given another or none. */
  watch(watcher: ((frame: RawFrame) => void) | null): void;
  /** Fires the timers that are due, each at its own time. */
  advance(tMs: number): void;
  /** When `advance` next has something to do. */
  nextDeadline(): number | null;
  /** Reports the state as of the last time that was handed in. */
  report(): Report;
}

export function createPipeline(
  profile: Profile,
  onChanges: (t: number, changes: Change[]) => void,
  onBodies?: BodyListener,
): Pipeline {
  const scene = createScene(profile);
  let watcher: Parameters<Pipeline['watch']>[0] = null;
  const presence = createPresence();
  const streams = createStreams({
    frame(frame, tMs) {
      // The host watches over the camera itself.
      if (frame.dialect !== 'camera') noteFrame(presence, frame, tMs);
      const sorting = seeFrame(scene, frame, tMs);
      watcher?.(
        rawFrame(
          frame,
          sorting,
          [...scene.tokens.tracks].map(({ contact }) => contact),
          tMs,
        ),
      );
    },
    ended(stream) {
      loseStream(presence, stream);
      endStream(scene, stream);
    },
    flawed: noteFlaw,
  });
  const unknownAddresses = new Set<string>();
  let trackerHeard = false;
  let damagedDatagrams = 0;
  let lastFlaw: Flaw | null = null;
  let unknownDatagrams = 0;
  let roomDatagrams = 0;
  let unknownMs = 0;
  let nowMs = 0;
  let cameraLight: Light | undefined;

  const nextDue = () => Math.min(nextFrameDue(streams), nextSceneDue(scene));

  function noteFlaw(flaw: Flaw): void {
    damagedDatagrams++;
    lastFlaw = flaw;
  }

  /** After a quiet spell the list starts afresh, so that it names what is arriving now. */
  function noteUnknown(addresses: readonly string[], tMs: number): void {
    if (tMs - unknownMs > TROUBLE_MS) unknownAddresses.clear();
    unknownMs = tMs;
    unknownDatagrams++;
    for (const address of addresses) if (unknownAddresses.size < MAX_UNKNOWN_ADDRESSES) unknownAddresses.add(address);
  }

  function endLights(lights: readonly Light[]): void {
    for (const light of lights) endSender(streams, cameraOrigin(light));
  }

  function publish(tMs: number): void {
    const changes = settleScene(scene, tMs);
    if (changes.length > 0) onChanges(tMs, changes);
  }

  function advance(tMs: number): void {
    nowMs = tMs;
    for (let due = nextDue(); due <= tMs && due < Infinity; due = nextDue()) {
      passOnDueFrames(streams, due);
      publish(due);
    }
  }

  return {
    receive(bytes, origin, tMs) {
      advance(tMs);
      const datagram = readDatagram(bytes, scene.profile.sensorPx);
      if (datagram.flaw) return noteFlaw(datagram.flaw);
      if (datagram.unknownAddresses.length > 0) noteUnknown(datagram.unknownAddresses, tMs);
      if (datagram.bodies) onBodies?.(datagram.bodies, origin, tMs);
      if (datagram.bodies?.some(({ bodies }) => bodies.length > 0)) roomDatagrams++;
      trackerHeard ||= datagram.updates.length > 0;
      receiveUpdates(streams, origin, datagram.updates, tMs);
      publish(tMs);
    },
    receiveCamera(frame, tMs) {
      advance(tMs);
      receiveUpdates(streams, cameraOrigin(frame.light), cameraUpdates(frame), tMs);
      // The new light's stream has had its chance to take the contacts over, so now the old one can end.
      if (frame.light === 'steady' && cameraLight !== 'steady') endLights(['touch', 'shadow']);
      if (frame.light !== 'steady' && cameraLight === 'steady') endLights(['steady']);
      cameraLight = frame.light;
      publish(tMs);
    },
    loseCamera(tMs) {
      advance(tMs);
      endLights(LIGHTS);
      publish(tMs);
    },
    receiveCubes(cubes, tMs) {
      advance(tMs);
      seeCubes(scene, cubes, tMs);
      publish(tMs);
    },
    disconnect(origin, tMs) {
      advance(tMs);
      endSender(streams, origin);
      publish(tMs);
    },
    retune(next, tMs) {
      advance(tMs);
      retuneScene(scene, next);
      publish(tMs);
    },
    watch(next) {
      watcher = next;
    },
    advance,
    nextDeadline() {
      const due = nextDue();
      return due < Infinity ? due : null;
    },
    report: () => ({
      trackerHeard,
      trackerGone: isGone(presence, nowMs, scene.profile.silenceMs),
      damagedDatagrams,
      lastFlaw,
      unknownAddresses: [...unknownAddresses],
      unknownDatagrams,
      roomDatagrams,
      overloaded: nowMs - Math.max(streams.shedMs, scene.ledger.shedMs) < TROUBLE_MS,
      noisy: nowMs - scene.noise.noisyMs < TROUBLE_MS,
    }),
  };
}
