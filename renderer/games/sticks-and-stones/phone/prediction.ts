// A phone shows its own actions at once, by trying those that the match has not answered yet on its newest state.
import { act } from '../../../../shared/games/sticks-and-stones/actions.ts';
import type { Action, PhoneMessage } from '../../../../shared/games/sticks-and-stones/declarations.ts';
import { PREDICTED, type SeatView, stateOf } from '../../../../shared/games/sticks-and-stones/seat-view.ts';
import type { Sticks, SticksEvent } from '../../../../shared/games/sticks-and-stones/state.ts';

/** An action that has had no answer for this long was lost on the way. */
const LOST_AFTER_MS = 2000;

export interface Prediction {
  /** The match as it will be once it has done this phone's actions. */
  state: Sticks;
  view: SeatView;
  seat: number;
  serial: number;
  pending: { action: Action; serial: number; sentMs: number }[];
}

export const startPrediction = (view: SeatView, seat: number): Prediction => ({
  state: stateOf(view),
  view,
  seat,
  serial: 0,
  pending: [],
});

/** Afterwards the state's events are those of the newest action. */
function predict(prediction: Prediction): void {
  const { view, seat, pending } = prediction;
  const { land, water, board, setup, ...changing } = stateOf(view);
  const state = { ...(pending.length > 0 ? structuredClone(changing) : changing), land, water, board, setup };
  for (const { action } of pending) {
    state.events = [];
    if (PREDICTED.includes(action.type)) act(state, seat, action);
    else state.jobs.push({ does: 'action', seat, action });
  }
  prediction.state = state;
}

export function hearView(prediction: Prediction, view: SeatView, nowMs: number): void {
  const isSameTurn = ({ setup, phase, turns }: SeatView): boolean =>
    setup.seed === view.setup.seed && phase === view.phase && turns === view.turns;
  const done = isSameTurn(prediction.view) ? (view.serials[prediction.seat] ?? 0) : Infinity;
  prediction.pending = prediction.pending.filter(
    ({ serial, sentMs }) => serial > done && nowMs - sentMs < LOST_AFTER_MS,
  );
  prediction.view = view;
  predict(prediction);
}

/** Gives the message to send, and the effects to show now. Refusals are left to the match, which has the last word. */
export function addAction(
  prediction: Prediction,
  action: Action,
  nowMs: number,
): { message: PhoneMessage; events: SticksEvent[] } {
  // A page that has been loaded again goes on from the last number that the match knows.
  const serial = Math.max(prediction.serial, prediction.view.serials[prediction.seat] ?? 0) + 1;
  prediction.serial = serial;
  prediction.pending.push({ action, serial, sentMs: nowMs });
  predict(prediction);
  return {
    message: { type: 'act', action, serial },
    events: prediction.state.events.filter(({ type }) => type !== 'refuse'),
  };
}
