// Each role has a key of its own, so whoever is given a view cannot make a table's page of it.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Grant } from '../../../shared/protocol/roles.ts';

export interface Keys {
  table: string;
  staff: string;
}

export const newKey = (): string => randomBytes(16).toString('hex');

/** A viewer's key follows from the table's, and so outlasts a restart of the host as that does. */
export const derivedKey = (tableKey: string, grant: Grant): string =>
  createHmac('sha256', tableKey).update(grant.role).digest('hex').slice(0, 32);

/** Returns a function that gives the role which a key opens, if any. */
export function createKeyRing(keys: Keys): (given: string) => Grant | undefined {
  const ring: [key: string, grant: Grant][] = [
    [keys.table, { role: 'table' }],
    [keys.staff, { role: 'staff' }],
    [derivedKey(keys.table, { role: 'viewer' }), { role: 'viewer' }],
  ];
  return (text) => {
    const given = Buffer.from(text);
    return ring.find(([key]) => given.length === key.length && timingSafeEqual(given, Buffer.from(key)))?.[1];
  };
}
