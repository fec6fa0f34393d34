// Follows one finger at a time on the sensor itself, so that staff can be heard however wrong the profile is.

import type { Vec } from '../../shared/geometry.ts';
import type { SensorFinger } from '../../shared/protocol/calibration.ts';
import { isMasked, type Mask, ownOrGeneral } from '../../shared/tracking/alignment.ts';
import type { RawFrame } from '../../shared/tracking/raw.ts';
import { ageOf, heldFinger, type Rest, stillThere, updateRests } from './rests.ts';

/** A finger passes through these phases in turn, each once it has rested for this long. */
const PHASES = [
  { phase: 'down', afterMs: 0 },
  { phase: 'hold', afterMs: 500 },
  { phase: 'long-hold', afterMs: 5000 },
] as const;
const LONG_HOLD_MS = PHASES[2].afterMs;
/** The fingers of a hand that is laid on the table land within this time. */
const TOGETHER_MS = 1000;
/** A masked place is listened to again once nothing has shown there for this long, as its reflection has gone. */
const QUIET_MS = 10_000;
/** Each time that something comes back to a masked place counts as showing there for this long. */
const RETURN_MS = 300;
/** Masked places are told apart on a grid of this many cells across the sensor. */
const CELLS = 50;
/** A frame with more points than this is treated as empty, since no finger can be made out in such a flood. */
const MAX_POINTS = 200;

export interface SensorFingers {
  see(frame: RawFrame, masks: readonly Mask[]): void;
  /** Gives what has happened since the last call. */
  advance(tMs: number): SensorFinger[];
}

export function createSensorFingers(): SensorFingers {
  const maskedCells = new Map<string, { shownMs: number; lastMs: number }>();
  const ended = new WeakSet<Rest>();
  let firstFrameMs: number | undefined;
  let rests: Rest[] = [];
  let finger: { rest: Rest; phases: number } | undefined;

  /**
   * A mask may be wrong too, so a masked place is ignored only after it has shown for longer than a long hold takes.
   */
  function isReflection(at: Vec, tMs: number): boolean {
    const name = at.map((share) => Math.floor(share * CELLS)).join();
    const { shownMs, lastMs } = maskedCells.get(name) ?? { shownMs: 0, lastMs: -Infinity };
    const wasAlwaysThere = tMs - (firstFrameMs ?? tMs) < TOGETHER_MS;
    const sumMs = tMs - lastMs > QUIET_MS ? 0 : shownMs + Math.min(tMs - lastMs, RETURN_MS);
    const cell = { shownMs: wasAlwaysThere ? Infinity : sumMs, lastMs: tMs };
    maskedCells.set(name, cell);
    return cell.shownMs > LONG_HOLD_MS + TOGETHER_MS;
  }

  const report = (phase: SensorFinger['phase'], { sender, at }: Rest): SensorFinger => ({ phase, sender, at });

  function follow(held: Rest | undefined): SensorFinger[] {
    const news: SensorFinger[] = [];
    if (finger && finger.rest !== held) {
      news.push(report(finger.rest.isInSight ? 'cancel' : 'up', finger.rest));
      ended.add(finger.rest);
      finger = undefined;
    }
    if (!held || ended.has(held)) return news;
    finger ??= { rest: held, phases: 0 };
    const due = PHASES.slice(finger.phases).filter(({ afterMs }) => ageOf(held) >= afterMs);
    finger.phases += due.length;
    return [...news, ...due.map(({ phase }) => report(phase, held))];
  }

  /** What has lain for as long as a long hold is a token or a leaning hand, and must not stand in a finger's way. */
  function retireOld(): void {
    if (!rests.some((rest) => !rest.spent && ageOf(rest) >= LONG_HOLD_MS)) return;
    for (const rest of rests) rest.spent ||= ageOf(rest) >= LONG_HOLD_MS - TOGETHER_MS;
  }

  return {
    see(frame, masks) {
      firstFrameMs ??= frame.tMs;
      const own = ownOrGeneral(masks, frame.sender);
      const points = frame.points.length > MAX_POINTS ? [] : frame.points;
      rests = updateRests(rests, { ...frame, points }, (at) => isMasked(own, at) && isReflection(at, frame.tMs));
    },
    advance(tMs) {
      rests = stillThere(rests, tMs);
      const news = follow(heldFinger(rests)?.rests[0]);
      retireOld();
      return news;
    },
  };
}
