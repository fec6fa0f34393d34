// Keeps the second half of a double tap from a game that the first half has started or resumed.
import { DOUBLE_TAP } from '../game-kit/gestures.ts';
import { distance, type Vec } from '../geometry.ts';
import { type Change, hasEnded } from '../table.ts';

interface Tap {
  id: number;
  at: Vec;
  /** Names what was on the table when the finger landed. */
  screen: string;
  liftedMs: number | null;
  isEcho: boolean;
}

export interface TapWatch {
  taps: Tap[];
}

/** Notes a change, and tells whether it belongs to a finger that only repeats a tap on an earlier screen. */
export function isEcho(watch: TapWatch, change: Change, screen: string, nowMs: number): boolean {
  const { kind, id, at } = change.contact;
  if (kind !== 'touch') return false;
  if (change.phase === 'down') {
    watch.taps = watch.taps.filter(({ liftedMs }) => liftedMs === null || nowMs - liftedMs < DOUBLE_TAP.ms);
    const first = watch.taps.find(
      (tap) => tap.liftedMs !== null && tap.screen !== screen && distance(tap.at, at) < DOUBLE_TAP.mm,
    );
    watch.taps.push({ id, at, screen, liftedMs: null, isEcho: first !== undefined });
  }
  const own = watch.taps.find((tap) => tap.id === id && tap.liftedMs === null);
  if (own && hasEnded(change)) own.liftedMs = nowMs;
  return own?.isEcho ?? false;
}
