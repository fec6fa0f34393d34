import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { poseOnTable } from '../../shared/games/tumtris/layout.ts';
import { distance } from '../../shared/geometry.ts';
import { errorsBesidesHandOver, filmTable } from '../support/filmed-table.ts';
import { button, setMatchSpeed, startGame, until, watchGame } from '../support/play.ts';
import { boardOf, clearARow, pieceOf } from '../support/rows.ts';
import { openTable } from '../support/table.ts';
import { testFolder } from '../support/test-folder.ts';

/** Electron is not given the switches for a fake camera. */
const inChromium = test.skipIf(process.env.TUMTRIS_TEST_SHELL === 'electron');

/** Runs in the page. A fake camera has no plug, so this does to the page what pulling one does. */
function addPlug() {
  const devices = navigator.mediaDevices;
  const [list, open] = [devices.enumerateDevices.bind(devices), devices.getUserMedia.bind(devices)];
  let isPlugged = true;
  window.tracks = [];
  devices.enumerateDevices = async () => (isPlugged ? list() : []);
  devices.getUserMedia = async (wanted) => {
    const stream = await open(wanted);
    window.tracks.push(...stream.getTracks());
    return stream;
  };
  window.plug = (isIn) => {
    isPlugged = isIn;
    for (const track of isIn ? [] : window.tracks) {
      track.stop();
      track.dispatchEvent(new Event('ended'));
    }
    devices.dispatchEvent(new Event('devicechange'));
  };
}

/** The browser names its fake camera after the film's file. */
async function open({ isChosen }) {
  const label = join(testFolder(), 'table.y4m');
  // A coarse picture is quick to render, and the hand moves only as fast as that.
  const camera = filmTable(label, { sizePx: [400, 300] });
  const files = {
    'settings.json': { version: 1, preferences: { games: { tumtris: { difficulty: 1, control: 'tokens' } } } },
    ...(isChosen && { 'profile.json': { version: 1, camera: { label } } }),
  };
  const viewport = { width: 480, height: 360 };
  const table = await openTable({ args: ['--seed=1'], viewport, files, switches: camera.switches });
  onTestFinished(table.close);
  await table.page.addInitScript(addPlug);
  await table.page.reload();
  return { ...table, camera, label, read: await watchGame(table.page) };
}

inChromium('tokens under the camera clear a row, and the game waits while the camera is unplugged', async () => {
  const { page, camera, read, errors, address } = await open({ isChosen: true });
  // A bot's garbage would bury a hand as slow as this one.
  await startGame(page, 'Versus', { people: 2 });
  expect(await page.locator('aside').count(), 'the tray is put away').toBe(0);
  await clearARow(page, read, async (board, piece, slot, held) => {
    const token = camera.lay(poseOnTable(board, piece), piece.shape);
    await held();
    // On a busy machine the film's hand is so slow that the next piece would fall into its way.
    await setMatchSpeed(page, 0.2);
    for (const at of [[slot.at[0], 4], slot.at]) {
      await token.slide(poseOnTable(board, { at, angle: slot.angle }));
      await until(read, (seen) => distance(pieceOf(seen, piece.id)?.at ?? at, at) < 0.3);
    }
    await setMatchSpeed(page, 1);
    token.lift();
  });

  const onTable = async () => {
    const { paused, contacts } = await read();
    return { paused, things: contacts.map(({ shape, kind }) => shape ?? kind) };
  };
  camera.lay(poseOnTable(boardOf(await read()), { at: [3, 8], angle: 0 }), 'T');
  await expect.poll(onTable).toEqual({ paused: false, things: ['T'] });
  await page.evaluate(() => window.plug(false));
  const notice = page.getByText('camera is not plugged in');
  await notice.waitFor();
  await expect.poll(onTable).toEqual({ paused: true, things: [] });
  expect(await page.getByText('tracker').count()).toBe(0);

  await page.evaluate(() => window.plug(true));
  await notice.waitFor({ state: 'detached' });
  await expect.poll(onTable).toEqual({ paused: false, things: ['T'] });
  expect(errorsBesidesHandOver({ errors, address })).toEqual([]);
});

inChromium(
  'no camera is opened until staff choose one, and the webcam for drawings is a choice of its own',
  async () => {
    const { page, label, dataDir, errors } = await open({ isChosen: false });
    await page.locator('aside').waitFor();
    for (const name of ['Settings', 'Maintenance', 'Drawings', 'Webcam: any but the table’s'])
      await button(page, name).first().click();
    const stored = () => JSON.parse(readFileSync(join(dataDir, 'settings.json'), 'utf8'));
    await expect.poll(() => stored().drawingCamera).toEqual({ label, nth: 0 });
    expect(await page.evaluate(() => window.tracks.filter(({ readyState }) => readyState === 'live').length)).toBe(0);
    expect(page.workers().filter((worker) => worker.url().includes('camera'))).toEqual([]);
    expect(errors).toEqual([]);
  },
);
