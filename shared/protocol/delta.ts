// What has changed between two of a guest's views. A general library's deltas name both values of every change and
// search arrays for moved items, which costs more bytes and time than a phone's share allows.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/**
 * A plain value replaces the old one, and so does an array or object that is wrapped in an array. An empty array
 * removes a field. An object holds the deltas of the fields or items that have changed, and an array's new `length`.
 */
export type Delta = null | boolean | number | string | [Json] | [] | { [key: string]: Delta };

/** A thousandth of a metre, a radian or a cell is finer than any screen shows. */
const STEPS = 1000;
/** A list of up to this many plain values, such as a point, is shorter to send whole. */
const SHORT_LIST = 4;

type Fields = Record<string, unknown>;

const isNested = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** The value as JSON would hold it, with its numbers rounded. */
export function rounded(value: unknown): Json {
  // Adding 0 turns -0 into 0.
  if (typeof value === 'number' && !Number.isSafeInteger(value + 0))
    return Number.isFinite(value * STEPS) ? Math.round(value * STEPS) / STEPS + 0 : null;
  if (typeof value === 'number') return value + 0;
  if (!isNested(value)) return (value ?? null) as Json;
  if (Array.isArray(value)) return value.map(rounded);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(fields.map(([key, field]) => [key, rounded(field)]));
}

function diffItems(old: Json[], now: unknown[]): Delta | undefined {
  let delta: Record<string, Delta> | undefined = old.length === now.length ? undefined : { length: now.length };
  for (let index = 0; index < now.length; index++) {
    const change = diff(old[index], now[index]);
    if (change === undefined) continue;
    delta ??= {};
    delta[index] = change;
  }
  return delta && now.length <= SHORT_LIST && !now.some(isNested) ? [rounded(now)] : delta;
}

function diffFields(old: Record<string, Json>, now: Fields): Delta | undefined {
  const changes: [string, Delta][] = [];
  for (const key in old) if (!Object.hasOwn(now, key) || now[key] === undefined) changes.push([key, []]);
  for (const key in now) {
    const change = now[key] === undefined ? undefined : diff(Object.hasOwn(old, key) ? old[key] : undefined, now[key]);
    if (change !== undefined) changes.push([key, change]);
  }
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** What turns `old` into the rounded `now`, or undefined if they are the same. */
export function diff(old: Json | undefined, now: unknown): Delta | undefined {
  if (!isNested(now)) {
    const value = rounded(now) as Delta;
    return value === old ? undefined : value;
  }
  if (!isNested(old) || Array.isArray(old) !== Array.isArray(now)) return [rounded(now)];
  return Array.isArray(old) ? diffItems(old, now as unknown as unknown[]) : diffFields(old, now);
}

/** Gives the new value, which shares with the old one all that has not changed. */
export function patch(old: Json | undefined, delta: Delta): Json | undefined {
  if (Array.isArray(delta)) return delta[0];
  if (!isNested(delta)) return delta;
  if (Array.isArray(old)) {
    const length = (delta.length ?? old.length) as number;
    return Array.from({ length }, (_, at) => (at in delta ? patch(old[at], delta[at] as Delta) : old[at]) as Json);
  }
  const fields = new Map(Object.entries(old as Record<string, Json>));
  for (const [key, change] of Object.entries(delta)) {
    const value = patch(fields.get(key), change);
    if (value === undefined) fields.delete(key);
    else fields.set(key, value);
  }
  return Object.fromEntries(fields);
}
