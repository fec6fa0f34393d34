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
import { DRAG_STEP, PADS, type PadName, pitArea } from './layout.ts';
import { cellsOf, type Piece, turned } from './pit.ts';
import { bestPlacement, cornerOf, formOf, goodPlacements } from './plan.ts';
import { asSeen, TURN_AXES } from './play.ts';
import { seatingOf, type Tetracubes, TURNS, type Turn } from './state.ts';

/** `slips` is the share of pieces that go to any of the better places, and not to the best. */
const MANNERS: Record<Skill, { thinkMs: number; pauseMs: number; looksAhead: boolean; slips: number }> = {
  novice: { thinkMs: 900, pauseMs: 350, looksAhead: false, slips: 0.6 },
  regular: { thinkMs: 550, pauseMs: 240, looksAhead: false, slips: 0.1 },
  expert: { thinkMs: 250, pauseMs: 150, looksAhead: true, slips: 0 },
};
const IDLE_MS = 50;
/** The bot drags this many units of the sheet a second, which is well below a flick. */
const DRAG_PER_S = 400;
const LOOK = { share: 0.12, ms: 800 };
/** Three turns and a drag reach any place that nothing blocks. */
const MAX_STEPS = 6;

type Step = Script<Tetracubes, Tetracubes>;

/** The first of the fewest turns that give the piece the target's form. None if it has that form, or cannot get it. */
function nextTurn({ pit, camera }: Tetracubes, start: Piece, target: readonly Cell[]): Turn | undefined {
  const wanted = formOf(target);
  const reached = new Map<string, { piece: Piece; first?: Turn }>([[String(start.cubes), { piece: start }]]);
  for (const { piece, first } of reached.values()) {
    if (formOf(piece.cubes) === wanted) return first;
    for (const name of TURNS) {
      const next = turned(pit, piece, asSeen(camera, TURN_AXES[name]));
      if (next && !reached.has(String(next.cubes)))
        reached.set(String(next.cubes), { piece: next, first: first ?? name });
    }
  }
  return undefined;
}

/** How many cells the target lies to the player's right, and towards the player. */
function wayTo({ camera }: Tetracubes, piece: Piece, target: readonly Cell[]): Vec {
  const [from, to] = [cornerOf(cellsOf(piece)), cornerOf(target)];
  const along = (direction: Cell): number => {
    const [x, , z] = asSeen(camera, direction);
    return x * (to[0] - from[0]) + z * (to[2] - from[2]);
  };
  return [along([1, 0, 0]), along([0, 0, 1])];
}

const press = (state: Tetracubes, hand: Hand, pad: PadName): Step =>
  tap(state, hand, fromSheet(seatingOf(state), PADS[pad].at));

function* drag(state: Tetracubes, hand: Hand, cells: Vec): Step {
  const seating = seatingOf(state);
  const from = pitArea(state.pit.side).at;
  const to = { at: fromSheet(seating, add(from, scale(cells, DRAG_STEP))), angle: 0 };
  lay(hand, 1, { at: fromSheet(seating, from), angle: 0 });
  const after = yield* carry(state, hand, to, { mmPerS: DRAG_PER_S * sheetZoom(seating), radiansPerS: 1 });
  lift(hand);
  return after;
}

function chooseTarget({ pit, queue, lesson, hint }: Tetracubes, { solid }: Piece, hand: Hand, skill: Skill): Cell[] {
  if (lesson !== null && hint) return hint;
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
    if (steps === MAX_STEPS || (!turn && !way.some(Boolean))) return yield* press(state, hand, 'drop');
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
    if (state.setup.mode === 'tetracubes' && chance(hand.random, LOOK.share)) {
      state = yield* press(state, hand, pick(hand.random, ['lookLeft', 'lookRight'] as const));
      state = yield state.timeMs + LOOK.ms;
    }
    if (state.figures.placements === placements) state = yield* playPiece(state, hand, skill, target);
  }
}
