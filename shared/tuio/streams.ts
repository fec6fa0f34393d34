import type { Frame, Origin, Point, Reading, ReadingKind, Update } from './frame.ts';

/** Nothing marks the last part of a split frame, so one that lacks some contacts waits this long for them. */
const SPLIT_WAIT_MS = 4;
/** The same number after this long is a heartbeat, not a part or a copy. */
const SAME_FRAME_MS = 12;
/** A frame further behind than this, or behind at all after a pause, comes from a restarted sender. */
const LATE_FRAMES = 100;
const RESTART_PAUSE_MS = 500;
/** Past this, the stream that has been silent longest makes room. */
const MAX_STREAMS = 256;

interface Stream {
  id: number;
  origin: Origin;
  source: string | undefined;
  kind: ReadingKind;
  sequence: number;
  /** When the newest frame's first part arrived. */
  heardMs: number;
  alive: Set<number>;
  points: Map<number, Point>;
  /** The newest frame's readings, by session id. */
  readings: Map<number, Reading>;
  /** Readings that came one frame before their id was alive. */
  early: Map<number, Reading>;
  /** Whether the newest frame has been passed on, and when it is due if there is news in it. */
  passedOn: boolean;
  dueMs: number;
}

export interface StreamListener {
  frame(frame: Frame, tMs: number): void;
  /** The sender has restarted or gone, and what it showed is void. */
  ended(stream: number): void;
}

/** Puts each sender's updates together into whole frames, in order. */
export interface Streams {
  all: Stream[];
  lastKey: number;
  listener: StreamListener;
}

export const createStreams = (listener: StreamListener): Streams => ({ all: [], lastKey: 0, listener });

const hostOf = ({ peer }: Origin): string => peer.replace(/:\d+$/, '');
const sameOrigin = (a: Origin, b: Origin): boolean => a.port === b.port && a.peer === b.peer;

function end(streams: Streams, stream: Stream): void {
  streams.all = streams.all.filter((other) => other !== stream);
  streams.listener.ended(stream.id);
}

function open(streams: Streams, origin: Origin, { kind, source }: Update, tMs: number): Stream {
  for (const old of streams.all) {
    // A restarted tracker sends from a new port.
    const twin = old.kind === kind && old.source === source && old.origin.port === origin.port;
    if (twin && hostOf(old.origin) === hostOf(origin) && tMs - old.heardMs > RESTART_PAUSE_MS) end(streams, old);
  }
  if (streams.all.length >= MAX_STREAMS) {
    const quietest = streams.all.reduce((a, b) => (b.heardMs < a.heardMs ? b : a));
    end(streams, quietest);
  }
  const stream: Stream = {
    id: ++streams.lastKey,
    origin,
    source,
    kind,
    sequence: 0,
    heardMs: tMs,
    alive: new Set(),
    points: new Map(),
    readings: new Map(),
    early: new Map(),
    passedOn: true,
    dueMs: Infinity,
  };
  streams.all.push(stream);
  return stream;
}

/** The stream that an update belongs to, or null if the update is late. */
function streamFor(streams: Streams, origin: Origin, update: Update, tMs: number): Stream | null {
  const { kind, source, sequence } = update;
  const stream = streams.all.findLast(
    (s) => s.kind === kind && sameOrigin(s.origin, origin) && (source === undefined || s.source === source),
  );
  if (!stream) return open(streams, origin, update, tMs);
  if (sequence <= 0 || sequence >= stream.sequence) return stream;
  if (stream.sequence - sequence <= LATE_FRAMES && tMs - stream.heardMs < RESTART_PAUSE_MS) return null;
  end(streams, stream);
  return open(streams, origin, update, tMs);
}

function place(streams: Streams, stream: Stream, sessionId: number): Point | undefined {
  const old = stream.points.get(sessionId);
  const given = stream.readings.get(sessionId) ?? stream.early.get(sessionId);
  const reading = given?.at.every(Number.isFinite) ? given : old;
  if (!reading) return undefined;
  const { at, angle, size, area, symbol } = reading;
  const still = old?.at[0] === at[0] && old.at[1] === at[1];
  const stillFrames = still ? old.stillFrames + (stream.passedOn ? 0 : 1) : 0;
  return { sessionId, at, angle, size, area, symbol, key: old?.key ?? ++streams.lastKey, stillFrames };
}

/** A blob that shares its id with a cursor or marker of the same sender is that contact's outline. */
function mergeOutlines(streams: Streams, stream: Stream, points: Point[]): Point[] {
  const siblings = streams.all.filter(
    (s) => s !== stream && s.alive.size > 0 && s.source === stream.source && sameOrigin(s.origin, stream.origin),
  );
  if (stream.kind === 'blob') return points.filter(({ sessionId }) => !siblings.some((s) => s.alive.has(sessionId)));
  const blobs = siblings.find(({ kind }) => kind === 'blob');
  if (!blobs) return points;
  return points.map((point) => {
    const outline = blobs.readings.get(point.sessionId) ?? blobs.points.get(point.sessionId);
    return outline ? { ...point, size: outline.size, area: outline.area } : point;
  });
}

function passOn(streams: Streams, stream: Stream, tMs: number): void {
  const points = new Map<number, Point>();
  for (const sessionId of stream.alive) {
    const point = place(streams, stream, sessionId);
    if (point) points.set(sessionId, point);
  }
  stream.points = points;
  stream.passedOn = true;
  stream.dueMs = Infinity;
  const { id, kind, sequence } = stream;
  const merged = mergeOutlines(streams, stream, [...points.values()]);
  streams.listener.frame({ stream: id, kind, sequence, points: merged }, tMs);
}

function apply(streams: Streams, stream: Stream, { sequence, alive, readings }: Update, tMs: number): void {
  const known = stream.alive.size + stream.readings.size;
  const continues = sequence !== 0 && sequence !== -1 && sequence === stream.sequence;
  const isPart = continues && tMs - stream.heardMs < SAME_FRAME_MS;
  if (isPart) {
    // CCV sends two alive lists under one number.
    for (const sessionId of alive ?? []) stream.alive.add(sessionId);
  } else {
    if (stream.dueMs < Infinity) passOn(streams, stream, tMs);
    stream.early = new Map([...stream.readings].filter(([sessionId]) => !stream.alive.has(sessionId)));
    stream.readings = new Map();
    stream.passedOn = false;
    stream.heardMs = tMs;
    if (alive) stream.alive = new Set(alive);
    if (sequence !== 0 && sequence !== -1) stream.sequence = sequence;
  }
  for (const reading of readings) stream.readings.set(reading.sessionId, reading);
  if (isPart && stream.alive.size + stream.readings.size === known) return;
  const complete = [...stream.alive].every((sessionId) => stream.readings.has(sessionId));
  stream.dueMs = complete ? tMs : tMs + SPLIT_WAIT_MS;
}

export const nextFrameDue = (streams: Streams): number => Math.min(...streams.all.map(({ dueMs }) => dueMs));

export function passOnDueFrames(streams: Streams, tMs: number): void {
  for (const stream of streams.all) if (stream.dueMs <= tMs) passOn(streams, stream, tMs);
}

/** Takes in the updates of one datagram. */
export function receiveUpdates(streams: Streams, origin: Origin, updates: readonly Update[], tMs: number): void {
  for (const update of updates) {
    const stream = streamFor(streams, origin, update, tMs);
    if (stream) apply(streams, stream, update, tMs);
  }
  passOnDueFrames(streams, tMs);
}
