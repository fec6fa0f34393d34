import {
  add,
  carry,
  chance,
  fromSheet,
  type Hand,
  lay,
  lift,
  pick,
  type Script,
  type Skill,
  scale,
  sheetZoom,
  tap,
  type Vec,
} from '../../game-kit/index.ts';
import type { Cell } from './cubes.ts';
import { dragStepOf, layoutOf } from './layout.ts';
import { topicOf } from './lessons.ts';
import { shownPads } from './pads.ts';
import type { Piece } from './pit.ts';
import { bestPlacement, goodPlacements } from './plan.ts';
import { nextTurn, wayTo } from './route.ts';
import { type PadName, seatingOf, type Tetracubes } from './state.ts';

/** `slips` is the share of pieces that go to any of the better places, and not to the best. */
const MANNERS: Record<Skill, { thinkMs: number; pauseMs: number; looksAhead: boolean; slips: number }> = {
  novice: { thinkMs: 900, pauseMs: 350, looksAhead: false, slips: 0.6 },
  regular: { thinkMs: 550, pauseMs: 240, looksAhead: false, slips: 0.1 },
  expert: { thinkMs: 250, pauseMs: 150, looksAhead: true, slips: 0 },
};
const IDLE_MS = 50;
/** The bot drags at the lower of these speeds, which is well below a flick. */
const DRAG = { unitsPerS: 400, mmPerS: 600 };
const FLICK = { mm: 160, mmPerS: 1200 };
const LOOK = { share: 0.12, ms: 800 };
/** Three turns and a drag reach any place that nothing blocks. */
const MAX_STEPS = 6;

type Step = Script<Tetracubes, Tetracubes>;

/** Presses a pad, after More if it is not shown yet. */
function* press(first: Tetracubes, hand: Hand, pad: PadName): Step {
  const placeOf = (name: PadName): Vec => fromSheet(seatingOf(first), layoutOf(first).pads[name].at);
  const state = shownPads(first).includes(pad) ? first : yield* tap(first, hand, placeOf('more'));
  return yield* tap(state, hand, placeOf(pad));
}

/** Draws a finger from the middle of the pit, by so many units of the sheet. */
function* stroke(state: Tetracubes, hand: Hand, by: Vec, mmPerS: number): Step {
  const seating = seatingOf(state);
  const from = layoutOf(state).picture.at;
  lay(hand, 1, { at: fromSheet(seating, from), angle: 0 });
  const after = yield* carry(
    state,
    hand,
    { at: fromSheet(seating, add(from, by)), angle: 0 },
    { mmPerS, radiansPerS: 1 },
  );
  lift(hand);
  return after;
}

const drag = (state: Tetracubes, hand: Hand, cells: Vec): Step =>
  stroke(
    state,
    hand,
    scale(cells, dragStepOf(state)),
    Math.min(DRAG.mmPerS, DRAG.unitsPerS * sheetZoom(seatingOf(state))),
  );

function dropPiece(state: Tetracubes, hand: Hand): Step {
  if (topicOf(state) !== 'flick') return press(state, hand, 'drop');
  return stroke(state, hand, [0, FLICK.mm / sheetZoom(seatingOf(state))], FLICK.mmPerS);
}

function chooseTarget({ pit, queue, lesson, hint }: Tetracubes, { solid }: Piece, hand: Hand, skill: Skill): Cell[] {
  if (lesson && hint) return hint;
  const { looksAhead, slips } = MANNERS[skill];
  if (chance(hand.random, slips)) return pick(hand.random, goodPlacements(pit, solid, []));
  return bestPlacement(pit, solid, looksAhead ? queue : []);
}

function* playPiece(first: Tetracubes, hand: Hand, skill: Skill, target: readonly Cell[]): Step {
  const { thinkMs, pauseMs } = MANNERS[skill];
  const { placements } = first.figures;
  let state = yield first.timeMs + thinkMs;
  // The piece may lock by itself at any time, and then the next one needs a plan of its own.
  for (let steps = 0; state.piece && state.figures.placements === placements; steps++) {
    const turn = nextTurn(state, state.piece, target);
    const way = wayTo(state, state.piece, target);
    if (steps === MAX_STEPS || (!turn && !way.some(Boolean))) return yield* dropPiece(state, hand);
    state = yield* turn ? press(state, hand, turn) : drag(state, hand, way);
    state = yield state.timeMs + pauseMs;
  }
  return state;
}

export function* playCubes(first: Tetracubes, hand: Hand, skill: Skill): Script<Tetracubes> {
  for (let state = first; ; state = yield state.timeMs + IDLE_MS) {
    if (!state.piece) continue;
    const { placements } = state.figures;
    const target = chooseTarget(state, state.piece, hand, skill);
    if (state.setup.mode === 'tetracubes' && shownPads(state).includes('lookLeft') && chance(hand.random, LOOK.share)) {
      state = yield* press(state, hand, pick(hand.random, ['lookLeft', 'lookRight'] as const));
      state = yield state.timeMs + LOOK.ms;
    }
    if (state.figures.placements === placements) state = yield* playPiece(state, hand, skill, target);
  }
}
