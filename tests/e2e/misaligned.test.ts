import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tumtris } from '../support/cli.ts';
import { crookedCamera } from '../support/crooked.ts';
import { start } from '../support/host.ts';
import { button, startGame, startTracker, until } from '../support/play.ts';
import { connect } from '../support/subscriber.ts';
import { openTable } from '../support/table.ts';
import { fingerOn } from '../support/wizard.ts';

const TABLE_MM = [1000, 750];
const STRAIGHT = { version: 1, alignments: [{ lens: [0, 0, 0], matrix: [1, 0, 0, 0, 1, 0, 0, 0] }] };

async function open({ lens, ...options }) {
  const table = await openTable({ viewport: { width: 480, height: 360 }, ...options });
  const tracker = startTracker(table.send, { lens });
  onTestFinished(() => {
    tracker.stop();
    return table.close();
  });
  const shows = (text) => table.page.getByText(text).first().waitFor();
  const stored = (file) => JSON.parse(readFileSync(join(table.dataDir, file), 'utf8'));
  return { ...table, tracker, shows, stored, ...fingerOn(table.page, tracker, TABLE_MM) };
}

test('in a kiosk whose profile hides every touch, staff reach the PIN and the wizard by touch, from a running game', async () => {
  const hopeless = {
    version: 1,
    alignments: [{ lens: [0, 0, 0], matrix: [1, 0, 5, 0, 1, 0, 0, 0] }],
    masks: [{ at: [0.5, 0.5], radius: 0.5 }],
  };
  const table = await open({ args: ['--kiosk'], files: { 'profile.json': hopeless }, lens: crookedCamera(5, 1) });
  const { page, hold, realign, tap, shows } = table;
  const setting = tumtris(['pin', 'set', '--data-dir', table.dataDir]);
  setting.child.stdin.end('2011\n');
  await setting.ended;
  await page.clock.install();
  await page.reload();
  const read = await startGame(page, 'Single');

  // A player's long hold stops nothing, and the next tap puts the mark away.
  const mark = page.getByRole('img', { name: 'Mark', exact: true });
  await hold([150, 400], () => mark.waitFor());
  await hold([850, 400], () => table.tracker.frames(10));
  await mark.waitFor({ state: 'detached', timeout: 4000 });
  expect((await read()).paused).toBe(false);

  await realign([400, 250]);
  await until(read, ({ paused }) => paused);
  for (const key of [...'1984', 'OK']) await tap(key);
  await shows('Wrong PIN');
  // Without the PIN, the correction does not outlast its maker.
  await page.clock.fastForward(61_000);
  await button(page, 'Resume').waitFor();

  await realign([600, 150]);
  for (const key of [...'2011', 'OK', 'Calibrate']) await tap(key);
  await shows('What sees the table?');
  await table.tracker.frames(40);
  await hold([100, 500], () => shows('Clear the table'));
  await tap('Cancel');
  await shows('High scores');
  expect(table.stored('profile.json')).toEqual(hopeless);
  expect(table.errors).toEqual([]);
});

test('Restore previous after a first calibration can be undone on a mirrored table, and named profiles are managed', async () => {
  const mirrored = { version: 1, alignments: [{ lens: [0, 0, 0], matrix: [-1, 0, 0, 0, 1, 0, 0, 0] }] };
  const named = [...'abcdefghijk'].map((name) => ({ name, profile: name === 'k' ? mirrored : STRAIGHT }));
  const files = { 'profile.json': mirrored, 'profiles.json': { version: 1, replaced: [{ version: 1 }], named } };
  const { page, tap, realign, shows, stored, errors } = await open({ files, lens: ([x, y]) => [1 - x, y] });
  for (const name of ['Settings', 'Maintenance', 'Restore previous']) await tap(name);
  await shows('not calibrated');
  await realign([100, 400]);
  for (const name of ['Previous page', 'Use k']) await tap(name);
  await shows('In use');
  expect(stored('profile.json')).toMatchObject(mirrored);

  await button(page, 'Delete j').dblclick();
  await button(page, 'Sure?').click({ trial: true });
  expect(stored('profiles.json').named).toHaveLength(11);
  await tap('Sure?');
  await expect
    .poll(() =>
      stored('profiles.json')
        .named.map(({ name }) => name)
        .join(''),
    )
    .toBe('abcdefghik');
  expect(errors).toEqual([]);
});

test('a hold on Skip acts once, Align is left by a tap, and the wizard says when the tracker stops', async () => {
  const { page, dataDir, tracker, placeOf, hold, tap, shows } = await open({ files: { 'profile.json': STRAIGHT } });
  await button(page, 'Settings').waitFor();
  await tumtris(['calibrate', '--data-dir', dataDir]).ended;
  await tap('Sizes');
  await shows('Draw circles');
  const [x, y] = await placeOf(button(page, 'Skip'));
  await hold([x, y], async (finger) => {
    await shows('Take everything off');
    await finger.slide({ at: [x + 20, y], angle: 0 });
    await tracker.frames(80);
  });
  await shows(/Slide one token|Lay your palm|Sizes and times/);
  expect(await page.getByRole('heading').textContent()).toBe('Slide one token about');

  await tap('Align');
  await hold(page.getByRole('img', { name: 'Target' }), () => shows('2 of 30'));
  await hold(button(page, 'Connect'), () => tracker.frames(50));
  await shows('What sees the table?');
  tracker.stop();
  await shows('This step goes on when it is back');
});

test('after the camera has moved, holds lead through to Align, which the marks let staff leave', async () => {
  const table = await open({ files: { 'profile.json': STRAIGHT }, lens: crookedCamera(3, 2) });
  const { page, tracker, hold, realign, tap, shows } = table;
  await button(page, 'Settings').waitFor();
  await tumtris(['calibrate', '--data-dir', table.dataDir]).ended;
  await shows('frames a second');
  await tracker.frames(30);
  await hold(button(page, 'Next'), () => shows('Clear the table'));
  const token = tracker.lay({ at: [300, 300], angle: 1 }, 'S');
  await shows('A token is lying on the table');
  await shows('No reflections');
  token.lift();
  await hold(button(page, 'Next'), () => shows('1 of 30'));
  for (const nth of [2, 3]) await hold(page.getByRole('img', { name: 'Target' }), () => shows(`${nth} of 30`));
  await shows('The buttons are off');
  await realign([700, 400]);
  await tap('Cancel');
  await shows('High scores');
  expect(table.errors).toEqual([]);
});

test('a locked page can neither change profiles nor end the trial of a maintainer', async () => {
  const shelf = { version: 1, replaced: [{ version: 1 }], named: [{ name: 'foyer', profile: { version: 1 } }] };
  const host = await start({ args: ['--kiosk'], files: { 'profile.json': STRAIGHT, 'profiles.json': shelf } });
  const [visitor, maintainer] = [await connect(host), await connect(host)];
  const heard = (page, isAwaited) =>
    new Promise((resolve) =>
      page.socket.on('message', (data) => isAwaited(JSON.parse(data)) && resolve(JSON.parse(data))),
    );
  maintainer.send({ type: 'set-pin', pin: '2011' });
  await heard(maintainer, ({ access }) => access === 'open');
  maintainer.send({ type: 'calibrate', on: true });
  await heard(maintainer, ({ type }) => type === 'raw');

  for (const type of ['use-profile', 'delete-profile']) visitor.send({ type, name: 'foyer' });
  for (const type of ['restore-profile', 'save-profile']) visitor.send({ type });
  visitor.send({ type: 'calibrate', on: false });
  await heard(maintainer, ({ type }) => type === 'diagnosis');
  maintainer.send({ type: 'try-profile', profile: { version: 1, pitchMm: 40 } });
  const { state } = await heard(maintainer, ({ type }) => type === 'profile');
  expect(state).toMatchObject({ isTrial: true, isCalibrated: true, names: ['foyer'], namesInUse: [] });
});
