// Learns what a sender's silence means. Some send frames whatever happens, some only while something is on the table,
// and some only when something changes. A sender shows that it keeps sending by frames that hold no news.
import { distance } from '../geometry.ts';
import type { Point, ReadingKind } from './frame.ts';

/** A contact that stays this close to one place, in shares of the sensor, only trembles with the camera's noise. */
const TREMBLE = 0.006;
const TREMBLE_RADIANS = 0.1;
/** A longer gap between two frames breaks a flow of them. */
const PAUSE_MS = 300;
/** A flow without news is proof once it has this many frames and has lasted this long. */
const PROOF_FRAMES = 8;
const PROOF_MS = { empty: 200, occupied: 400 };
/** A sender that has shown signs of the opposite habit must keep the flow up for this long. */
const DOUBTED_PROOF_MS = 10_000;
/** This many pauses of one length, with no news after any, are a heartbeat. */
const HEARTBEATS = 3;
const SLOWEST_HEARTBEAT_MS = 2500;

type TableIs = 'empty' | 'occupied';

/** Where a stream's contacts were at its last news, and how far they have strayed from there in all. */
interface Scene {
  anchors: Map<number, Point>;
  strayed: number;
}

/** One sender's, as news in any of its profiles explains a frame of all the others. */
export interface Habits {
  keepsSending: Record<TableIs, boolean>;
  doubted: Record<TableIs, boolean>;
  scenes: Map<ReadingKind, Scene>;
  heardMs: number;
  /** Since the last news or pause. */
  flow: { startMs: number; frames: number };
  heartbeat: { gapMs: number; count: number };
}

export const createHabits = (tMs: number): Habits => ({
  keepsSending: { empty: false, occupied: false },
  doubted: { empty: false, occupied: false },
  scenes: new Map(),
  heardMs: tMs,
  flow: { startMs: tMs, frames: 0 },
  heartbeat: { gapMs: 0, count: 0 },
});

const tableIs = ({ scenes }: Habits): TableIs =>
  [...scenes.values()].some(({ anchors }) => anchors.size > 0) ? 'occupied' : 'empty';

/** How far the contacts lie from their anchors in all, or Infinity if one has come, gone, moved or turned. */
function strayedFrom({ anchors }: Scene, kind: ReadingKind, points: readonly Point[]): number {
  if (points.length !== anchors.size) return Infinity;
  let sum = 0;
  for (const { key, at, angle } of points) {
    const anchor = anchors.get(key);
    if (!anchor) return Infinity;
    // A round blob's angle is noise, so only a marker can be said to turn.
    const turned = kind === 'marker' ? Math.abs(angle - anchor.angle) : 0;
    const moved = distance(at, anchor.at);
    if (moved > TREMBLE || turned > TREMBLE_RADIANS) return Infinity;
    sum += moved + turned;
  }
  return sum;
}

/** `creep` is a slow move, which unlike noise leads ever further away. */
function compare(habits: Habits, kind: ReadingKind, points: readonly Point[]): 'news' | 'creep' | 'same' {
  const scene = habits.scenes.get(kind) ?? { anchors: new Map(), strayed: 0 };
  const strayed = strayedFrom(scene, kind, points);
  if (strayed === Infinity) {
    habits.scenes.set(kind, { anchors: new Map(points.map((point) => [point.key, point])), strayed: 0 });
    return 'news';
  }
  const creeps = strayed > scene.strayed;
  scene.strayed = strayed;
  return creeps ? 'creep' : 'same';
}

function hearPause(habits: Habits, table: TableIs, gapMs: number): void {
  const { heartbeat, keepsSending, doubted } = habits;
  const isOnBeat = Math.abs(gapMs - heartbeat.gapMs) < 0.15 * gapMs && gapMs < SLOWEST_HEARTBEAT_MS;
  habits.heartbeat = { gapMs, count: isOnBeat ? heartbeat.count + 1 : 1 };
  // A pause that is shorter than a known heartbeat is nothing new.
  if (heartbeat.count >= HEARTBEATS && gapMs < 1.15 * heartbeat.gapMs) habits.heartbeat = heartbeat;
  keepsSending[table] = habits.heartbeat.count >= HEARTBEATS;
  doubted[table] = true;
}

/** Takes in a whole frame. `isPartial` says that it gave no position for some contact that is alive. */
export function watchFrame(
  habits: Habits,
  { kind, points, isPartial }: { kind: ReadingKind; points: readonly Point[]; isPartial: boolean },
  tMs: number,
): void {
  const before = tableIs(habits);
  const verdict = compare(habits, kind, points);
  const gapMs = tMs - habits.heardMs;
  habits.heardMs = tMs;
  habits.doubted.occupied ||= isPartial;
  if (gapMs > PAUSE_MS) hearPause(habits, before, gapMs);
  if (verdict === 'news' && habits.heartbeat.count < HEARTBEATS) habits.heartbeat = { gapMs: 0, count: 0 };
  if (verdict === 'news' || gapMs > PAUSE_MS) habits.flow = { startMs: tMs, frames: 0 };
  else if (verdict === 'same' && (points.length > 0 || before === 'empty')) {
    const proofMs = habits.doubted[before] ? DOUBTED_PROOF_MS : PROOF_MS[before];
    if (++habits.flow.frames >= PROOF_FRAMES && tMs - habits.flow.startMs >= proofMs)
      habits.keepsSending[before] = true;
  }
}

/** Whether it may fall silent over things that rest. One that reports even an empty table does not. */
export const reportsChangesOnly = ({ keepsSending }: Habits): boolean => !keepsSending.empty && !keepsSending.occupied;
