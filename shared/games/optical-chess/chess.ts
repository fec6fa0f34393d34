import {
  count,
  type Input,
  type Pad,
  type Setup,
  seatsFor,
  startState,
  tapOf,
  toSheet,
  workPads,
} from '../../game-kit/index.ts';
import {
  actionsOf,
  beamOf,
  isInCheck,
  isSafe,
  MAX_PLIES,
  type Move,
  moverOf,
  NONE,
  type Position,
  played,
  startPosition,
  winnerOf,
} from './board.ts';
import type { OpticalOptions } from './declarations.ts';
import { FIGURES } from './declarations.ts';
import { type ChessPad, centreOf, padOf, placeAt } from './layout.ts';
import { LESSON, LESSON_MS } from './lesson.ts';
import type { Chess, OpticalEvent } from './state.ts';
import { applyMarker, compareWood, forgetGone, isPerson, woodenPlaces } from './wood.ts';

/** The winning hit is shown for this long before the result. */
const ENDING_MS = 1500;
const REPEATS_TO_DRAW = 3;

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

const placeOfMove = ({ from, to }: Move): number => (to === NONE ? from : to);

function end(state: Chess, winner: number | null): void {
  state.ending = { winner, sinceMs: state.timeMs };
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
export const movesAt = (position: Position, place: number): Move[] =>
  actionsOf(position).filter((move) => placeOfMove(move) === place);

export const isSameMove = (a: Move | null, b: Move): boolean =>
  a?.from === b.from && a.to === b.to && a.piece === b.piece;

function tapPlace(state: Chess, place: number): void {
  const { position, touched } = state;
  const woodHasMoved = (!!state.trial && !isSameMove(touched, state.trial)) || state.fixes.length > 0;
  const moves = movesAt(position, place).filter(
    ({ from }) => !woodHasMoved && !state.wood.some((wood) => wood.place === from && from !== NONE),
  );
  state.touched =
    moves[moves.findIndex((move) => isSameMove(touched, move)) + 1] ?? (moves.length > 0 ? null : touched);
  if (moves.length > 0) count(state, 'tries');
  tell(state, moves.length > 0 ? 'try' : 'refuse', place);
}

/** One player asks, and the other's tap agrees. Asking again withdraws it. */
function tapUndo(state: Chess, seat: number): void {
  const asker = state.undoFor ?? seat;
  const earlier = state.history.findLastIndex((position) => moverOf(position) === asker);
  if (earlier < 0 || asker === seat) {
    state.undoFor = earlier >= 0 && state.undoFor === null ? seat : null;
    return;
  }
  Object.assign(state, { position: state.history.splice(earlier)[0], touched: null, undoFor: null });
  state.events.push({ type: 'undo', at: padOf(asker, 'undo').at, seat: asker });
}

/** Whether a seat has won and may say so. With announcements off, players have to notice that themselves. */
export const canClaim = ({ position }: Chess, seat: number): boolean => winnerOf(position) === seat;

/** A win has to be claimed only while the table announces nothing. A lesson has no pads. */
export function chessPads(state: Chess): Pad<ChessPad>[] {
  const names: ChessPad[] = announces(state) ? ['confirm', 'undo'] : ['confirm', 'undo', 'claim'];
  return state.setup.lesson ? [] : [0, 1].flatMap((seat) => names.map((name) => padOf(seat, name)));
}

function press(state: Chess, { name, seat = 0, at }: Pad<ChessPad>): void {
  if (state.ending) return;
  const { trial, position } = state;
  if (name === 'undo') tapUndo(state, seat);
  else if (name === 'claim' && canClaim(state, seat)) end(state, seat);
  else if (name === 'confirm' && trial && canConfirm(state) && seat === moverOf(position)) commit(state, trial);
  else state.events.push({ type: 'refuse', at, seat });
  compareWood(state);
}

/** `seats` are those that the finger may play for, as nobody plays for a bot. */
function tapBoard(state: Chess, place: number, seats: readonly number[]): void {
  if (place === NONE) return;
  if (state.position.wooden.includes(place) && !state.wood.some((wood) => wood.place === place)) {
    // The piece goes on without its wood.
    state.position.wooden = state.position.wooden.filter((other) => other !== place);
    tell(state, 'try', place);
  } else if (seats.includes(moverOf(state.position))) tapPlace(state, place);
  else tell(state, 'refuse', place);
}

export function applyChess(state: Chess, input: Input): void {
  if (input.phase === 'key' || workPads(state, chessPads(state), input, (pad) => press(state, pad))) return;
  if (state.ending || state.setup.lesson) return;
  const tapped = tapOf(state, input);
  if (tapped) tapBoard(state, placeAt(toSheet(state.setup.table, tapped)), seatsFor(state.setup, input.contact));
  else if (input.contact.kind === 'marker') applyMarker(state, input.phase, input.contact);
  else return;
  const before = state.trial;
  compareWood(state);
  if (!tapped && state.trial && !isSameMove(before, state.trial)) tell(state, 'try', placeOfMove(state.trial));
}

export function tickChess(state: Chess): void {
  if (forgetGone(state)) compareWood(state);
  const step = state.setup.lesson && LESSON.moves[state.history.length];
  if (step && state.timeMs >= step.atMs) commit(state, step.move);
  // Announcements may have been switched on over a win that nobody had claimed.
  const unclaimed = announces(state) && !state.ending ? winnerOf(state.position) : null;
  if (unclaimed !== null) end(state, unclaimed);
  if (
    state.ending &&
    state.timeMs - state.ending.sinceMs >= ENDING_MS &&
    (!state.setup.lesson || state.timeMs >= LESSON_MS)
  ) {
    state.outcome = { winner: state.ending.winner };
    state.score = state.ending.winner === null ? 0 : MAX_PLIES - state.position.ply;
  }
}
