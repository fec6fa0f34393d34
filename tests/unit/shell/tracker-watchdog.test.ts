import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTrackerWatchdog } from '../../../electron/shell/tracker-watchdog.ts';

const SECOND_MS = 1000;

/** A tracker that is launched again as soon as it is killed. `lives` has the seconds that each launch got. */
function supervise() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const events = new EventEmitter();
  const watchdog = createTrackerWatchdog(events);
  const lives = [];
  let unwatch = () => {};

  function launch() {
    unwatch();
    const sinceMs = performance.now();
    unwatch = watchdog.watch(() => {
      lives.push((performance.now() - sinceMs) / SECOND_MS);
      launch();
    });
  }

  const during = (isSilent) => (seconds) => {
    events.emit('trackerSilent', isSilent);
    vi.advanceTimersByTime(seconds * SECOND_MS);
  };
  launch();
  return { lives, launch, heard: during(false), silent: during(true), end: () => unwatch() };
}

test('a tracker that has run is killed after 5 s of silence, and not for less', () => {
  const { lives, heard, silent } = supervise();
  heard(10);
  silent(4);
  heard(100);
  silent(6);
  expect(lives).toEqual([119]);
});

test('one that is never heard gets twice as long each time, up to 16 minutes', () => {
  const { lives, silent } = supervise();
  silent(3000);
  expect(lives).toEqual([30, 60, 120, 240, 480, 960, 960]);
});

test('a slow starter gets going, and after a later hang it is given its time at once', () => {
  const { lives, heard, silent } = supervise();
  silent(30 + 60 + 100);
  heard(1000);
  silent(5 + 100);
  heard(1000);
  expect(lives).toEqual([30, 60, 1105]);
});

test('a packet at the start, or the last of the launch before, does not use up the time to start', () => {
  const { lives, heard, silent } = supervise();
  heard(1.5);
  silent(25);
  heard(60);
  expect(lives).toEqual([]);
});

test('the silence after a crash is not held against the next launch', () => {
  const { lives, launch, heard, silent } = supervise();
  heard(600);
  launch();
  vi.advanceTimersByTime(1.5 * SECOND_MS);
  silent(25);
  heard(60);
  expect(lives).toEqual([]);
});

test('one that hangs after every start is killed less and less often', () => {
  const { lives, heard, silent } = supervise();
  for (const seconds of [30, 60, 120]) {
    heard(2);
    silent(seconds - 2);
  }
  expect(lives).toEqual([30, 60, 120]);
});

test('no timer is left once the tracker has ended', () => {
  const { silent, end } = supervise();
  silent(1);
  end();
  expect(vi.getTimerCount()).toBe(0);
});
