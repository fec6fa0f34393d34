import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tumtris } from '../support/cli.ts';
import { FAULTS } from '../support/faults.ts';
import { button, pressAll, startGame, startTracker, until } from '../support/play.ts';
import { openProbes } from '../support/probes.ts';
import { openTable } from '../support/table.ts';

async function open(options = {}) {
  const table = await openTable({ viewport: { width: 660, height: 375 }, ...options });
  onTestFinished(table.close);
  return { ...table, read: (file) => JSON.parse(readFileSync(join(table.dataDir, file), 'utf8')) };
}

test('a kiosk asks for a PIN at first, and keeps maintenance behind it and a corner', async () => {
  const scores = { version: 1, tables: { single: [{ id: 7, name: 'RUDE', score: 50, day: '2020-01-01' }] } };
  const { page, dataDir, read, ended, errors } = await open({ args: ['--kiosk'], files: { 'scores.json': scores } });
  async function type(title, pin) {
    await page.getByRole('heading', { name: title }).waitFor();
    for (const name of [...pin, 'OK']) await button(page, name).click();
  }
  await type('Choose a PIN', '2010');
  await type('Repeat the PIN', '2010');
  await button(page, 'Calibrate').waitFor();
  await button(page, 'Back').click();
  await pressAll(page, 'Deutsch', 'Einstellungen');
  await pressAll(page, 'Reduziert', 'English');
  expect(await page.getByRole('button', { name: /Quit|Maintenance/ }).count()).toBe(0);
  expect(await button(page, 'Back').evaluate((element) => getComputedStyle(element).cursor)).toBe('none');

  await page.mouse.move(10, 365);
  await page.mouse.down();
  await page.getByRole('heading', { name: 'Maintainer’s PIN' }).waitFor();
  await page.mouse.up();
  await type('Maintainer’s PIN', '1984');
  await page.getByText('Wrong PIN').waitFor();
  await type('Maintainer’s PIN', '2010');
  // Staff see and change the stored defaults, which the visitor's choices have left alone.
  await pressAll(page, 'Defaults');
  await page.getByRole('button', { name: 'Full', pressed: true }).waitFor();
  await page.getByRole('slider', { name: 'Music' }).press('ArrowLeft');
  await page.keyboard.press('Escape');
  await button(page, 'Names').click();
  await button(page, 'RUDE').click();
  await button(page, 'Games').click();
  await page.getByRole('slider', { name: 'Volume limit' }).press('ArrowLeft');
  await button(page, 'Status').click();
  await button(page, 'Export diagnostics').click();
  await page.getByText('Written to').waitFor();
  expect(errors).toEqual([]);
  await pressAll(page, 'Quit', 'Yes');
  expect((await ended).code).toBe(0);

  expect(read('scores.json').tables.single).toMatchObject([{ name: '', score: 50 }]);
  expect(read('settings.json')).toMatchObject({
    volumeLimit: 0.9,
    preferences: { musicVolume: 0.5, reducedMotion: false },
  });
  expect(read('diagnostics.json').log.join()).toContain('A PIN was refused');
  expect(JSON.stringify(read('diagnostics.json'))).not.toMatch(/RUDE|key=|scrypt/);
  expect(statSync(join(dataDir, 'pin.json')).mode & 0o077).toBe(process.platform === 'win32' ? 0o066 : 0);
  expect((await tumtris(['pin', 'reset', '--data-dir', dataDir]).ended).code).toBe(0);
  expect(() => read('pin.json')).toThrow('ENOENT');
});

test.each(Object.keys(FAULTS))('when %s, the game is back, paused where it was', async (fault) => {
  const probes = await openProbes();
  const { page } = await open({ env: probes.env });
  const read = await startGame(page, 'Single');
  await until(
    () => page.keyboard.press('Space').then(read),
    ({ state }) => state.figures.placements > 0,
  );
  const { timeMs } = (await read()).state;
  await until(read, ({ state }) => state.timeMs > timeMs + 1000);
  const score = () => page.locator('[data-figure=score]').textContent();
  const before = await score();

  await FAULTS[fault](page, probes);
  await button(page, 'Resume').waitFor();
  expect(await score()).toBe(before);
  await page.waitForFunction(() => document.querySelector('canvas')?.getContext('webgl2').isContextLost() === false);
  await button(page, 'Resume').click();
  await until(
    () => page.keyboard.press('Space').then(score),
    (now) => now !== before,
  );
});

test('when the tracker stops, its piece is let go and the game waits, until it is back', async () => {
  const { page, send } = await open({ files: { 'profile.json': { version: 1, silenceMs: 1500 } } });
  const read = await startGame(page, 'Versus');
  const tracker = startTracker(send);
  onTestFinished(tracker.stop);
  const [piece] = await until(read, ({ state }) => state.boards[0].pieces.length && state.boards[0].pieces);
  tracker.lay({ at: [225, 80], angle: 0 }, piece.shape);
  await until(read, ({ state }) => state.boards[0].pieces[0].motion.kind === 'held');
  tracker.stop();
  await page.getByText('The tracker has stopped').waitFor();
  const { events } = await until(read, (seen) => seen.paused && seen);
  expect([events.includes('release'), events.includes('drop')]).toEqual([true, false]);
  onTestFinished(startTracker(send).stop);
  await until(read, ({ paused }) => !paused);
  await page.getByText('The tracker has stopped').waitFor({ state: 'detached' });
});
