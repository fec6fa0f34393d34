import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { VISITORS_FOLDER } from '../../electron/host/storage/landscapes.ts';
import { studyIds } from '../../electron/host/storage/study-log.ts';
import { MAX_DRAWING_POINTS } from '../../shared/game-kit/drawing.ts';
import { openSketch } from '../../shared/sketch/sketch.ts';
import { tumtris } from '../support/cli.ts';
import { fakeCamera } from '../support/fake-camera.ts';
import { drawScene, photograph } from '../support/photos.ts';
import { button, pastDoubleTap, skipLesson, until, watchGame } from '../support/play.ts';
import { openTable } from '../support/table.ts';

/** Electron is not given the switches for a fake camera. */
const inChromium = test.skipIf(process.env.TUMTRIS_TEST_SHELL === 'electron');

async function openLobby(options) {
  const table = await openTable({ viewport: { width: 660, height: 420 }, ...options });
  onTestFinished(table.close);
  const read = await watchGame(table.page);
  await table.page.getByRole('button', { name: /Sticks and Stones/ }).click();
  await button(table.page, 'Options: Battle').click();
  return { ...table, read };
}

/** Past the lesson, if there is one. */
async function play(page, read) {
  await button(page, 'Play').click();
  await skipLesson(page);
  return until(read, ({ purpose, state }) => purpose === 'game' && state.setup);
}

const boundsOf = (drawing) =>
  [Math.min, Math.max].flatMap((most) => [0, 1].map((axis) => most(...drawing.flat().map((at) => at[axis]))));

const told = (page, text) => page.getByRole('status').getByText(text).waitFor();

test('the fullest landscape, copied in while the lobby shows, outlasts a reload and replays', async () => {
  const files = { 'settings.json': { version: 1, study: true }, 'landscapes/bad.json': '{' };
  const { page, read, dataDir, errors } = await openLobby({ files });
  const ridge = Array.from({ length: MAX_DRAWING_POINTS - 2 }, (_, at) => [Math.floor(at / 5), 500 + (at % 5)]);
  const outlines = [[...ridge, [1000, 640], [0, 640]]];
  writeFileSync(join(dataDir, 'landscapes/saw.json'), JSON.stringify({ version: 1, name: '<b>Saw', outlines }));
  await button(page, 'More landscapes').click();
  await button(page, '<b>Saw').click();
  expect((await play(page, read)).data).toEqual(outlines);
  expect(readFileSync(join(dataDir, 'logs/tumtris.log'), 'utf8')).toContain('bad.json');

  await until(read, ({ state }) => state.timeMs > 3000);
  await page.reload();
  await button(page, 'Resume').waitFor();
  await button(page, 'Resume').click();
  expect(await until(read, ({ state }) => state?.setup.data)).toEqual(outlines);

  const [id] = await studyIds(dataDir, 'games');
  const { stdout } = await tumtris(['study', 'replay', id, '--data-dir', dataDir]).ended;
  expect(JSON.parse(stdout)).toMatchObject({ matches: true });
  expect(errors).toEqual([]);
});

inChromium('two shots from the webcam become the landscape of a game', async () => {
  const camera = fakeCamera();
  const { page, read, dataDir, errors } = await openLobby({ switches: camera.switches });
  await page.context().grantPermissions(['camera', 'microphone']);
  const visionWorkers = () => page.workers().filter((worker) => worker.url().includes('vision'));
  expect(visionWorkers()).toEqual([]);
  await button(page, 'Camera').click();
  await page.waitForFunction(() => document.querySelector('video')?.readyState >= 2);
  await pastDoubleTap();
  await button(page, 'Take a shot').click();
  await told(page, 'Too few markers');
  const track = await page.evaluateHandle(() => document.querySelector('video').srcObject.getTracks()[0]);

  const scene = drawScene('sheet', 1);
  const photos = [photograph(scene, [0, 0], [0.55, 1], camera), photograph(scene, [0.4, 0], [1, 1], camera)];
  async function shoot(photo) {
    await camera.show(page, photo);
    await pastDoubleTap();
    await button(page, 'Take a shot').click();
  }
  await shoot(photos[0]);
  await page.locator('section canvas').waitFor();
  const coverage = () => page.locator('meter').evaluate(({ value }) => value);
  const first = await coverage();
  await shoot(photos[1]);
  await expect.poll(coverage).toBeGreaterThan(first);
  await told(page, 'That is all of it');
  await pastDoubleTap();
  await button(page, 'Done').click();

  const { data: drawing } = await play(page, read);
  const [file, ...others] = await until(
    () => readdirSync(dataDir, { recursive: true }).filter((name) => dirname(name) === VISITORS_FOLDER),
    (names) => names[0]?.endsWith('.json') && names,
  );
  expect(others).toEqual([]);
  expect(JSON.parse(readFileSync(join(dataDir, file), 'utf8')).outlines).toEqual(drawing);
  // The same photos, without the camera between.
  const sketch = await openSketch();
  for (const photo of photos) sketch.add(photo);
  const wanted = boundsOf(sketch.finish());
  for (const [side, at] of boundsOf(drawing).entries()) expect(Math.abs(at - wanted[side])).toBeLessThan(5);
  expect(await track.evaluate(({ readyState }) => readyState)).toBe('ended');
  await expect.poll(visionWorkers).toEqual([]);
  expect(errors).toEqual([]);

  const listen = () => navigator.mediaDevices.getUserMedia({ audio: true }).catch(({ name }) => name);
  expect(await page.evaluate(listen)).toBe('NotAllowedError');
});

inChromium('without a camera, the screen says so and leads back', async () => {
  const switches = ['--use-fake-device-for-media-stream=device-count=0'];
  const { page, errors } = await openLobby({ switches });
  await button(page, 'Camera').click();
  await told(page, 'No camera was found');
  expect(await button(page, 'Take a shot').isDisabled()).toBe(true);
  await button(page, 'Back').click();
  await page.getByRole('button', { name: 'Hills', pressed: true }).waitFor();
  expect(errors).toEqual([]);
});
