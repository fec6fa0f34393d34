// Keeps the latest report of each tracked device, and knows whose head, wand or trigger it is.

import { SEATS, SILENT_MS } from '../game-kit/pose.ts';
import type { Body, BodyFrame, RawPose } from '../tuio/bodies.ts';
import type { Origin } from '../tuio/frame.ts';
import { isLate } from '../tuio/streams.ts';

const LAST_DIGITS = { head: 1, wand: 2, trigger: 3 };
export type Device = keyof typeof LAST_DIGITS;

/** A device's TUIO symbol: 11, 12 and 13 for the first seat, 21, 22 and 23 for the second, and so on. */
export const symbolOf = (seat: number, device: Device): number => 10 * (seat + 1) + LAST_DIGITS[device];
const seatOf = (symbol: number): number => Math.floor(symbol / 10) - 1;

const SYMBOLS = new Set(
  SEATS.flatMap((seat) => Object.keys(LAST_DIGITS).map((device) => symbolOf(seat, device as Device))),
);

interface TrackedBody extends Body {
  sender: string;
  sequence: number;
  heardMs: number;
  isAlive: boolean;
  isPressed: boolean;
}

/** Every device that the trackers have reported, by its symbol. */
export type Gear = Map<number, TrackedBody>;

export interface PlayerGear {
  head: RawPose;
  wand: RawPose;
  trigger: boolean;
}

/** Applies a datagram's frames to `gear`, and returns the seats whose devices they changed. */
export function updateGear(gear: Gear, frames: readonly BodyFrame[], { port, peer }: Origin, tMs: number): number[] {
  const sender = `${port} ${peer}`;
  const seats = new Set<number>();
  for (const { sequence, alive, bodies, buttons } of frames) {
    const own = (): TrackedBody[] => [...gear.values()].filter((tracked) => tracked.sender === sender);
    if (own().some((tracked) => isLate(tracked, sequence, tMs))) continue;
    for (const body of bodies) {
      if (!SYMBOLS.has(body.symbol) || ![...body.at, ...body.turn.elements].every(Number.isFinite)) continue;
      const old = gear.get(body.symbol);
      const isPressed = old?.sessionId === body.sessionId && old.isPressed && tMs - old.heardMs < SILENT_MS;
      gear.set(body.symbol, { ...body, sender, sequence, heardMs: tMs, isAlive: true, isPressed });
      seats.add(seatOf(body.symbol));
    }
    for (const tracked of own()) {
      const isPressed = buttons.findLast(([id]) => id === tracked.sessionId)?.[1] ?? tracked.isPressed;
      const isAlive = alive?.includes(tracked.sessionId) ?? tracked.isAlive;
      if (isPressed !== tracked.isPressed || isAlive !== tracked.isAlive) seats.add(seatOf(tracked.symbol));
      Object.assign(tracked, { isPressed, isAlive, sequence });
    }
  }
  return [...seats];
}

/** Returns a seat's device if the tracker sees it now. */
export function visibleDevice(gear: Gear, seat: number, device: Device, tMs: number): TrackedBody | undefined {
  const tracked = gear.get(symbolOf(seat, device));
  return tracked?.isAlive && tMs - tracked.heardMs < SILENT_MS ? tracked : undefined;
}

/** Returns a seat's poses once its head and wand have both been seen. A hidden one stays where it was last seen. */
export function playerGear(gear: Gear, seat: number, tMs: number): PlayerGear | undefined {
  const [head, wand] = [gear.get(symbolOf(seat, 'head')), gear.get(symbolOf(seat, 'wand'))];
  if (!head || !wand) return undefined;
  const isHeld = wand.isPressed || visibleDevice(gear, seat, 'trigger', tMs) !== undefined;
  return { head, wand, trigger: isHeld && visibleDevice(gear, seat, 'wand', tMs) !== undefined };
}
