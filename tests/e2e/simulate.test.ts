import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tumtris } from '../support/cli.ts';
import { start } from '../support/host.ts';
import { openTable } from '../support/table.ts';

const simulate = ({ dataDir }, args) => tumtris(['simulate', ...args.split(' '), '--data-dir', dataDir]).ended;
const failure = (message) => ({ code: 1, stderr: expect.stringMatching(message) });

async function open(args) {
  const table = await openTable({ args, viewport: { width: 400, height: 300 } });
  onTestFinished(table.close);
  await table.page.locator('canvas').waitFor();
  return table;
}

test('it clears a row in versus, and leaves no study record', async () => {
  const table = await open(['--study']);
  const running = simulate(table, 'versus --bots expert --seed 1 --clears 1 --seconds 150');
  await table.page.getByText('Test run').waitFor();
  expect(await simulate(table, 'coop')).toMatchObject(failure(/another command/));
  const { code, stdout } = await running;
  expect(code).toBe(0);
  expect(JSON.parse(stdout).clears).toBeGreaterThan(0);
  await table.page.getByText('Test run').waitFor({ state: 'detached' });
  await table.page.getByRole('button', { name: 'Versus', exact: true }).waitFor();
  expect(existsSync(join(table.dataDir, 'study'))).toBe(false);
  expect(table.errors).toEqual([]);
});

test('it plays under alternating lights, and fails where tokens grab nothing', async () => {
  const table = await open(['--lights', 'alternating']);
  const { stdout } = await simulate(table, 'versus --bots expert --seed 1 --seconds 10');
  expect(JSON.parse(stdout).grabs).toBeGreaterThan(0);
  expect(await simulate(table, 'single --bots novice --seconds 1')).toMatchObject(failure(/no token grabbed a piece/));
});

test('it plays with no page open, and says when the table has ended or crashed', async () => {
  const [ended, crashed] = [await start(), await start()];
  const path = join(ended.dataDir, 'running.json');
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(await simulate(ended, 'versus --bots expert --seed 1 --seconds 6')).toMatchObject({ code: 0 });
  await Promise.all([ended.run.stop(), crashed.run.stop('SIGKILL')]);
  if (process.platform !== 'win32') expect(existsSync(path)).toBe(false);
  for (const host of [ended, crashed])
    expect(await simulate(host, 'coop')).toMatchObject(failure(/no table is running/));
});
