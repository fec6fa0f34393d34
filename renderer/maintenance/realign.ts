// The way into maintenance on a misaligned table. A long hold anywhere brings up marks, and holding each in turn
// corrects the touches until maintenance is left. The correction lives in this page alone, and unlocks nothing.
import { computed, effect, signal } from '@preact/signals';
import { fitMarks, MARKS } from '../../calibration/solvers/marks.ts';
import { distance, type Vec } from '../../shared/geometry.ts';
import type { SensorFinger } from '../../shared/protocol/calibration.ts';
import { sameSender } from '../../shared/tracking/alignment.ts';
import { playEffect } from '../audio/sound.ts';
import { onMessage } from '../connection/link.ts';
import { host, isGameRunning } from '../connection/store.ts';
import { back, pauseGame } from '../flow/flow.ts';
import { isMaintaining, page } from '../flow/page.ts';
import { cancelTouches, correction } from '../input/touch-bridge.ts';
import { toPx, windowPx } from '../stage/fit.ts';

/** A mark that nobody holds goes away after this long. */
const MARK_MS = 8000;
/** A visitor may have made the correction, and made it wrong, so without the PIN it lasts only this long. */
const LOCKED_MS = 60_000;
/** Two holds closer than this, in shares of the sensor, were not aimed at two different marks. */
const SAME_MARK = 0.04;

/** The holds that have answered the marks so far. Null while no mark is shown. */
export const markHolds = signal<readonly SensorFinger[] | null>(null);
/** Whether a finger is down that may yet become a hold. */
export const isPressing = signal(false);

/** Holds in the wizard are long and easily overdone, so there a long hold counts only if it began in the wizard. */
let landedInWizard = false;

/** Where a mark lies on the table, in mm. */
export function placeOfMark(index: number): Vec {
  const [[x, y], [width, height]] = [MARKS[index] as Vec, host().table.sizeMm];
  return [x * width, y * height];
}

/** The correction maps onto the window, as the table's place in it changes with the profile. */
function correctBy(holds: readonly SensorFinger[], { sender }: SensorFinger): void {
  const pairs = holds.map(({ at }, index) => {
    const [x, y] = toPx(placeOfMark(index));
    return { seen: at, target: [x / windowPx.value[0], y / windowPx.value[1]] as const };
  });
  const alignment = fitMarks(pairs);
  if (!alignment) return;
  pauseGame();
  if (page.value !== 'wizard') page.value = 'maintain';
  correction.value = { sender, alignment };
}

function takeHold(before: readonly SensorFinger[], hold: SensorFinger): void {
  const holds = [...before, hold];
  const isAimed = before.every(({ at }) => distance(at, hold.at) > SAME_MARK);
  markHolds.value = isAimed && holds.length < MARKS.length ? holds : null;
  if (!isAimed) return;
  if (!isGameRunning()) {
    cancelTouches();
    playEffect('snap');
  }
  if (holds.length === MARKS.length) correctBy(holds, hold);
}

function onFinger(finger: SensorFinger): void {
  const { phase, sender } = finger;
  const holds = markHolds.value;
  if (holds?.[0] && !sameSender(holds[0].sender, sender)) return;
  if (phase === 'down') landedInWizard = page.value === 'wizard';
  // A tap means that the person wants something other than the marks, so they are dismissed.
  if (phase === 'up' && isPressing.value) markHolds.value = null;
  isPressing.value = phase === 'down';
  if (phase === 'hold' && holds) takeHold(holds, finger);
  if (phase === 'long-hold' && (landedInWizard || page.value !== 'wizard')) {
    // In a running game a held finger is play, and goes on as if nothing had happened.
    if (!isGameRunning()) cancelTouches();
    markHolds.value = [];
  }
}

/** Calls back after a while, unless the effect that returns this has run again by then. */
function after(ms: number, action: () => void): () => void {
  const timer = setTimeout(action, ms);
  return () => clearTimeout(timer);
}

export function bindRealign(isUnlocked: () => boolean): void {
  const isAtPin = computed(() => page.value === 'maintain' && !isUnlocked());
  onMessage((message) => message.type === 'sensor-finger' && onFinger(message.finger));
  effect(() => {
    if (!isMaintaining()) correction.value = null;
  });
  effect(() => (correction.value && isAtPin.value ? after(LOCKED_MS, back) : undefined));
  effect(() => {
    if (!markHolds.value) return;
    return after(MARK_MS, () => {
      markHolds.value = null;
    });
  });
}
