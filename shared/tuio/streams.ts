import {
  type Assembly,
  addPart,
  closeFrame,
  createAssembly,
  isNumbered,
  isPart,
  openFrame,
  readingOf,
} from './assemble.ts';
import type { Flaw } from './flaws.ts';
import type { DialectName, Frame, Origin, Point, ReadingKind, Update } from './frame.ts';
import { createGathering, type Gathering, gather, isLoose, release } from './gather.ts';
import { createHabits, type Habits, watchCounter, watchFrame } from './habits.ts';
import { MAX_CONTACTS, MAX_STREAMS } from './limits.ts';
import { createPace, type Pace, timeFrame } from './pace.ts';

/** A frame that is further behind than this, or behind at all after a pause, is not late: its sender has restarted. */
const LATE_FRAMES = 100;
const RESTART_PAUSE_MS = 500;
/** A stream that has sent this many positions and never an `alive` is not going to. */
const SETS_WITHOUT_ALIVE = 10;

/** One kind of contact from one sender. */
interface Stream extends Assembly {
  id: number;
  origin: Origin;
  dialect: DialectName;
  source: string | undefined;
  kind: ReadingKind;
  pace: Pace;
  /** Counts the updates that brought positions but no `alive`. It becomes null at the first `alive`. */
  setsWithoutAlive: number | null;
  /** All streams from one origin share this object. */
  habits: Habits;
}

export interface StreamListener {
  frame(frame: Frame, tMs: number): void;
  /** The sender has restarted or gone, and what it showed is void. */
  ended(stream: number): void;
  /** A packet could be read, but makes no sense among the sender's others. */
  flawed?(flaw: Flaw): void;
}

/** Sorts updates by sender, drops the late ones, and passes whole frames on. */
export interface Streams {
  all: Stream[];
  /** The unfinished frame of each sender that sends loose messages, with the oldest sender first. */
  gatherings: (Gathering & { origin: Origin })[];
  lastKey: number;
  /** When input past a limit was last dropped. */
  shedMs: number;
  listener: StreamListener;
}

export const createStreams = (listener: StreamListener): Streams => ({
  all: [],
  gatherings: [],
  lastKey: 0,
  shedMs: -Infinity,
  listener,
});

const hostOf = ({ peer }: Origin): string => peer.replace(/:\d+$/, '');
const sameOrigin = (a: Origin, b: Origin): boolean => a.port === b.port && a.peer === b.peer;

function end(streams: Streams, which: (stream: Stream) => boolean): void {
  const ended = streams.all.filter(which);
  streams.all = streams.all.filter((stream) => !ended.includes(stream));
  for (const { id } of ended) streams.listener.ended(id);
}

export function endSender(streams: Streams, origin: Origin): void {
  streams.gatherings = streams.gatherings.filter((gathering) => !sameOrigin(gathering.origin, origin));
  end(streams, (stream) => sameOrigin(stream.origin, origin));
}

function open(streams: Streams, origin: Origin, { dialect, kind, source }: Update, tMs: number): Stream | null {
  const hasPaused = ({ heardMs }: Stream): boolean => tMs - heardMs > RESTART_PAUSE_MS;
  // A restarted tracker sends from a new source port, so its old stream is recognised by everything else.
  const isTwin = (old: Stream): boolean =>
    old.kind === kind &&
    old.source === source &&
    old.origin.port === origin.port &&
    hostOf(old.origin) === hostOf(origin);
  end(streams, (old) => hasPaused(old) && isTwin(old));
  if (dialect === 'libTISCH') endSender(streams, origin);
  if (streams.all.length >= MAX_STREAMS) {
    // A crowd of new senders must not push out one that is at work.
    const quietest = streams.all.reduce((a, b) => (b.heardMs < a.heardMs ? b : a));
    if (!hasPaused(quietest)) {
      streams.shedMs = tMs;
      return null;
    }
    end(streams, (stream) => stream === quietest);
  }
  const habits = streams.all.find((other) => sameOrigin(other.origin, origin))?.habits ?? createHabits(tMs);
  const stream: Stream = {
    ...createAssembly(tMs),
    id: ++streams.lastKey,
    origin,
    dialect,
    source,
    kind,
    pace: createPace(),
    setsWithoutAlive: 0,
    habits,
  };
  streams.all.push(stream);
  return stream;
}

/** Counters wrap at 32 bits, signed or not. */
const framesBehind = (newest: number, sequence: number): number =>
  isNumbered(sequence) && isNumbered(newest) ? (newest - sequence) | 0 : 0;

export function isLate(newest: Pick<Assembly, 'sequence' | 'heardMs'>, sequence: number, tMs: number): boolean {
  const behind = framesBehind(newest.sequence, sequence);
  return behind > 0 && behind <= LATE_FRAMES && tMs - newest.heardMs < RESTART_PAUSE_MS;
}

/** The stream that an update belongs to, or null if the update is to be dropped. */
function streamFor(streams: Streams, origin: Origin, update: Update, tMs: number): Stream | null {
  const { dialect, kind, source, sequence } = update;
  const own = streams.all.filter((stream) => sameOrigin(stream.origin, origin));
  // libTISCH sends each frame again as TUIO 1, with its shadows as fingers.
  if (dialect === 'TUIO 1.1' && own.some((stream) => stream.dialect === 'libTISCH')) return null;
  const stream = own.findLast(
    (s) => s.kind === kind && s.dialect === dialect && (source === undefined || s.source === source),
  );
  if (!stream) return open(streams, origin, update, tMs);
  if (sequence === 'current' || framesBehind(stream.sequence, sequence) <= 0) return stream;
  if (isLate(stream, sequence, tMs)) return null;
  end(streams, (other) => other === stream);
  return open(streams, origin, update, tMs);
}

/** A blob that shares its id with a cursor or marker of the same sender is that contact's outline. */
function mergeOutlines(streams: Streams, stream: Stream, points: Point[]): Point[] {
  const siblings = streams.all.filter(
    (s) =>
      s !== stream &&
      s.alive.size > 0 &&
      s.dialect === stream.dialect &&
      s.source === stream.source &&
      sameOrigin(s.origin, stream.origin),
  );
  if (stream.kind === 'blob') return points.filter(({ sessionId }) => !siblings.some((s) => readingOf(s, sessionId)));
  const blobs = siblings.find(({ kind }) => kind === 'blob');
  if (!blobs) return points;
  return points.map((point) => {
    const outline = readingOf(blobs, point.sessionId);
    return outline ? { ...point, size: outline.size, area: outline.area } : point;
  });
}

function passOn(streams: Streams, stream: Stream, tMs: number): void {
  const { id, kind, sequence, dialect, origin, source, pace, habits } = stream;
  const framesPassed = stream.passedOn ? 0 : pace.framesPassed;
  const points = closeFrame(stream, () => ++streams.lastKey);
  // Our own detector never repeats a blob that it has lost, so a blob that lies exactly still is as fresh as any.
  if (dialect === 'camera') for (const point of points) point.stillFrames = 0;
  const isPartial = points.some(({ sessionId }) => !stream.readings.has(sessionId));
  watchFrame(habits, { kind, points, isPartial }, tMs);
  const frame: Frame = {
    stream: id,
    sender: { port: origin.port, source },
    dialect,
    kind,
    sequence,
    periodMs: pace.periodMs,
    framesPassed,
    changesOnly: habits.occupied.sends === 'nothing',
    sendsEveryFrame: habits.occupied.sends === 'every frame',
    sendsWhenEmpty: habits.empty.sends !== 'nothing',
    points: mergeOutlines(streams, stream, points),
  };
  streams.listener.frame(frame, tMs);
}

function watchAlive(streams: Streams, stream: Stream, { dialect, alive, readings }: Update): void {
  if (alive || dialect !== 'TUIO 1.1') stream.setsWithoutAlive = null;
  if (stream.setsWithoutAlive === null || readings.length === 0) return;
  if (++stream.setsWithoutAlive >= SETS_WITHOUT_ALIVE) streams.listener.flawed?.({ kind: 'no-alive' });
}

function assemble(streams: Streams, origin: Origin, update: Update, tMs: number): void {
  const stream = streamFor(streams, origin, update, tMs);
  if (!stream) return;
  watchAlive(streams, stream, update);
  if (!isPart(stream, update, tMs)) {
    if (stream.dueMs < Infinity) passOn(streams, stream, tMs);
    openFrame(stream, update, tMs);
    if (update.sequence !== 'current') {
      const siblings = streams.all.filter((other) => other !== stream && other.habits === stream.habits);
      timeFrame(
        stream.pace,
        update.sequence,
        tMs,
        siblings.map(({ pace }) => pace),
      );
      watchCounter(stream.habits, update.sequence);
    }
  }
  if (!addPart(stream, update, tMs)) streams.shedMs = tMs;
}

/** Returns the whole frames that an update yields: itself as a rule, or those that a loose message completes. */
function wholeUpdates(streams: Streams, origin: Origin, update: Update, tMs: number): Update[] {
  const known = streams.gatherings.find((gathering) => sameOrigin(gathering.origin, origin));
  if (!known && !isLoose(update)) return [update];
  const gathering = known ?? { ...createGathering(), origin };
  if (!known) streams.gatherings = [...streams.gatherings, gathering].slice(-MAX_STREAMS);
  return gather(gathering, update, tMs);
}

const earlierDue = (tMs: number, { dueMs }: { dueMs: number }): number => Math.min(tMs, dueMs);

export const nextFrameDue = ({ all, gatherings }: Streams): number =>
  Math.min(all.reduce(earlierDue, Infinity), gatherings.reduce(earlierDue, Infinity));

export function passOnDueFrames(streams: Streams, tMs: number): void {
  for (const gathering of streams.gatherings) {
    if (gathering.dueMs <= tMs)
      for (const update of release(gathering)) assemble(streams, gathering.origin, update, tMs);
  }
  for (const stream of streams.all) if (stream.dueMs <= tMs) passOn(streams, stream, tMs);
}

/** Takes in the updates of one datagram. */
export function receiveUpdates(streams: Streams, origin: Origin, updates: readonly Update[], tMs: number): void {
  if (updates.some(({ alive = [], readings }) => Math.max(alive.length, readings.length) > MAX_CONTACTS)) {
    streams.shedMs = tMs;
    return;
  }
  for (const update of updates) {
    for (const whole of wholeUpdates(streams, origin, update, tMs)) assemble(streams, origin, whole, tMs);
  }
  passOnDueFrames(streams, tMs);
}
