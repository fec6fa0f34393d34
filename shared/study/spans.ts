// Finds the stretches of a game in which a person kept playing.

import type { Input } from '../game-kit/game.ts';
import type { PoseInput } from '../game-kit/pose.ts';
import { distance, turnBetween, type Vec } from '../geometry.ts';
import { type Change, hasEnded } from '../table.ts';
import { MAX_SPANS } from './limits.ts';
import type { Play } from './records.ts';

/** Long enough to think about a move. */
const MAX_GAP_MS = 15_000;
/** Within this of where it last stirred, a thing only trembles. */
const TREMBLE = { mm: 15, radians: 0.25 };
const MAX_REMEMBERED = 64;

/** Where something last stirred. It has no id while it is off the table. */
interface Rest {
  id: number | null;
  name: string | number;
  at: Vec;
  angle: number;
}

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
export function stirs(watch: SpanWatch, change: Change): boolean {
  const { contact } = change;
  if (contact.kind === 'object') return false;
  const { id, at } = contact;
  const name = contact.kind === 'token' ? contact.shape : contact.kind === 'marker' ? contact.symbol : 'touch';
  const angle = contact.kind === 'touch' ? 0 : contact.angle;
  const isNear = (rest: Rest): boolean => distance(rest.at, at) < TREMBLE.mm;
  const own = watch.rests.find((rest) => rest.id === id);
  if (hasEnded(change)) {
    // A finger that comes back to the same spot is a new tap. Wood that does has only dropped out of sight.
    if (contact.kind === 'touch') watch.rests = watch.rests.filter((rest) => rest !== own);
    else if (own) own.id = null;
    return false;
  }
  if (own && isNear(own) && Math.abs(turnBetween(own.angle, angle)) < TREMBLE.radians) return false;
  const former = own ?? watch.rests.find((rest) => rest.id === null && rest.name === name && isNear(rest));
  watch.rests = [...watch.rests.filter((rest) => rest !== former).slice(-MAX_REMEMBERED), { id, name, at, angle }];
  return own !== undefined || former === undefined;
}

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

export function watchInput(watch: SpanWatch, input: Input | PoseInput, timeMs: number): void {
  // Poses also come from gear that lies on a shelf, so only the trigger counts as play.
  if (input.phase === 'pose' ? !input.trigger : input.phase !== 'key' && !stirs(watch, input)) return;
  const nowMs = Math.round(timeMs);
  if (watch.open && nowMs - watch.open[1] > MAX_GAP_MS) endSpan(watch);
  watch.open = [watch.open?.[0] ?? nowMs, nowMs];
}
