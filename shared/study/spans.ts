// Finds the stretches of a game in which a person kept playing.

import type { Input } from '../game-kit/game.ts';
import type { ActionInput } from '../game-kit/guests.ts';
import type { PoseInput } from '../game-kit/pose.ts';
import { isMadeByHand, type Rest, type RestLimits } from '../game-kit/rests.ts';
import type { Change } from '../table.ts';
import { MAX_SPANS } from './limits.ts';
import type { Play } from './records.ts';

/** A span bridges a gap of up to this, which is long enough to think about a move. */
const MAX_GAP_MS = 15_000;
/** A finger that comes back to the same spot is a new tap. Wood that does has only dropped out of sight. */
const LIMITS: RestLimits = { tremble: { mm: 15, radians: 0.25 }, dropoutMs: { wood: Infinity, touch: 0 } };

export interface SpanWatch {
  play: Play;
  /** The first and the latest input of the span that is under way. */
  open: [startMs: number, endMs: number] | null;
  rests: Rest[];
}

export const createSpanWatch = (): SpanWatch => ({
  play: { maxGapMs: MAX_GAP_MS, spans: [], omittedSpans: 0 },
  open: null,
  rests: [],
});

/** Notes where a thing lies, and tells whether a hand has put it there. */
export const notePlace = (watch: SpanWatch, change: Change, timeMs: number): boolean =>
  isMadeByHand(watch, change, timeMs, LIMITS);

/** The spans so far, with the one under way. A lone input makes none. */
export function playOf({ play, open }: SpanWatch): Play {
  if (!open || open[0] === open[1]) return play;
  if (play.spans.length >= MAX_SPANS) return { ...play, omittedSpans: play.omittedSpans + 1 };
  return { ...play, spans: [...play.spans, open] };
}

export function endSpan(watch: SpanWatch): void {
  watch.play = playOf(watch);
  watch.open = null;
}

export function watchInput(watch: SpanWatch, input: Input | PoseInput | ActionInput, timeMs: number): void {
  // Poses also come from gear that lies on a shelf, so only the trigger counts as play.
  if (input.phase === 'pose' ? !input.trigger : 'contact' in input && !notePlace(watch, input, timeMs)) return;
  const nowMs = Math.round(timeMs);
  if (watch.open && nowMs - watch.open[1] > MAX_GAP_MS) endSpan(watch);
  watch.open = [watch.open?.[0] ?? nowMs, nowMs];
}
