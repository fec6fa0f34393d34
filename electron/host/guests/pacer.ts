// Decides when a guest may be sent the next view, so that inputs show at once and the bytes stay within a budget.
import type { Device } from '../../../shared/game-kit/guests.ts';
import type { Want } from '../match/thread-messages.ts';
import { createAllowance } from './limits.ts';

/** A second's worth, the burst and one view on top stay below 50 kB for a phone, and 250 kB for a headset. */
const BUDGETS: Record<Device, { perSecond: number; burst: number }> = {
  phone: { perSecond: 40_000, burst: 5000 },
  headset: { perSecond: 200_000, burst: 25_000 },
};
/** What only time has changed is sent at every other tick, and only while half of the burst is left for inputs. */
const TICKS_EVERY_MS = 25;

export interface Pacer {
  /** Counts bytes that have gone to the guest. */
  spend(bytes: number): void;
  /** Asks for the next view as soon as the budget allows. Call it whenever the last one has left. */
  askForNext(): void;
  stop(): void;
}

export function createPacer(device: () => Device, ask: (want: Want) => void): Pacer {
  const allowances = { phone: createAllowance(BUDGETS.phone), headset: createAllowance(BUDGETS.headset) };
  let timers: NodeJS.Timeout[] = [];

  function stop(): void {
    for (const timer of timers) clearTimeout(timer);
    timers = [];
  }

  return {
    spend(bytes) {
      // A view's size is known only once it is made, so the allowance may run into debt.
      const allowance = allowances[device()];
      allowance.drip();
      allowance.content -= bytes;
    },
    askForNext() {
      stop();
      const allowance = allowances[device()];
      const [inputMs, ticksMs] = [allowance.getWaitTime(0), allowance.getWaitTime(allowance.bucketSize / 2)];
      timers.push(setTimeout(ask, Math.max(ticksMs, TICKS_EVERY_MS), 'any'));
      if (inputMs > 0) timers.push(setTimeout(ask, inputMs, 'input'));
      else ask('input');
    },
    stop,
  };
}
