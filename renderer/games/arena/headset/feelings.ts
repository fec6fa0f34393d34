// What the wearer feels of the match: pulses in the controller, and a colour at the edge of the view.
import type { ArenaEvent } from '../../../../shared/games/arena/state.ts';
import { DANGER, GOLD, GROUND } from '../../../game-kit/index.ts';

/** Each has a strength from 0 to 1, and a length in ms. */
export const PULSES = {
  click: [0.25, 20],
  shot: [0.3, 30],
  scored: [0.6, 70],
  item: [0.5, 140],
  leapt: [0.2, 60],
  hurt: [1, 160],
  out: [1, 450],
  near: [0.8, 120],
} as const;

export type Feeling = keyof typeof PULSES;

/** A glow fades over this long, which is slow enough for a run of hits not to flash. */
const GLOW_MS = 700;

export function feelingOf(event: ArenaEvent, own: number): Feeling | null {
  if (event.type === 'hit' || event.type === 'kill') {
    if (event.seat === own) return event.type === 'hit' ? 'hurt' : 'out';
    return event.by === own ? 'scored' : null;
  }
  if (event.seat !== own) return null;
  return event.type === 'item' ? 'item' : event.type === 'jump' ? 'leapt' : null;
}

/** When each was last felt. */
export type Felt = Partial<Record<Feeling, number>>;

/** From 1 when it was felt, down to 0. */
export const glowOf = (felt: Felt, feeling: Feeling, nowMs: number): number =>
  Math.min(1, Math.max(0, 1 - (nowMs - (felt[feeling] ?? -Infinity)) / GLOW_MS));

/** The veil's colour and strength. Darkening the edge while the stick moves the view eases motion sickness. */
export function veilOf(felt: Felt, nowMs: number, isOut: boolean, isSliding: boolean): [string, number] {
  const hurt = Math.max(glowOf(felt, 'hurt', nowMs), isOut ? 0.6 : 0);
  if (isSliding) return [hurt > 0 ? '#5c1420' : GROUND, 0.95];
  return hurt > 0 ? [DANGER, 0.5 * hurt] : [GOLD, 0.25 * glowOf(felt, 'item', nowMs)];
}
