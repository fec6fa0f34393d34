import type { Ownership } from '../table.ts';

/**
 * The keys for one of a game's actions, for the first and the second person at the keyboard. They are named as in
 * `KeyboardEvent.code`, which goes by a key's place, so that every layout gets the same hand position.
 */
export interface KeySpec {
  first: readonly string[];
  second: readonly string[];
  /** Holding the key down does not repeat the action. */
  once?: boolean;
}

/** A game's keys, by the name of the action. */
export type KeySpecs = Record<string, KeySpec>;

export interface KeyPress<Action extends string = string> extends Ownership {
  phase: 'key';
  seat: number;
  key: Action;
}

/** W, A, S and D, and the arrows. A game that steers by keys spreads these into its own. */
export const DIRECTION_KEYS = {
  left: { first: ['KeyA'], second: ['ArrowLeft'] },
  right: { first: ['KeyD'], second: ['ArrowRight'] },
  up: { first: ['KeyW'], second: ['ArrowUp'] },
  down: { first: ['KeyS'], second: ['ArrowDown'] },
} satisfies KeySpecs;

/** Finds the action of a key, and whether it is in the first person's set (0) or in the second's (1). */
export function findKey(specs: KeySpecs, code: string): { action: string; set: number; once: boolean } | undefined {
  for (const [action, { first, second, once = false }] of Object.entries(specs)) {
    const set = [first, second].findIndex((codes) => codes.includes(code));
    if (set >= 0) return { action, set, once };
  }
  return undefined;
}
