import {
  add,
  type Change,
  clamp,
  count,
  distance,
  hasEnded,
  heading,
  type Input,
  type Pad,
  type Pose,
  poseOnSheet,
  QUARTER_TURN,
  rotate,
  type Setup,
  SHEET,
  startState,
  sub,
  turnBetween,
  type Vec,
  workPads,
} from '../../game-kit/index.ts';
import {
  type BenchPad,
  benchEdges,
  benchTop,
  deepened,
  mapPads,
  puzzlesOn,
  shelfEdges,
  shelfPads,
  shelfPlace,
} from './bench-layout.ts';
import type { OpticalOptions } from './declarations.ts';
import { FIGURES } from './declarations.ts';
import { facingSheet } from './layout.ts';
import { isLit, type Optic, type Ray, trace } from './optics.ts';
import { solvedIn, withSolved } from './progress.ts';
import { SHELF_Y } from './puzzle-parts.ts';
import { FREE_BENCH, PUZZLES } from './puzzles.ts';
import type { OpticalState } from './state.ts';

const KNOB_ARM = 78;
const GRAB_RANGE = { body: 50, knob: 36 };
const EDGE = 25;
/** Every target has to stay lit for this long, so that light which only sweeps across solves nothing. */
const HOLD_MS = 700;
const ADMIRE_MS = 2200;
/** A part that is let go in a puzzle turns by up to this many steps, if that lights more targets. */
const ASSIST = { steps: 16, radians: (0.25 * Math.PI) / 180 };
const SHELVED_ANGLE = -Math.PI / 3;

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
  /** The puzzles that are solved, also those of earlier plays that the memory holds. */
  solved: number[];
  /** Where the loose parts of each puzzle lay when the player left it unsolved. */
  drafts: Record<number, Pose[]>;
  /** The map of all puzzles covers the bench. */
  showsMap: boolean;
  startedComplete: boolean;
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
  const { setup } = state;
  const chosen = puzzle === null ? undefined : puzzlesOn(setup)[puzzle];
  const spare = chosen?.loose ?? FREE_BENCH.spare;
  const laidOut = FREE_BENCH.laidOut.map((given) => ({ ...given, at: deepened(setup, given.at) }));
  const draft = state.drafts[puzzle ?? -1];
  const part = (given: Optic, isLoose: boolean): BenchOptic => ({ ...given, isLoose, isLit: false, grips: [] });
  state.parts = [
    ...(chosen?.fixed ?? laidOut).map((given) => part(given, !chosen)),
    ...spare.map((given, index) => {
      // Filters and lenses stand ready for a level beam, so that the first puzzles need no turning.
      const angle = given.kind === 'filter' || given.kind === 'lens' ? QUARTER_TURN : SHELVED_ANGLE;
      return part({ ...given, at: shelfPlace(setup, index, spare.length), angle, ...draft?.[index] }, true);
    }),
  ];
  Object.assign(state, { puzzle, litMs: null, solvedMs: null });
  shine(state);
}

/** The first puzzle that is not solved yet, going round from this one. */
const firstOpen = (solved: readonly number[], from: number): number | undefined =>
  PUZZLES.map((_, ahead) => (from + ahead) % PUZZLES.length).find((index) => !solved.includes(index));

export function startBench(setup: Setup<OpticalOptions>): Bench {
  const solved = solvedIn(setup.memory);
  const state: Bench = {
    ...startState(setup, FIGURES),
    kind: 'bench',
    puzzle: null,
    solved,
    drafts: {},
    showsMap: false,
    startedComplete: solved.length === PUZZLES.length,
    parts: [],
    rays: [],
    litMs: null,
    solvedMs: null,
  };
  setUp(state, setup.mode === 'optics-puzzles' ? (firstOpen(solved, 0) ?? 0) : null);
  return state;
}

/** A finger cannot turn a mirror by the half degree that a far target asks for, so a near miss is made a hit. */
function assist(state: Bench, part: BenchOptic): void {
  const out = state.parts.filter((one) => !isShelved(one));
  const litAt = (angle: number): number => {
    const rays = trace(out.map((one) => (one === part ? { ...part, angle } : one)));
    return out.filter((one, index) => one.kind === 'target' && isLit(rays, one, index)).length;
  };
  const angles = Array.from(
    { length: 2 * ASSIST.steps + 1 },
    (_, step) => part.angle + (step - ASSIST.steps) * ASSIST.radians,
  );
  const counts = angles.map(litAt);
  const most = Math.max(...counts);
  if (most === counts[ASSIST.steps]) return;
  const best = angles.filter((_, step) => counts[step] === most);
  part.angle = best[best.length >> 1] as number;
  shine(state);
}

function grab(state: Bench, contact: number, pose: Pose, isWood: boolean): void {
  const choices = state.parts.flatMap((part) => [
    { part, by: isWood ? ('wood' as const) : ('body' as const), gap: distance(part.at, pose.at) / GRAB_RANGE.body },
    ...(isWood || isShelved(part)
      ? []
      : [{ part, by: 'knob' as const, gap: distance(knobOf(part), pose.at) / GRAB_RANGE.knob }]),
  ]);
  const [found] = choices.filter(({ part, gap }) => part.isLoose && gap < 1).sort((a, b) => a.gap - b.gap);
  if (!found) {
    const stuck = choices.find(({ part, by, gap }) => by !== 'knob' && part.kind !== 'wall' && gap < 1)?.part;
    if (stuck) state.events.push({ type: 'refuse', at: stuck.at, seat: 0, reason: 'fixed' });
    return;
  }
  const { part, by } = found;
  const twist = part.angle - (by === 'knob' ? heading(sub(pose.at, part.at)) : pose.angle);
  part.grips = [
    ...part.grips.filter((grip) => grip.by !== by),
    { contact, by, offset: isWood ? [0, 0] : sub(part.at, pose.at), twist },
  ];
  count(state, 'pickups');
  state.events.push({ type: 'grab', at: part.at, seat: 0 });
}

/** A part stays on the table, and does not slide under the pads at the shelf's ends. */
function keptOnBench({ setup }: Bench, [x, y]: Vec): Vec {
  const [left, right] = y > SHELF_Y ? shelfEdges(setup) : benchEdges(setup);
  return [clamp(x, left + EDGE, right - EDGE), clamp(y, benchTop(setup) + EDGE, SHEET[1] - EDGE)];
}

function handle(state: Bench, change: Change): void {
  const { phase, contact } = change;
  if (contact.kind === 'object') return;
  const pose = poseOnSheet(facingSheet(state.setup), { angle: 0, ...contact });
  const part = state.parts.find(({ grips }) => grips.some((grip) => grip.contact === contact.id));
  const grip = part?.grips.find((one) => one.contact === contact.id);
  if (!part || !grip) {
    if (phase === 'down') grab(state, contact.id, pose, contact.kind !== 'touch');
  } else if (hasEnded(change)) {
    part.grips = part.grips.filter((other) => other !== grip);
    count(state, 'putdowns');
    if (state.puzzle !== null && phase === 'up' && part.grips.length === 0) assist(state, part);
  } else {
    if (grip.by !== 'knob') part.at = keptOnBench(state, add(pose.at, grip.offset));
    if (grip.by !== 'body')
      part.angle += turnBetween(
        part.angle,
        grip.twist + (grip.by === 'knob' ? heading(sub(pose.at, part.at)) : pose.angle),
      );
    shine(state);
  }
}

export const benchPads = ({ puzzle, setup, showsMap }: Bench): Pad<BenchPad>[] =>
  puzzle === null ? [] : [...shelfPads(setup), ...(showsMap ? mapPads(setup) : [])];

/** Goes to another puzzle. The one that is left keeps its parts where they lie, unless it is solved. */
function turnTo(state: Bench, from: number, to: number): void {
  if (state.litMs !== null) delete state.drafts[from];
  else state.drafts[from] = state.parts.filter(({ isLoose }) => isLoose).map(({ at, angle }) => ({ at, angle }));
  setUp(state, (to + PUZZLES.length) % PUZZLES.length);
}

function press(state: Bench, { name }: Pad<BenchPad>): void {
  const { puzzle } = state;
  if (puzzle === null) return;
  state.showsMap = name === 'map' && !state.showsMap;
  if (name !== 'map') turnTo(state, puzzle, name === 'next' ? puzzle + 1 : name === 'previous' ? puzzle - 1 : +name);
}

export function applyBench(state: Bench, input: Input): void {
  if (input.phase === 'key') return;
  if (workPads(state, benchPads(state), input, (pad) => press(state, pad), facingSheet(state.setup))) return;
  if (state.solvedMs === null && !(state.showsMap && input.phase === 'down')) handle(state, input);
}

function solve(state: Bench, puzzle: number): void {
  state.solvedMs = state.timeMs;
  state.solved = [...new Set([...state.solved, puzzle])];
  state.score = state.solved.length;
  state.setup = { ...state.setup, memory: withSolved(state.setup.memory, state.solved) };
  count(state, 'puzzles');
  for (const { at } of state.parts.filter((part) => part.isLit)) state.events.push({ type: 'solved', at, seat: 0 });
}

export function tickBench(state: Bench): void {
  const { puzzle, litMs, solvedMs, timeMs } = state;
  if (puzzle === null || litMs === null || state.showsMap) return;
  if (solvedMs === null && timeMs - litMs >= HOLD_MS) solve(state, puzzle);
  else if (solvedMs !== null && timeMs - solvedMs >= ADMIRE_MS) {
    // Somebody who had solved them all before goes through them again, up to the last.
    const again = state.startedComplete && puzzle + 1 < PUZZLES.length ? puzzle + 1 : undefined;
    const next = firstOpen(state.solved, puzzle) ?? again;
    if (next === undefined) state.outcome = { winner: null };
    else turnTo(state, puzzle, next);
  }
}
