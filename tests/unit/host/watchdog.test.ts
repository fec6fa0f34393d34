import { expect, onTestFinished, test, vi } from 'vitest';
import { startWatchdog, weighByProcessorTime } from '../../../electron/host/supervision/watchdog.ts';

test.each([
  ['spins', 1, 1500],
  ['is kept waiting by a busy computer', 0.1, 7500],
  ['is blocked', 0, 12_000],
])('a silent thread that %s is given its time', (_, coreShare, alarmMs) => {
  vi.useFakeTimers();
  vi.spyOn(process, 'cpuUsage').mockReturnValue({ user: coreShare * 250_000, system: 0 });
  const onStalled = vi.fn();
  const watchdog = startWatchdog(onStalled, weighByProcessorTime());
  onTestFinished(() => {
    watchdog.stop();
    vi.useRealTimers().restoreAllMocks();
  });
  watchdog.hear();
  vi.advanceTimersByTime(alarmMs - 250);
  expect(onStalled).not.toHaveBeenCalled();
  vi.advanceTimersByTime(500);
  expect(onStalled).toHaveBeenCalledOnce();
});
