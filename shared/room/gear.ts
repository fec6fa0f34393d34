// Which tracked body is whose head, wand and trigger, and the newest of each.

import { SEATS, SILENT_MS } from '../game-kit/pose.ts';
import type { Body, BodyFrame, RawPose } from '../tuio/bodies.ts';
import type { Origin } from '../tuio/frame.ts';
import { isLate } from '../tuio/streams.ts';

const PARTS = { head: 1, wand: 2, trigger: 3 };
export type Part = keyof typeof PARTS;

/** 11, 12 and 13 for the first seat, 21, 22 and 23 for the second. */
export const symbolOf = (seat: number, part: Part): number => 10 * (seat + 1) + PARTS[part];
const seatOf = (symbol: number): number => Math.floor(symbol / 10) - 1;

const SYMBOLS = new Set(SEATS.flatMap((seat) => Object.keys(PARTS).map((part) => symbolOf(seat, part as Part))));

interface Heard extends Body {
  sender: string;
  sequence: number;
  heardMs: number;
  isAlive: boolean;
  isPressed: boolean;
}

/** By symbol. */
export type Gear = Map<number, Heard>;

export interface Kit {
  head: RawPose;
  wand: RawPose;
  trigger: boolean;
}

/** Returns the seats of which there is news. */
export function hearBodies(gear: Gear, frames: readonly BodyFrame[], { port, peer }: Origin, tMs: number): number[] {
  const sender = `${port} ${peer}`;
  const seats = new Set<number>();
  for (const { sequence, alive, bodies, buttons } of frames) {
    const own = (): Heard[] => [...gear.values()].filter((heard) => heard.sender === sender);
    if (own().some((heard) => isLate(heard, sequence, tMs))) continue;
    for (const body of bodies) {
      if (!SYMBOLS.has(body.symbol) || ![body.at, ...body.turn].flat().every(Number.isFinite)) continue;
      const old = gear.get(body.symbol);
      const isPressed = old?.sessionId === body.sessionId && old.isPressed && tMs - old.heardMs < SILENT_MS;
      gear.set(body.symbol, { ...body, sender, sequence, heardMs: tMs, isAlive: true, isPressed });
      seats.add(seatOf(body.symbol));
    }
    for (const heard of own()) {
      const isPressed = buttons.findLast(([id]) => id === heard.sessionId)?.[1] ?? heard.isPressed;
      const isAlive = alive?.includes(heard.sessionId) ?? heard.isAlive;
      if (isPressed !== heard.isPressed || isAlive !== heard.isAlive) seats.add(seatOf(heard.symbol));
      Object.assign(heard, { isPressed, isAlive, sequence });
    }
  }
  return [...seats];
}

/** A part, if it is in sight now. */
export function partOf(gear: Gear, seat: number, part: Part, tMs: number): Heard | undefined {
  const heard = gear.get(symbolOf(seat, part));
  return heard?.isAlive && tMs - heard.heardMs < SILENT_MS ? heard : undefined;
}

/** What is out of sight stays where it was last seen. */
export function kitOf(gear: Gear, seat: number, tMs: number): Kit | undefined {
  const [head, wand] = [gear.get(symbolOf(seat, 'head')), gear.get(symbolOf(seat, 'wand'))];
  if (!head || !wand) return undefined;
  const isHeld = wand.isPressed || partOf(gear, seat, 'trigger', tMs) !== undefined;
  return { head, wand, trigger: isHeld && partOf(gear, seat, 'wand', tMs) !== undefined };
}
