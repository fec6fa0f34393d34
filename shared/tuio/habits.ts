// Learns what a sender's silence means. Some send frames whatever happens, some only while something is on the table,
// and some only when something changes. A sender shows that it keeps sending by frames that hold no news.

import { type Baseline, type ComparedFrame, compareToBaseline } from './baseline.ts';
import type { ReadingKind } from './frame.ts';

/** A gap between two frames that is longer than this counts as a pause. */
const PAUSE_MS = 300;
/** A run of unchanged frames shows that the sender keeps sending once one stream has this many in it. */
const PROOF_FRAMES = 4;
/** The run must also last this long, by its kind. Trembling takes long, as a hand that settles looks like it. */
const PROOF_MS = { empty: 200, repeated: 50, trembling: 800, doubted: 10_000 };
/** This many pauses of one length, with no news between them, are a heartbeat. */
const HEARTBEATS = 3;
const HEARTBEAT_SLACK = 0.15;
/** From a sender that keeps sending, a pause up to this long is a hiccup or the gap between heartbeats. */
const HICCUP_MS = 2500;
/**
 * After this many pauses, a sender needs the `doubted` proof. A pause after a proof counts half: it may be an outage.
 */
const DOUBTED_PAUSES = 1;

type Occupancy = 'empty' | 'occupied';

interface Habit {
  /** What the sender has been seen to send while nothing changes. */
  sends: 'nothing' | 'heartbeats' | 'every frame';
  pauses: number;
}

/** The run of frames since the last change or pause. */
interface Flow {
  startMs: number;
  frames: Partial<Record<ReadingKind, number>>;
  /** How long the run must last to be proof: the longest `PROOF_MS` that any of its frames called for. */
  proofMs: number;
}

/** What is known of one sender. Its streams share it, as a change in any TUIO profile makes it send all of them. */
export interface Habits extends Record<Occupancy, Habit> {
  baselines: Map<ReadingKind, Baseline>;
  counter: 'unheard' | 'greeting' | 'counting';
  heardMs: number;
  flow: Flow;
  heartbeat: { gapMs: number; count: number };
}

const startFlow = (tMs: number): Flow => ({ startMs: tMs, frames: {}, proofMs: 0 });

export const createHabits = (tMs: number): Habits => ({
  empty: { sends: 'nothing', pauses: 0 },
  occupied: { sends: 'nothing', pauses: 0 },
  baselines: new Map(),
  counter: 'unheard',
  heardMs: tMs,
  flow: startFlow(tMs),
  heartbeat: { gapMs: 0, count: 0 },
});

const tableOf = ({ baselines }: Habits): Occupancy =>
  [...baselines.values()].some(({ anchors }) => anchors.length > 0) ? 'occupied' : 'empty';

function countPause(habits: Habits, habit: Habit, gapMs: number): void {
  const keptSending = habit.sends !== 'nothing';
  if (keptSending && gapMs < HICCUP_MS) return;
  const { heartbeat } = habits;
  const isOnBeat = gapMs < HICCUP_MS && Math.abs(gapMs - heartbeat.gapMs) < HEARTBEAT_SLACK * gapMs;
  habits.heartbeat = { gapMs, count: isOnBeat ? heartbeat.count + 1 : 1 };
  habit.pauses += keptSending ? DOUBTED_PAUSES / 2 : DOUBTED_PAUSES;
  habit.sends = habits.heartbeat.count >= HEARTBEATS ? 'heartbeats' : 'nothing';
}

function extendFlow(habits: Habits, table: Occupancy, kind: ReadingKind, tMs: number): void {
  const { flow, occupied } = habits;
  const frames = (flow.frames[kind] ?? 0) + 1;
  flow.frames[kind] = frames;
  const proofMs = habits[table].pauses >= DOUBTED_PAUSES ? PROOF_MS.doubted : flow.proofMs;
  if (frames < PROOF_FRAMES || tMs - flow.startMs < proofMs) return;
  habits[table].sends = 'every frame';
  // A sender that reports even an empty table in every frame will not fall silent over a token.
  if (occupied.pauses < DOUBTED_PAUSES) occupied.sends = 'every frame';
}

/** Takes in a whole frame of one of the sender's streams. */
export function watchFrame(habits: Habits, frame: ComparedFrame, tMs: number): void {
  const table = tableOf(habits);
  const likeness = compareToBaseline(habits.baselines, frame);
  const gapMs = tMs - habits.heardMs;
  habits.heardMs = tMs;
  if (likeness === 'news') habits.heartbeat.count = 0;
  if (gapMs > PAUSE_MS) countPause(habits, habits[table], gapMs);
  if (likeness === 'news' || gapMs > PAUSE_MS) habits.flow = startFlow(tMs);
  // An empty profile says nothing of how the sender treats the things in another.
  else if (table === 'empty' || frame.points.length > 0) {
    const kind = table === 'empty' ? 'empty' : likeness === 'creeping' ? 'trembling' : likeness;
    // Touch screens send a bare list of ids when only a finger's pressure changes, and then nothing.
    habits.flow.proofMs = Math.max(habits.flow.proofMs, PROOF_MS[frame.isPartial ? 'doubted' : kind]);
    if (likeness !== 'creeping') extendFlow(habits, table, frame.kind, tMs);
  }
}

/** The reference library greets with frame -1 before it starts to count, and is then silent over an empty table. */
export function watchCounter(habits: Habits, sequence: number): void {
  if (habits.counter === 'counting') return;
  if (habits.counter === 'greeting' && sequence !== -1) habits.empty.pauses += DOUBTED_PAUSES;
  habits.counter = sequence === -1 ? 'greeting' : 'counting';
}
