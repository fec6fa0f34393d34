import {
  add,
  type Change,
  clamp,
  count,
  distance,
  hasEnded,
  heading,
  type Input,
  listPads,
  type Pad,
  type PadSpecs,
  type Pose,
  poseOnSheet,
  rotate,
  type Setup,
  SHEET,
  startState,
  sub,
  turnBetween,
  type Vec,
  workPads,
} from '../../game-kit/index.ts';
import type { OpticalOptions } from './declarations.ts';
import { FIGURES } from './declarations.ts';
import { isLit, type Optic, type Ray, trace } from './optics.ts';
import { FREE_BENCH, PUZZLES } from './puzzles.ts';
import type { OpticalState } from './state.ts';

/** Parts below this line lie on the shelf, where light does not reach. */
export const SHELF_Y = 655;
export const KNOB_ARM = 78;
const GRAB_RANGE = { body: 50, knob: 30 };
const EDGE = 25;
/** Every target has to stay lit for this long, so that light which only sweeps across solves nothing. */
const HOLD_MS = 700;
const ADMIRE_MS = 2200;
export const BENCH_PADS = {
  previous: { at: [50, 703], size: [72, 72], guarded: true },
  next: { at: [950, 703], size: [72, 72], guarded: true },
} satisfies PadSpecs;

interface Grip {
  contact: number;
  /** A finger on the knob turns the part. One on its body moves it, and wood does both. */
  by: 'knob' | 'body' | 'wood';
  offset: Vec;
  twist: number;
}

export interface BenchOptic extends Optic {
  isLoose: boolean;
  isLit: boolean;
  grips: Grip[];
}

export interface Bench extends OpticalState {
  kind: 'bench';
  /** The index of the puzzle, or null on the free bench. */
  puzzle: number | null;
  solved: number[];
  parts: BenchOptic[];
  rays: Ray[];
  /** Since when every target has been lit, and since when that has counted. */
  litMs: number | null;
  solvedMs: number | null;
}

export const isShelved = ({ at }: Pose): boolean => at[1] > SHELF_Y;
export const knobOf = ({ at, angle }: Pose): Vec => add(at, rotate([-KNOB_ARM, 0], angle));

function shine(state: Bench): void {
  const out = state.parts.filter((part) => !isShelved(part));
  state.rays = trace(out);
  for (const [index, part] of out.entries()) {
    const lit = part.kind === 'target' && isLit(state.rays, part, index);
    if (lit && !part.isLit) state.events.push({ type: 'lit', at: part.at, seat: 0 });
    part.isLit = lit;
  }
  const targets = out.filter(({ kind }) => kind === 'target');
  state.litMs = targets.length > 0 && targets.every((part) => part.isLit) ? (state.litMs ?? state.timeMs) : null;
}

function setUp(state: Bench, puzzle: number | null): void {
  const chosen = puzzle === null ? undefined : PUZZLES[puzzle];
  const spare = chosen?.loose ?? FREE_BENCH.spare;
  const gap = Math.min(130, 840 / spare.length);
  const part = (given: Optic, isLoose: boolean): BenchOptic => ({ ...given, isLoose, isLit: false, grips: [] });
  state.parts = [
    ...(chosen?.fixed ?? FREE_BENCH.laidOut).map((given) => part(given, !chosen)),
    ...spare.map((given, index) =>
      part({ ...given, at: [SHEET[0] / 2 + (index - (spare.length - 1) / 2) * gap, 703], angle: -Math.PI / 3 }, true),
    ),
  ];
  Object.assign(state, { puzzle, litMs: null, solvedMs: null });
  shine(state);
}

export function startBench(setup: Setup<OpticalOptions>): Bench {
  const state: Bench = {
    ...startState(setup, FIGURES),
    kind: 'bench',
    puzzle: null,
    solved: [],
    parts: [],
    rays: [],
    litMs: null,
    solvedMs: null,
  };
  setUp(state, setup.mode === 'optics-puzzles' ? 0 : null);
  return state;
}

function grab(state: Bench, contact: number, pose: Pose, isWood: boolean): void {
  const choices = state.parts.flatMap((part) => [
    { part, by: isWood ? ('wood' as const) : ('body' as const), gap: distance(part.at, pose.at) / GRAB_RANGE.body },
    ...(isWood || isShelved(part)
      ? []
      : [{ part, by: 'knob' as const, gap: distance(knobOf(part), pose.at) / GRAB_RANGE.knob }]),
  ]);
  const [found] = choices.filter(({ part, gap }) => part.isLoose && gap < 1).sort((a, b) => a.gap - b.gap);
  if (!found) return;
  const { part, by } = found;
  const twist = part.angle - (by === 'knob' ? heading(sub(pose.at, part.at)) : pose.angle);
  part.grips = [
    ...part.grips.filter((grip) => grip.by !== by),
    { contact, by, offset: isWood ? [0, 0] : sub(part.at, pose.at), twist },
  ];
  count(state, 'pickups');
  state.events.push({ type: 'grab', at: part.at, seat: 0 });
}

function handle(state: Bench, change: Change): void {
  const { phase, contact } = change;
  if (contact.kind === 'object') return;
  const pose = poseOnSheet(state.setup.table, { angle: 0, ...contact });
  const part = state.parts.find(({ grips }) => grips.some((grip) => grip.contact === contact.id));
  const grip = part?.grips.find((one) => one.contact === contact.id);
  if (!part || !grip) {
    if (phase === 'down') grab(state, contact.id, pose, contact.kind !== 'touch');
  } else if (hasEnded(change)) {
    part.grips = part.grips.filter((other) => other !== grip);
    count(state, 'putdowns');
  } else {
    const [x, y] = add(pose.at, grip.offset);
    if (grip.by !== 'knob') part.at = [clamp(x, EDGE, SHEET[0] - EDGE), clamp(y, EDGE, SHEET[1] - EDGE)];
    if (grip.by !== 'body')
      part.angle += turnBetween(
        part.angle,
        grip.twist + (grip.by === 'knob' ? heading(sub(pose.at, part.at)) : pose.angle),
      );
    shine(state);
  }
}

export const benchPads = ({ puzzle }: Bench): Pad<keyof typeof BENCH_PADS>[] =>
  puzzle === null ? [] : listPads(BENCH_PADS);

function turnPage(state: Bench, { name }: Pad): void {
  if (state.puzzle === null || state.solvedMs !== null) return;
  setUp(state, (state.puzzle + (name === 'next' ? 1 : -1) + PUZZLES.length) % PUZZLES.length);
}

export function applyBench(state: Bench, input: Input): void {
  if (input.phase === 'key' || workPads(state, benchPads(state), input, (pad) => turnPage(state, pad))) return;
  if (state.solvedMs === null) handle(state, input);
}

export function tickBench(state: Bench): void {
  const { puzzle, litMs, solvedMs, timeMs, solved } = state;
  if (puzzle === null || litMs === null) return;
  if (solvedMs === null && timeMs - litMs >= HOLD_MS) {
    state.solvedMs = timeMs;
    state.solved = [...new Set([...solved, puzzle])];
    state.score = state.solved.length;
    count(state, 'puzzles');
    for (const { at } of state.parts.filter((part) => part.isLit)) state.events.push({ type: 'solved', at, seat: 0 });
  } else if (solvedMs !== null && timeMs - solvedMs >= ADMIRE_MS) {
    const next = PUZZLES.map((_, ahead) => (puzzle + ahead) % PUZZLES.length).find((index) => !solved.includes(index));
    if (next === undefined) state.outcome = { winner: null };
    else setUp(state, next);
  }
}
