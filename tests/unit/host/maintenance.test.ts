import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { openPin } from '../../../electron/host/storage/pin.ts';
import { startWatchdog } from '../../../electron/host/supervision/watchdog.ts';
import { encodeFrame } from '../../../shared/tuio/encode.ts';
import { makeFolder, removeFolder } from '../../support/cli.ts';
import { createRig, cursorAt, ORIGIN } from '../../support/tracking.ts';

afterEach(() => vi.useRealTimers());

function folder() {
  const path = makeFolder();
  onTestFinished(() => removeFolder(path));
  return path;
}

test('a PIN is stored hashed, and wrong tries slow the next, also across a restart', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const dataDir = folder();
  const pin = openPin(dataDir);
  await pin.set('20101115');
  expect(readFileSync(join(dataDir, 'pin.json'), 'utf8')).not.toContain('20101115');
  for (const guess of ['0000', '0001']) expect([await pin.check(guess), await pin.waitMs()]).toEqual(['wrong', 0]);
  expect([await pin.check('0002'), await pin.waitMs()]).toEqual(['wrong', 2000]);
  vi.advanceTimersByTime(500);
  expect([await pin.check('20101115'), await pin.waitMs()]).toEqual(['too-soon', 1500]);
  vi.advanceTimersByTime(1500);
  expect([await pin.check('0003'), await pin.waitMs()]).toEqual(['wrong', 4000]);
  const restarted = openPin(dataDir);
  expect([await restarted.check('20101115'), await restarted.waitMs()]).toEqual(['too-soon', 4000]);
  vi.advanceTimersByTime(4000);
  expect([await restarted.check('20101115'), await restarted.waitMs()]).toEqual(['right', 0]);
});

test('a damaged PIN file keeps the table locked', async () => {
  const dataDir = folder();
  writeFileSync(join(dataDir, 'pin.json'), '{"ver');
  expect(await openPin(dataDir).isSet()).toBe(true);
});

test('what is being started again is not taken to hang meanwhile', () => {
  vi.useFakeTimers();
  const alarms = [];
  const watchdog = startWatchdog(() => alarms.push(performance.now()));
  watchdog.hear();
  watchdog.expectStart(30_000);
  vi.advanceTimersByTime(45_000);
  expect(alarms).toEqual([40_000]);
});

test('a stalled page raises one alarm at once and later ones ever more slowly', () => {
  vi.useFakeTimers();
  const alarms = [];
  const watchdog = startWatchdog(() => alarms.push(performance.now()));
  vi.advanceTimersByTime(10_000);
  watchdog.hear();
  vi.advanceTimersByTime(40_000);
  expect(alarms).toEqual([11_500, 21_500, 41_500]);
});

test.each([
  ['with a finger down', 0, true],
  ['soon after the last lift, as reacTIVision does', 3, false],
  ['after sending on an empty table, as CCV does', 120, true],
])('a tracker falls silent %s', (_, emptyFrames, isGone) => {
  const { pipeline, show } = createRig();
  show([cursorAt([100, 100], 1)], 5);
  show([], emptyFrames);
  pipeline.advance(20_000);
  expect(pipeline.report().trackerGone).toBe(isGone);
  pipeline.receive(encodeFrame({ fseq: 1, tableMm: [1, 1], sightings: [] }), ORIGIN, 20_001);
  expect(pipeline.report().trackerGone).toBe(false);
});
