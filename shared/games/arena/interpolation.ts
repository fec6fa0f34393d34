// Turns snapshots that arrive unevenly into even motion. The room view, the phone and the headset all use it.
import { clamp, turnBetween } from '../../game-kit/index.ts';
import type { Point, Pose3 } from './space.ts';
import type { Avatar, WorldState } from './world-state.ts';

/** Playback stays as far behind as the slowest sample of this last stretch of time was. */
const WINDOW_MS = 2000;
/** To get there, it runs at most this share faster or slower. Further off than `leapMs`, it leaps. */
const CATCH_UP = { share: 0.1, leapMs: 400 };
/** Past the newest sample, motion carries on for at most this long, and then waits. */
const MAX_AHEAD_MS = 50;
/** A gap of this length between samples is a pause, after which the old delays say nothing. */
const PAUSE_MS = 400;

interface Sample<Value> {
  /** The time on the sender's clock. */
  stampMs: number;
  arrivedMs: number;
  value: Value;
}

/** Two samples, and how far playback has got from the first to the second. Past the newest, that is more than 1. */
type Moment<Value> = [from: Value, to: Value, share: number];

interface Timeline<Value> {
  add(stampMs: number, arrivedMs: number, value: Value): void;
  play(nowMs: number): Moment<Value> | null;
}

/** The least delay at which every sample would have come in time, and motion never have had to wait for one. */
function neededDelayMs(samples: readonly Sample<unknown>[]): number {
  let [neededMs, reachedMs] = [-Infinity, Infinity];
  for (const { arrivedMs, stampMs } of samples) {
    neededMs = Math.max(neededMs, arrivedMs - Math.min(stampMs, reachedMs));
    reachedMs = stampMs + MAX_AHEAD_MS;
  }
  return neededMs;
}

/** A jitter buffer for samples that are stamped by one clock. */
function createTimeline<Value>(): Timeline<Value> {
  let samples: Sample<Value>[] = [];
  let playback: { delayMs: number; nowMs: number } | null = null;
  return {
    add(stampMs, arrivedMs, value) {
      const last = samples.at(-1);
      if (last?.stampMs === stampMs) {
        last.value = value;
        return;
      }
      if (last && (stampMs < last.stampMs || arrivedMs - last.arrivedMs > PAUSE_MS)) [samples, playback] = [[], null];
      samples.push({ stampMs, arrivedMs, value });
      while (arrivedMs - (samples[0]?.arrivedMs ?? arrivedMs) > WINDOW_MS) samples.shift();
    },
    play(nowMs) {
      const last = samples.at(-1);
      if (!last) return null;
      const wantedMs = neededDelayMs(samples);
      const { delayMs, nowMs: thenMs } = playback ?? { delayMs: wantedMs, nowMs };
      const mostMs = Math.abs(wantedMs - delayMs) > CATCH_UP.leapMs ? Infinity : CATCH_UP.share * (nowMs - thenMs);
      playback = { delayMs: delayMs + clamp(wantedMs - delayMs, -mostMs, mostMs), nowMs };
      const atMs = Math.min(nowMs - playback.delayMs, last.stampMs + MAX_AHEAD_MS);
      const index = clamp(
        samples.findLastIndex(({ stampMs }) => stampMs <= atMs),
        0,
        Math.max(0, samples.length - 2),
      );
      const [from = last, to = last] = [samples[index], samples[index + 1]];
      return [from.value, to.value, from === to ? 0 : Math.max(0, (atMs - from.stampMs) / (to.stampMs - from.stampMs))];
    },
  };
}

const blend = (from: number, to: number, share: number): number => from + (to - from) * share;
const blendAngles = (from: number, to: number, share: number): number => from + turnBetween(from, to) * share;
const blendPoints = (from: Point, to: Point, share: number): Point => [
  blend(from[0], to[0], share),
  blend(from[1], to[1], share),
  blend(from[2], to[2], share),
];
const blendPoses = (from: Pose3, to: Pose3, share: number): Pose3 => ({
  at: blendPoints(from.at, to.at, share),
  yaw: blendAngles(from.yaw, to.yaw, share),
  pitch: blendAngles(from.pitch, to.pitch, share),
  roll: blendAngles(from.roll, to.roll, share),
});

/** An avatar that the game has put somewhere else does not glide there. */
function blendAvatars(from: Avatar, to: Avatar, share: number): Avatar {
  const reached = share < 1 ? from : to;
  if (from.placings !== to.placings) return reached;
  return {
    ...reached,
    eye: blendPoses(from.eye, to.eye, share),
    muzzle: blendPoses(from.muzzle, to.muzzle, share),
    feet: Math.max(0, blend(from.feet, to.feet, share)),
    inRoom: from.inRoom && to.inRoom ? blendPoints(from.inRoom, to.inRoom, share) : reached.inRoom,
  };
}

export interface Shown {
  world: WorldState;
  /** For each seat, the game's time of the pose that is shown. The host needs it to judge this device's shots. */
  seenMs: number[];
}

export interface Interpolator {
  receive(world: WorldState, nowMs: number): void;
  /** Null until the first snapshot. */
  sample(nowMs: number): Shown | null;
}

/** A headset's poses are played by its own clock, which also evens out their way to the host. */
interface Track {
  isOwnClock: boolean;
  timeline: Timeline<{ avatar: Avatar; timeMs: number }>;
}

export function createInterpolator(): Interpolator {
  const worlds = createTimeline<WorldState>();
  const tracks: Track[] = [];
  let newest: WorldState | null = null;
  return {
    receive(world, nowMs) {
      const { timeMs } = world;
      newest = world;
      worlds.add(timeMs, nowMs, world);
      tracks.length = world.avatars.length;
      for (const [seat, avatar] of world.avatars.entries()) {
        const isOwnClock = avatar.sentMs !== null;
        const known = tracks[seat];
        const track =
          known?.isOwnClock === isOwnClock
            ? known
            : { isOwnClock, timeline: createTimeline<{ avatar: Avatar; timeMs: number }>() };
        tracks[seat] = track;
        track.timeline.add(avatar.sentMs ?? timeMs, nowMs, { avatar, timeMs });
      }
    },
    sample(nowMs) {
      const moment = worlds.play(nowMs);
      if (!moment || !newest) return null;
      const [earlier, later, progress] = moment;
      const moments = tracks.flatMap(({ timeline }) => {
        const played = timeline.play(nowMs);
        return played ? [played] : [];
      });
      return {
        world: {
          ...newest,
          timeMs: blend(earlier.timeMs, later.timeMs, progress),
          shots: (progress < 1 ? earlier : later).shots,
          avatars: moments.map(([from, to, share]) => blendAvatars(from.avatar, to.avatar, share)),
        },
        seenMs: moments.map(([from, to, share]) => Math.round(blend(from.timeMs, to.timeMs, share))),
      };
    },
  };
}
