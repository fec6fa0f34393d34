// Tells people from things that were left on the table.
import { distance, turnBetween, type Vec } from '../../shared/geometry.ts';
import { type Change, hasEnded } from '../../shared/table.ts';

/** What lies still trembles by less than this. */
const TREMBLE = { mm: 20, radians: 0.25 };
/** Wood that was left lying drops out and comes back. Within this time, that is no sign of life. */
const DROPOUT_MS = 8000;
/** A finger that is held down is play. One that has not stirred for this long is a reflection or a crumb. */
const MAX_HOLD_MS = 300_000;
const MAX_REMEMBERED = 64;

/** Where something last stirred. */
interface Rest {
  id: number;
  /** A token's shape, a marker's symbol, or `touch`. */
  name: string | number;
  at: Vec;
  angle: number;
  stirredMs: number;
  /** Infinity while it is on the table. */
  goneMs: number;
}

export interface Activity {
  rests: Rest[];
}

export const createActivity = (): Activity => ({ rests: [] });

/** Notes a change on the table, and tells whether a hand has made it. */
export function stirs(activity: Activity, change: Change, nowMs: number): boolean {
  const { contact } = change;
  if (contact.kind === 'object') return false;
  const { id, at } = contact;
  const name = contact.kind === 'token' ? contact.shape : contact.kind === 'marker' ? contact.symbol : 'touch';
  const angle = contact.kind === 'touch' ? 0 : contact.angle;
  const isNear = (rest: Rest): boolean => distance(rest.at, at) < TREMBLE.mm;
  const own = activity.rests.find((rest) => rest.id === id);
  if (hasEnded(change)) {
    if (own) own.goneMs = nowMs;
    return false;
  }
  if (own && isNear(own) && Math.abs(turnBetween(own.angle, angle)) < TREMBLE.radians) return false;
  const hasDroppedOut = (rest: Rest): boolean => rest.name === name && isNear(rest) && nowMs - rest.goneMs < DROPOUT_MS;
  const former = own ? undefined : activity.rests.find(hasDroppedOut);
  if (former) Object.assign(former, { id, angle, goneMs: Infinity });
  else {
    const others = activity.rests.filter((rest) => rest !== own && nowMs - rest.goneMs < DROPOUT_MS);
    activity.rests = [...others.slice(-MAX_REMEMBERED), { id, name, at, angle, stirredMs: nowMs, goneMs: Infinity }];
  }
  return !former;
}

export const isFingerHeld = ({ rests }: Activity, nowMs: number): boolean =>
  rests.some(
    ({ name, stirredMs, goneMs }) => name === 'touch' && goneMs === Infinity && nowMs - stirredMs < MAX_HOLD_MS,
  );
