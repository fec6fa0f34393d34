import type { Options } from '../../game-kit/index.ts';
import { KING, LASER, RISING } from './board.ts';

/** What a marker stands for. Any mirror's kind is `RISING`. */
export interface Role {
  seat: number;
  kind: number;
  /** The marker's angle when its mirror lies along the sheet's x axis. */
  zero: number;
}

export const ROLES: readonly Omit<Role, 'zero'>[] = [0, 1].flatMap((seat) =>
  [KING, LASER, RISING].map((kind) => ({ seat, kind })),
);

const PREFIX = 'marker ';
const keyOf = (symbol: number): string => `${PREFIX}${symbol}`;

/** The memory also holds the puzzles' progress. */
const taughtIn = (memory: Options): [string, string | number][] =>
  Object.entries(memory).filter(([key]) => key.startsWith(PREFIX));

export const withoutRoles = (memory: Options = {}): Options =>
  Object.fromEntries(Object.entries(memory).filter(([key]) => !key.startsWith(PREFIX)));

/** Until any marker is taught, the first six have the six roles. */
export function roleOf(memory: Options = {}, symbol: number): Role | undefined {
  const taught = taughtIn(memory).length > 0 ? memory[keyOf(symbol)] : symbol;
  const [index = -1, zero = 0] = String(taught).split(' ').map(Number);
  const role = ROLES[index];
  return role && { ...role, zero };
}

/** The memory holds a role as its index in `ROLES` and its zero. */
export const withRole = (memory: Options = {}, symbol: number, index: number, zero: number): Options => ({
  ...memory,
  [keyOf(symbol)]: `${index} ${zero.toFixed(3)}`,
});

export const symbolsOf = (memory: Options = {}, index: number): string[] =>
  taughtIn(memory).flatMap(([key, role]) => (String(role).startsWith(`${index} `) ? key.replace(/\D+/, '') : []));
