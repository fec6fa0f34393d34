import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { encodeBodies } from '../../shared/tuio/encode.ts';
import { fromAngles } from '../../shared/tuio/rotation.ts';
import { launchBrowser } from '../support/browser.ts';
import { createSender, makeFolder, removeFolder, tumtris } from '../support/cli.ts';
import { until, watchGame } from '../support/play.ts';
import { openTable } from '../support/table.ts';

/** Goes through the stances before a tracker that gives millimetres, with x to the front, y to the right and z down. */
async function calibrate() {
  const dataDir = makeFolder();
  onTestFinished(() => removeFolder(dataDir));
  const run = tumtris(['room', 'calibrate', '--tuio-port', '0', '--data-dir', dataDir]);
  const sender = createSender(Number(await run.printed('stderr', /UDP port (\d+)\D/)));
  const body = (symbol, at) => ({ sessionId: symbol, symbol, at, turn: fromAngles([0, 0, 1]) });
  let [fseq, wand] = [0, [0, 0, 0]];
  const sending = setInterval(() => sender.send(encodeBodies(++fseq, [body(11, [0, 0, -1700]), body(12, wand)])), 11);
  onTestFinished(() => clearInterval(sending));
  for (const [step, at] of [
    [0, 0, 0],
    [1000, 0, 0],
    [0, 1000, 0],
    [1500, -2000, 0],
    [0, 0, -1000],
  ].entries()) {
    await run.printed('stderr', new RegExp(`${step + 1}/5`));
    wand = at;
    run.child.stdin.write('\n');
  }
  expect(await run.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('4.0 × 3.0 m') });
  clearInterval(sending);
  return readFileSync(join(dataDir, 'room.json'));
}

test('bots play in a calibrated room over UDP, and a second page shows one of them', async () => {
  const table = await openTable({ files: { 'room.json': await calibrate() }, viewport: { width: 400, height: 300 } });
  onTestFinished(table.close);
  const read = await watchGame(table.page);
  const run = (args) => tumtris([...args.split(' '), '--data-dir', table.dataDir]);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const view = await browser.newPage({ viewport: { width: 640, height: 360 } });
  view.on('pageerror', (error) => table.errors.push(error.message));
  await view.goto((await run('room view 2 --no-window').ended).stdout.trim());
  await view.getByText('Start Arena at the table').waitFor();

  const simulation = run('simulate arena --room --bots expert --seed 1 --seconds 150');
  onTestFinished(() => simulation.stop());
  await view.locator('[data-seat="1"]').waitFor();
  await until(read, ({ state }) => state?.players?.some(({ health }) => health < 100));
  await until(read, ({ state }) => state?.players?.some(({ jumpMs }) => jumpMs < 1000));
  await expect.poll(() => view.locator('time').textContent()).toMatch(/^2:|^1:/);

  await view.close();
  const { timeMs } = (await read()).state;
  await until(read, ({ purpose, state }) => purpose === 'simulation' && state.timeMs > timeMs + 500);
  expect(table.errors).toEqual([]);
});
