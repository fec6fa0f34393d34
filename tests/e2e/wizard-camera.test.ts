import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { distance } from '../../shared/geometry.ts';
import { errorsBesidesHandOver, filmTable } from '../support/filmed-table.ts';
import { button, pastDoubleTap, until, watchGame } from '../support/play.ts';
import { VIEWS } from '../support/simulator/film.ts';
import { openTable } from '../support/table.ts';
import { testFolder } from '../support/test-folder.ts';
import { fingerOn, maintainerAt } from '../support/wizard.ts';

const TABLE_MM = [800, 500];
const CAMERA = { table: { tableMm: TABLE_MM }, sizePx: [400, 300], view: (at) => VIEWS.mirrored(VIEWS.crooked(at)) };

const film = (settings) => filmTable(join(testFolder(), 'table.y4m'), { ...CAMERA, ...settings });

async function open({ switches }, files = {}) {
  const table = await openTable({ viewport: { width: 640, height: 400 }, switches, files });
  let closed: Promise<void> | undefined;
  const close = () => (closed ??= table.close());
  onTestFinished(close);
  const shows = (text) => table.page.getByText(text).first().waitFor();
  return { ...table, close, shows, profilePath: join(table.dataDir, 'profile.json') };
}

/** Clicks a button. Clicks in one place must be far enough apart not to pass for a double click. */
async function click(page, ...names) {
  for (const name of names) {
    await page.getByRole('button', { name, exact: typeof name === 'string' }).click();
    await pastDoubleTap();
  }
}

async function chooseCamera({ page, shows }) {
  await click(page, 'Camera', 'This table’s camera', /table\.y4m/);
  await shows('frames a second');
}

test('a bare table is calibrated from its mirrored and crooked camera, which tracks again after a restart', async () => {
  const table = film();
  const first = await open(table);
  const { page } = first;
  await chooseCamera(first);
  const finger = fingerOn(page, table, TABLE_MM);
  await finger.hold([200, 150], () => page.getByLabel('Fingers: good').waitFor());
  const token = table.lay({ at: [500, 250], angle: 0.4 }, 'T');
  await page.getByLabel('Wood: good').waitFor();
  token.lift();
  await click(page, 'Next');

  const maintainer = maintainerAt(page, { fingers: table, tableMm: TABLE_MM });
  for (const step of ['empty', 'align', 'measure']) await maintainer[step]();

  // Now that the table is aligned, a finger works the sliders.
  await click(page, 'Camera');
  const automatic = page.getByRole('button', { name: /^Contrast: Auto/ });
  const { x, y, width, height } = await page.getByRole('slider', { name: 'Contrast' }).boundingBox();
  const onSlider = [x + 0.35 * width, y + height / 2].map((px) => (px * TABLE_MM[0]) / 640);
  await finger.hold(onSlider, () => expect.poll(() => automatic.getAttribute('aria-pressed')).toBe('false'));
  await page.getByText('Touch the table again').waitFor();
  await click(page, 'Check', 'Skip', 'Skip', 'Skip');
  expect(existsSync(first.profilePath)).toBe(false);
  await maintainer.save();
  const profile = JSON.parse(readFileSync(first.profilePath, 'utf8'));
  expect(distance(profile.tableMm, TABLE_MM)).toBeLessThan(0.01 * Math.hypot(...TABLE_MM));
  expect(profile).toMatchObject({ lights: 'steady', alignments: [{}], masks: [] });
  expect(profile.camera).toEqual({
    label: expect.stringContaining('table.y4m'),
    nth: 0,
    thresholds: { contrast: expect.any(Number) },
  });
  expect(errorsBesidesHandOver(first)).toEqual([]);
  await first.close();

  const second = await open(table, { 'profile.json': profile });
  const read = await watchGame(second.page);
  // The camera takes its first picture for the bare table, so a finger taps until the camera is seen to be running.
  await expect
    .poll(async () => {
      const tap = table.lay({ at: [740, 250], angle: 0 });
      await table.frames(10);
      const { contacts } = await read();
      tap.lift();
      await table.frames(10);
      return contacts.length;
    })
    .toBeGreaterThan(0);
  table.lay({ at: [150, 380], angle: 0 }, 'L');
  const seen = await until(read, ({ contacts }) => contacts.find(({ kind }) => kind === 'token'));
  expect(seen.shape).toBe('L');
  expect(distance(seen.at, [150, 380])).toBeLessThan(6);
  expect(errorsBesidesHandOver(second)).toEqual([]);
});

test('a pure FTIR table is told that it sees no wood and goes on with fingers; cancelling switches the camera off', async () => {
  const table = film({ optics: 'pure-ftir' });
  const opened = await open(table);
  const { page, shows } = opened;
  await page.evaluate(() => {
    const { mediaDevices } = navigator;
    const getUserMedia = mediaDevices.getUserMedia.bind(mediaDevices);
    window.streams = [];
    mediaDevices.getUserMedia = async (wish) => window.streams[window.streams.push(await getUserMedia(wish)) - 1];
  });
  const openStreams = () => page.evaluate(() => window.streams.filter(({ active }) => active).length);
  await chooseCamera(opened);
  expect(await openStreams()).toBe(1);
  await fingerOn(page, table, TABLE_MM).hold([200, 150], () => page.getByLabel('Fingers: good').waitFor());
  table.lay({ at: [500, 250], angle: 0 }, 'T');
  await shows('Fingers show, but wood does not');
  await click(page, 'Go on with fingers only', 'Measure');
  await shows('How wide is the picture');
  expect(await button(page, 'Sweep').count()).toBe(0);

  await click(page, 'Cancel');
  await expect.poll(openStreams).toBe(0);
  await page.getByRole('button', { name: /Connect its camera/ }).waitFor();
  expect(existsSync(opened.profilePath)).toBe(false);
  expect(errorsBesidesHandOver(opened)).toEqual([]);
});
