// What the rules do with a phone's messages.
import type { ActionInput } from '../../game-kit/index.ts';
import type { PhoneMessage } from './declarations.ts';
import { perform } from './jobs.ts';
import { mayAct } from './match.ts';
import type { Sticks } from './state.ts';

/** A phone repeats a preview or a sweep for as long as it lasts, so one that loses its connection leaves nothing behind. */
const LASTS_MS = { preview: 700, sweep: 2000 };

export function hearPhone(state: Sticks, input: ActionInput): void {
  const { seat } = input;
  const message = input.action as PhoneMessage;
  state.touchedMs = state.timeMs;
  if (message.type === 'act') perform(state, seat, message.action, message.serial);
  else if (message.type === 'sweep') {
    state.sweeps = state.sweeps.filter((sweep) => sweep.seat !== seat);
    state.sweeps.push({ seat, coverage: message.coverage, untilMs: state.timeMs + LASTS_MS.sweep });
    state.sweeps.sort((a, b) => a.seat - b.seat);
  } else if (mayAct(state, seat)) {
    const { stroke } = message;
    const gesture = { ...stroke, id: null, preview: { seat, untilMs: state.timeMs + LASTS_MS.preview } };
    const index = state.gestures.findIndex(({ preview }) => preview?.seat === seat);
    state.gestures[index < 0 ? state.gestures.length : index] = gesture;
  }
}

export function forgetSilentPhones(state: Sticks): void {
  const { timeMs, gestures, sweeps } = state;
  state.gestures = gestures.filter(({ preview }) => !preview || preview.untilMs > timeMs);
  state.sweeps = sweeps.filter(({ untilMs }) => untilMs > timeMs);
}
