import type { Point, Reading, Update } from './frame.ts';
import { MAX_CONTACTS } from './limits.ts';

/** Where nothing marks the last part of a split frame, one that may lack contacts waits this long for them. */
const SPLIT_WAIT_MS = 4;
/** A frame number that is repeated after this long is a heartbeat, and not a part or copy of the same frame. */
const SAME_FRAME_MS = 12;

/** Puts the parts of one stream's frames together. */
export interface Assembly {
  sequence: number;
  /** The sender repeated its frame number, so the number cannot tell a further part from a new frame. */
  isCounterStuck: boolean;
  /** When the newest frame's first part arrived. */
  heardMs: number;
  alive: Set<number>;
  points: Map<number, Point>;
  /** The newest frame's readings, by session id. */
  readings: Map<number, Reading>;
  /** Readings that came one frame before their id was alive. */
  early: Map<number, Reading>;
  /** How many different alive lists the newest frame has had, and the frame before it. CCV can send two. */
  lists: number;
  listsBefore: number;
  /** Whether the newest frame has been passed on, and when it is due if there is news in it. */
  passedOn: boolean;
  dueMs: number;
}

export const createAssembly = (tMs: number): Assembly => ({
  sequence: 0,
  isCounterStuck: false,
  heardMs: tMs,
  alive: new Set(),
  points: new Map(),
  readings: new Map(),
  early: new Map(),
  lists: 0,
  listsBefore: 0,
  passedOn: true,
  dueMs: Infinity,
});

export const isNumbered = (sequence: Update['sequence']): sequence is number =>
  sequence !== 'current' && sequence !== 0 && sequence !== -1;

/** Whether an update belongs to the frame that is open. */
export function isPart(assembly: Assembly, { sequence, ending }: Update, tMs: number): boolean {
  if (sequence === 'current') return true;
  const awaitsEnd = ending !== undefined && !assembly.passedOn && assembly.dueMs === Infinity;
  const isFresh = isNumbered(sequence) && !assembly.isCounterStuck && tMs - assembly.heardMs < SAME_FRAME_MS;
  return sequence === assembly.sequence && (awaitsEnd || isFresh);
}

export function openFrame(assembly: Assembly, { sequence, alive, ending }: Update, tMs: number): void {
  // Keep the readings whose id was not alive yet, unless their frame was never completed.
  assembly.early.clear();
  for (const reading of assembly.passedOn ? assembly.readings.values() : []) {
    if (!assembly.alive.has(reading.sessionId)) assembly.early.set(reading.sessionId, reading);
  }
  assembly.readings = new Map();
  assembly.passedOn = false;
  assembly.heardMs = tMs;
  assembly.listsBefore = assembly.lists;
  assembly.lists = 0;
  assembly.isCounterStuck = sequence === assembly.sequence;
  if (alive) assembly.alive = new Set();
  if (isNumbered(sequence) || (ending && sequence !== 'current')) assembly.sequence = sequence;
}

function dueAfter(assembly: Assembly, { ending }: Update, tMs: number): number {
  if (ending === 'more to come') return Infinity;
  if (ending === 'last part') return tMs;
  const whole =
    !ending && assembly.lists >= assembly.listsBefore && [...assembly.alive].every((id) => assembly.readings.has(id));
  return whole ? tMs : tMs + SPLIT_WAIT_MS;
}

/** Adds a part to the open frame. Returns false, having added nothing, if the frame would pass the limit. */
export function addPart(assembly: Assembly, update: Update, tMs: number): boolean {
  const { alive, readings, ending } = update;
  if (assembly.alive.size > MAX_CONTACTS || assembly.readings.size > MAX_CONTACTS) return false;
  if (ending === 'last part') assembly.alive = new Set();
  const [knownAlive, knownReadings] = [assembly.alive.size, assembly.readings.size];
  for (const sessionId of alive ?? []) assembly.alive.add(sessionId);
  for (const reading of readings) assembly.readings.set(reading.sessionId, reading);
  if (assembly.alive.size > knownAlive) assembly.lists++;
  const isCopy =
    assembly.passedOn &&
    assembly.readings.size === knownReadings &&
    (ending === 'last part' || assembly.alive.size === knownAlive);
  if (!isCopy) assembly.dueMs = dueAfter(assembly, update, tMs);
  return true;
}

/** CCV puts a blob outside its calibration at exactly (0, 0) or (-1, -1). */
const hasPosition = ({ at: [x, y] }: Reading): boolean =>
  Number.isFinite(x) && Number.isFinite(y) && !(x === y && (x === 0 || x === -1));

function place(assembly: Assembly, sessionId: number, newKey: () => number): Point | undefined {
  const old = assembly.points.get(sessionId);
  const given = assembly.readings.get(sessionId) ?? assembly.early.get(sessionId);
  const reading = given && hasPosition(given) ? given : old;
  if (!reading) return undefined;
  const { at, angle, size, area, symbol, label } = reading;
  const still = old?.at[0] === at[0] && old.at[1] === at[1];
  const stillFrames = still ? old.stillFrames + (assembly.passedOn ? 0 : 1) : 0;
  return { sessionId, at, angle, size, area, symbol, label, key: old?.key ?? newKey(), stillFrames };
}

/** The open frame's live contacts. One that has had no position yet is left out. */
export function closeFrame(assembly: Assembly, newKey: () => number): Point[] {
  const points = new Map<number, Point>();
  for (const sessionId of assembly.alive) {
    const point = place(assembly, sessionId, newKey);
    if (point) points.set(sessionId, point);
  }
  assembly.points = points;
  assembly.passedOn = true;
  assembly.dueMs = Infinity;
  return [...points.values()];
}

/** What is known of a live contact, from the open frame or the last. */
export const readingOf = ({ alive, readings, points }: Assembly, sessionId: number): Reading | undefined =>
  alive.has(sessionId) ? (readings.get(sessionId) ?? points.get(sessionId)) : undefined;
