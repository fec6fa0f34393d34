import type { Vec } from '../../game-kit/index.ts';
import type { Refusal, Sticks } from './state.ts';

/** Tells whoever has the turn why their input did nothing. A bot needs no telling. */
export function refuse({ setup, turn, events }: Sticks, reason: Refusal, at: Vec): void {
  if (setup.seats[turn.seat] === 'person') events.push({ type: 'refuse', reason, at, seat: turn.seat });
}
