// Tells what a hand does on the table from things that only lie there, for the idle timer and the study log.
import { distance, type Pose } from '../geometry.ts';
import { type Change, hasEnded } from '../table.ts';
import { hasMoved, type Tremble } from './gestures.ts';

const MAX_REMEMBERED = 64;

/** Where a hand last put something. */
export interface Rest extends Pose {
  id: number;
  /** A token's shape, a marker's symbol, or `touch`. */
  name: string | number;
  sinceMs: number;
  /** Null while it is on the table. */
  goneMs: number | null;
}

export interface RestLimits {
  tremble: Tremble;
  /** Something that comes back to its place within this time has only dropped out of the tracker's sight. */
  dropoutMs: { wood: number; touch: number };
}

/** Wood that was left lying trembles, drops out and comes back, and so does a reflection. */
export const LEFT_LYING: RestLimits = { tremble: { mm: 20, radians: 0.25 }, dropoutMs: { wood: 8000, touch: 8000 } };

/** Brings the rests up to date with a change, and tells whether a hand has made it. A lift never counts. */
export function isMadeByHand(watch: { rests: Rest[] }, change: Change, nowMs: number, limits: RestLimits): boolean {
  const { contact } = change;
  if (contact.kind === 'object') return false;
  const { id, at } = contact;
  const own = watch.rests.find((rest) => rest.id === id && rest.goneMs === null);
  if (own && hasEnded(change)) own.goneMs = nowMs;
  if (hasEnded(change) || (own && !hasMoved(own, contact, limits.tremble))) return false;

  const name = contact.kind === 'token' ? contact.shape : contact.kind === 'marker' ? contact.symbol : 'touch';
  const angle = contact.kind === 'touch' ? 0 : contact.angle;
  const isRemembered = (rest: Rest): boolean =>
    rest.goneMs === null || nowMs - rest.goneMs < limits.dropoutMs[rest.name === 'touch' ? 'touch' : 'wood'];
  const others = watch.rests.filter((rest) => rest !== own && isRemembered(rest)).slice(-MAX_REMEMBERED);
  // Wood may come back turned by one of its symmetries, so its angle is not compared.
  const isSameThing = (rest: Rest): boolean =>
    rest.goneMs !== null && rest.name === name && distance(rest.at, at) < limits.tremble.mm;
  const former = own ? undefined : others.find(isSameThing);
  if (former) Object.assign(former, { id, angle, goneMs: null });
  else watch.rests = [...others, { id, name, at, angle, sinceMs: nowMs, goneMs: null }];
  return !former;
}
