import { distance, type Vec } from '../geometry.ts';
import type { Change } from '../table.ts';
import type { GameState } from './game.ts';
import { type Hand, lay, lift } from './hand.ts';
import type { Script } from './script.ts';

/** Trackers report a lift late, and a finger that stays longer is resting. */
const TAP_MS = 700;
const SLOP_MM = 18;
const BOT_TAP_MS = 120;

/** The touches that may still turn out to be taps. */
export type Presses = { id: number; at: Vec; sinceMs: number }[];

/** Gives the place of a tap, if this change ends one. */
export function tapOf(presses: Presses, { phase, contact }: Change, timeMs: number): Vec | null {
  if (contact.kind !== 'touch') return null;
  if (phase === 'down') presses.push({ id: contact.id, at: contact.at, sinceMs: timeMs });
  const press = presses.find(({ id }) => id === contact.id);
  if (!press) return null;
  const isTap = distance(press.at, contact.at) < SLOP_MM && timeMs - press.sinceMs < TAP_MS;
  if (!isTap || phase === 'up' || phase === 'cancel') presses.splice(presses.indexOf(press), 1);
  return isTap && phase === 'up' ? press.at : null;
}

/** A bot's tap. */
export function* tap<State extends GameState>(state: State, hand: Hand, at: Vec): Script<State, State> {
  lay(hand, 1, { at, angle: 0 });
  const after = yield state.timeMs + BOT_TAP_MS;
  lift(hand);
  return after;
}
