import {
  type Bot,
  between,
  carry,
  chance,
  createHand,
  distance,
  type Hand,
  lay,
  lift,
  PERIOD,
  type Pose,
  type Script,
  type Skill,
  scale,
  scriptedBot,
  tap,
  turnBetween,
} from '../../game-kit/index.ts';
import { choose } from './bot-choose.ts';
import { surveyCells } from './bot-judge.ts';
import { TEMPERS, type Temper } from './bot-temper.ts';
import { usesTokens } from './controls.ts';
import { incomingRows } from './garbage.ts';
import { fallDirection, shifted } from './grid.ts';
import { BANK_SLOTS, poseOnTable, slotPlace, toTable } from './layout.ts';
import { landingOf } from './loose.ts';
import { type Board, boardOf, type Piece, type Tumtris } from './state.ts';

const IDLE_MS = 100;
/** The hand lines the piece up this many cells short of its place. */
const APPROACH = 2;
/** The hand waits to be still before it lifts, and longer while a blocked piece finds its way round. */
const STEADY_MS = 220;
const CATCH_UP_MS = 300;
const MAX_TRIES = 6;
/** Each of two fingers lands this many cells from the piece's middle. */
const SPREAD = 0.6;

interface Player {
  seat: number;
  temper: Temper;
  hand: Hand;
  cells: ReturnType<typeof surveyCells>;
  /** The last few pieces that it has dealt with. */
  done: number[];
}

type Step<Result = Tumtris> = Script<Tumtris, Result>;

const pieceOf = (state: Tumtris, { seat }: Player, id: number): Piece | undefined =>
  boardOf(state, seat).pieces.find((piece) => piece.id === id);

function* pause(state: Tumtris, { hand }: Player, ms: number): Step {
  return yield state.timeMs + ms * between(hand.random, 0.75, 1.25);
}

const moveTo = (state: Tumtris, { hand, temper, seat }: Player, pose: Pose): Step =>
  carry(state, hand, poseOnTable(boardOf(state, seat), pose), temper);

/** Takes the held piece to a place, and chooses again if somebody or something gets there first. */
function* bring(first: Tumtris, player: Player, id: number): Step {
  const { hand, temper, cells, seat } = player;
  const slips = chance(hand.random, temper.slips);
  let state = first;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const board = boardOf(state, seat);
    const piece = pieceOf(state, player, id);
    const slot = piece?.motion.kind === 'held' && choose(board, piece, { temper, cells, random: hand.random, slips });
    if (!piece || !slot || !hand.holding) break;
    const angle = hand.holding.pose.angle - board.angle;
    const goal = { at: slot.at, angle: angle + turnBetween(angle, slot.angle, PERIOD[piece.shape]) };
    state = yield* moveTo(state, player, shifted(goal, scale(fallDirection(board, goal.at), -APPROACH)));
    state = yield* moveTo(state, player, goal);
    state = yield state.timeMs + STEADY_MS;
    if (distance(pieceOf(state, player, id)?.at ?? goal.at, goal.at) > 0.5) state = yield state.timeMs + CATCH_UP_MS;
    const placed = pieceOf(state, player, id);
    const landing = placed && landingOf(boardOf(state, seat), placed);
    if (landing && distance(landing.at, goal.at) < 0.1) break;
  }
  return state;
}

function* place(first: Tumtris, player: Player, id: number): Step {
  const { hand, temper, seat } = player;
  player.done = [...player.done.slice(-8), id];
  let state = yield* pause(first, player, temper.fetchMs);
  const piece = pieceOf(state, player, id);
  // Somebody else may have taken the piece meanwhile.
  if (piece?.motion.kind !== 'falling') return state;
  lay(hand, usesTokens(state.setup) ? piece.shape : 2, poseOnTable(boardOf(state, seat), piece));
  state = yield* bring(yield* pause(state, player, temper.aimMs), player, id);
  lift(hand);
  return state;
}

/** A practised player keeps a shield until it is needed, unless the bank is full. */
const slotToFire = (board: Board, { foresees }: Temper): number =>
  board.bank.findIndex(
    (special) => !foresees || special !== 'shield' || incomingRows(board) > 0 || board.bank.length === BANK_SLOTS,
  );

function* play(first: Tumtris, player: Player): Step<void> {
  const { hand, temper, seat } = player;
  let emptyBankMs = first.timeMs;
  hand.spreadMm = SPREAD * boardOf(first, seat).pitchMm;
  for (let state = first; ; ) {
    const board = boardOf(state, seat);
    const slot = slotToFire(board, temper);
    if (slot < 0) emptyBankMs = state.timeMs;
    const piece = board.pieces.find(
      (own) => own.seat === seat && own.motion.kind === 'falling' && !player.done.includes(own.id),
    );
    if (state.timeMs - emptyBankMs > temper.fireMs) {
      state = yield* tap(state, hand, toTable(board, slotPlace(board, slot)));
      emptyBankMs = state.timeMs;
    } else if (piece) state = yield* place(state, player, piece.id);
    else state = yield state.timeMs + IDLE_MS;
  }
}

export function createBot(setup: Tumtris['setup'], seat: number, skill: Skill): Bot<Tumtris> {
  if (setup.lesson) return { act: () => [] };
  const hand = createHand(setup, seat);
  const temper = TEMPERS[skill];
  return scriptedBot(hand, (state) =>
    play(state, { seat, temper, hand, cells: surveyCells(boardOf(state, seat)), done: [] }),
  );
}
