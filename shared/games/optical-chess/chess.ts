import {
  advanceLesson,
  count,
  type Input,
  isBotContact,
  missStep,
  type Pad,
  passStep,
  type Setup,
  seatsFor,
  startLesson,
  startState,
  tapOf,
  toSheet,
  type Vec,
  workPads,
} from '../../game-kit/index.ts';
import {
  actionsOf,
  beamOf,
  isInCheck,
  isSafe,
  isWon,
  KING,
  kindOf,
  MAX_PLIES,
  type Move,
  moverOf,
  NONE,
  ownerOf,
  type Position,
  played,
  RIM,
  SQUARES,
  startPosition,
  winnerOf,
} from './board.ts';
import type { OpticalOptions } from './declarations.ts';
import { FIGURES } from './declarations.ts';
import { boardSheet, type ChessPad, centreOf, padOf, placeAt } from './layout.ts';
import { LESSON } from './lesson.ts';
import type { Chess, OpticalEvent, Refusal } from './state.ts';
import { applyMarker, compareWood, forgetGone, isPerson, woodenPlaces } from './wood.ts';

/** The winning hit is shown for this long before the result. */
const ENDING_MS = 1500;
const REPEATS_TO_DRAW = 3;
/** A person who took over from a bot, and then lets a turn stand for this long, has walked away. */
const LEFT_MS = 90_000;

export const startChess = (setup: Setup<OpticalOptions>): Chess => ({
  ...startState(setup, FIGURES),
  kind: 'chess',
  position: { ...(setup.lesson ? LESSON.position() : startPosition()), wooden: [] },
  history: [],
  wood: [],
  touched: null,
  trial: null,
  fixes: [],
  undoFor: null,
  ending: null,
  lesson: setup.lesson ? startLesson(LESSON.steps.length) : null,
  activeMs: 0,
});

/** A lesson shows check whatever the setting. */
export const announces = ({ setup }: Chess): boolean => setup.options.announcements === 'on' || setup.lesson === true;

export const timesSeen = (history: readonly Position[], { cells, ply }: Position): number =>
  history.filter((old) => (old.ply & 1) === (ply & 1) && old.cells.every((piece, place) => piece === cells[place]))
    .length;

export const canConfirm = (state: Chess): boolean =>
  !!state.trial &&
  state.fixes.length === 0 &&
  !state.ending &&
  (!announces(state) || isSafe(state.position, state.trial));

function tell(state: Chess, type: OpticalEvent['type'], place: number, seat = moverOf(state.position)): void {
  state.events.push({ type, at: centreOf(place), seat });
}

function refuse(state: Chess, reason: Refusal, at: Vec, seat: number): void {
  state.events.push({ type: 'refuse', at, seat, reason });
}

const placeOfMove = ({ from, to }: Move): number => (to === NONE ? from : to);

function end(state: Chess, winner: number | null): void {
  const { position } = state;
  const drawn = position.ply >= MAX_PLIES ? 'limit' : 'repeated';
  const reason = winner === null ? drawn : isWon(position) ? 'unanswered' : 'mate';
  state.ending = { winner, reason, sinceMs: state.timeMs };
  if (winner !== null) tell(state, 'hit', beamOf(state.position.cells, winner).at(-1) ?? 0, winner);
}

function commit(state: Chess, move: Move): void {
  const seat = moverOf(state.position);
  tell(state, 'move', placeOfMove(move));
  state.history.push(state.position);
  state.position = { ...played(state.position, move), wooden: state.position.wooden };
  state.touched = null;
  // A person declines an undo by playing on. A bot was only too far into its move to stop.
  if (isPerson(state, seat)) state.undoFor = null;
  state.position.wooden = woodenPlaces(state);
  count(state, 'moves');
  if (state.lesson && seat === 0) passStep(state.lesson, state.timeMs);
  const { position } = state;
  if (isInCheck(position)) count(state, 'checks');
  const winner = winnerOf(position);
  if (winner !== null) {
    if (announces(state)) end(state, winner);
  } else if (position.ply >= MAX_PLIES || timesSeen(state.history, position) + 1 >= REPEATS_TO_DRAW) end(state, null);
  else if (announces(state) && isInCheck(position))
    tell(state, 'check', beamOf(position.cells, seat).at(-1) ?? 0, seat);
}

/** The moves that taps on a place go through, one after the other. */
const movesAt = (position: Position, place: number): Move[] =>
  actionsOf(position).filter((move) => placeOfMove(move) === place);

export const isSameMove = (a: Move | null, b: Move): boolean =>
  a?.from === b.from && a.to === b.to && a.piece === b.piece;

/** Why the player to move has nothing to try on a place. */
function whyNoMove({ position, fixes }: Chess, place: number): Refusal {
  const piece = position.cells[place];
  if (fixes.length > 0) return 'fix';
  if (movesAt(position, place).length > 0) return 'wooden';
  if (position.ply < 2) return 'throne';
  if (!piece) return 'noMirrors';
  return kindOf(piece) === KING && ownerOf(piece) === moverOf(position) ? 'kingStays' : 'theirs';
}

function tapPlace(state: Chess, place: number): void {
  const { position, touched } = state;
  const woodHasMoved = (!!state.trial && !isSameMove(touched, state.trial)) || state.fixes.length > 0;
  const moves = movesAt(position, place).filter(
    ({ from }) => !woodHasMoved && !state.wood.some((wood) => wood.place === from && from !== NONE),
  );
  state.touched =
    moves[moves.findIndex((move) => isSameMove(touched, move)) + 1] ?? (moves.length > 0 ? null : touched);
  if (moves.length === 0) refuse(state, whyNoMove(state, place), centreOf(place), moverOf(position));
  else {
    count(state, 'tries');
    tell(state, 'try', place);
  }
}

/** One player asks, and the other's tap agrees. Asking again withdraws it. */
function tapUndo(state: Chess, seat: number): void {
  const asker = state.undoFor ?? seat;
  const earlier = state.history.findLastIndex((position) => moverOf(position) === asker);
  if (earlier < 0) refuse(state, 'noUndo', padOf(state.setup, seat, 'undo').at, seat);
  if (earlier < 0 || asker === seat) {
    state.undoFor = earlier >= 0 && state.undoFor === null ? seat : null;
    return;
  }
  Object.assign(state, { position: state.history.splice(earlier)[0], touched: null, undoFor: null });
  state.events.push({ type: 'undo', at: padOf(state.setup, asker, 'undo').at, seat: asker });
}

/** Whether a seat has won and may say so. With announcements off, players have to notice that themselves. */
export const canClaim = ({ position }: Chess, seat: number): boolean => winnerOf(position) === seat;

/** A win has to be claimed only while the table announces nothing. A lesson has only the learner's confirm pad. */
export function chessPads(state: Chess): Pad<ChessPad>[] {
  const { setup } = state;
  if (state.lesson) return [padOf(setup, 0, 'confirm')];
  const names: ChessPad[] = announces(state) ? ['confirm', 'undo'] : ['confirm', 'undo', 'claim'];
  return [0, 1].flatMap((seat) => names.map((name) => padOf(setup, seat, name)));
}

/** The move that the lesson is waiting for. */
export const askedMove = ({ lesson }: Chess): Move | undefined =>
  lesson?.passedMs === null ? LESSON.steps[lesson.step]?.move : undefined;

/** Where the learner has to tap next. */
export function askedTap(state: Chess): Vec | undefined {
  const move = askedMove(state);
  return move && (isSameMove(state.trial, move) ? padOf(state.setup, 0, 'confirm').at : centreOf(move.to));
}

function whyNotConfirm({ position, trial, fixes }: Chess, seat: number): Refusal {
  if (fixes.length > 0) return 'fix';
  if (seat !== moverOf(position)) return 'wait';
  return trial ? 'unsafe' : 'untried';
}

/** A lesson takes no input but the one that it asks for. */
function isAsked(state: Chess, isRight: (move: Move) => boolean): boolean {
  const move = askedMove(state);
  if (!state.lesson || !move) return !state.lesson;
  if (isRight(move)) state.lesson.miss = null;
  else missStep(state.lesson, state.timeMs, 'elsewhere');
  return isRight(move);
}

function press(state: Chess, { name, seat = 0, at }: Pad<ChessPad>): void {
  const { trial, position } = state;
  if (state.ending || !isAsked(state, (move) => isSameMove(trial, move))) return;
  if (name === 'undo') tapUndo(state, seat);
  else if (name === 'claim' && canClaim(state, seat)) end(state, seat);
  else if (name === 'confirm' && trial && canConfirm(state) && seat === moverOf(position)) commit(state, trial);
  else refuse(state, name === 'claim' ? 'noWin' : whyNotConfirm(state, seat), at, seat);
  compareWood(state);
}

const isOnBoard = (place: number): boolean => SQUARES.includes(place) || RIM.includes(place);

/** `seats` are those that the finger may play for, as nobody plays for a bot. */
function tapBoard(state: Chess, place: number, seats: readonly number[]): void {
  if (!isOnBoard(place) || !isAsked(state, ({ to }) => to === place)) return;
  const mover = moverOf(state.position);
  if (state.position.wooden.includes(place) && !state.wood.some((wood) => wood.place === place)) {
    // The piece goes on without its wood.
    state.position.wooden = state.position.wooden.filter((other) => other !== place);
    tell(state, 'try', place);
  } else if (seats.includes(mover)) tapPlace(state, place);
  else refuse(state, 'wait', centreOf(place), 1 - mover);
}

export function applyChess(state: Chess, input: Input): void {
  if (input.phase === 'key') return;
  const { phase, contact } = input;
  const sheet = boardSheet(state.setup);
  if (phase === 'down' && !isBotContact(contact)) state.activeMs = state.timeMs;
  if (workPads(state, chessPads(state), input, (pad) => press(state, pad), sheet) || state.ending) return;
  const tapped = tapOf(state, input);
  const at = toSheet(sheet, tapped ?? contact.at);
  const seats = seatsFor(state.setup, contact);
  if (tapped) tapBoard(state, placeAt(at), seats);
  else if (contact.kind === 'marker' && !state.lesson) applyMarker(state, phase, contact);
  else {
    const isWood = contact.kind === 'token' || contact.kind === 'marker';
    if (isWood && phase === 'down' && isOnBoard(placeAt(at))) refuse(state, 'token', at, seats[0] ?? 0);
    return;
  }
  const before = state.trial;
  compareWood(state);
  if (!tapped && state.trial && !isSameMove(before, state.trial)) tell(state, 'try', placeOfMove(state.trial));
}

/** Whoever takes a seat over starts the turn afresh, and wood of that colour changes its meaning. */
export function changeSeat(state: Chess, seat: number): void {
  if (moverOf(state.position) === seat) state.touched = null;
  state.activeMs = state.timeMs;
  compareWood(state);
}

/** A bot cannot move wood, so it does not take back a seat that has some on the board. */
export const hasLeftSeat = ({ position, wood, timeMs, activeMs }: Chess, seat: number): boolean =>
  moverOf(position) === seat && timeMs - activeMs >= LEFT_MS && !wood.some(({ piece }) => ownerOf(piece) === seat);

function tickLesson(state: Chess, lesson: NonNullable<Chess['lesson']>): void {
  const reply = LESSON.steps[lesson.step]?.reply;
  if (advanceLesson(lesson, state.timeMs) && reply) commit(state, reply);
}

export function tickChess(state: Chess): void {
  if (forgetGone(state)) compareWood(state);
  if (state.lesson) tickLesson(state, state.lesson);
  // Announcements may have been switched on over a win that nobody had claimed.
  const unclaimed = announces(state) && !state.ending ? winnerOf(state.position) : null;
  if (unclaimed !== null) end(state, unclaimed);
  if (state.ending && state.timeMs - state.ending.sinceMs >= ENDING_MS) {
    state.outcome = { winner: state.ending.winner };
    state.score = state.ending.winner === null ? 0 : MAX_PLIES - state.position.ply;
  }
}
