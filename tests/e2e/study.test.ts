import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { studyIds, studyPath } from '../../electron/host/storage/study-log.ts';
import { tumtris } from '../support/cli.ts';
import { button, pressAll, startGame, until, watchGame } from '../support/play.ts';
import { openTable } from '../support/table.ts';

test('a game with a pause and an option change replays to the same result, also on the table', async () => {
  const files = { 'settings.json': { version: 1, study: true } };
  const { page, dataDir, errors, close } = await openTable({ files, viewport: { width: 660, height: 420 } });
  onTestFinished(close);
  const study = (...args) => tumtris(['study', ...args, '--data-dir', dataDir]).ended;
  const read = await watchGame(page);
  async function dropAPiece() {
    const before = await until(read, ({ purpose, paused, state }) => purpose === 'game' && !paused && state.figures);
    await until(
      async () => {
        for (const key of ['KeyA', 'Space']) await page.keyboard.press(key);
        return read();
      },
      ({ state }) => state.figures.placements > before.placements,
    );
  }

  await startGame(page, 'Versus');
  await dropAPiece();
  await page.keyboard.press('Escape');
  await page.getByText('Tokens', { exact: true }).click();
  await button(page, 'Resume').click();
  await dropAPiece();
  await page.keyboard.press('Escape');
  const { state } = await until(read, (seen) => seen.paused && seen);
  await button(page, 'Home').click();

  const [id, ...others] = await until(
    () => studyIds(dataDir, 'games'),
    (ids) => ids.length > 0 && ids,
  );
  expect(others).toEqual([]);
  await expect
    .poll(async () => JSON.parse((await study('replay', id)).stdout).durationS)
    .toBeCloseTo(state.timeMs / 1000, 1);
  expect(readFileSync(studyPath(dataDir, 'replays', id), 'utf8')).toContain('"phase":"option"');
  expect((await study('export')).stdout).toMatch(new RegExp(`\n${id},.*,versus,.*,abandoned,.*,control=tokens,`));

  const replayed = await study('replay', id);
  expect(JSON.parse(replayed.stdout)).toMatchObject({
    matches: true,
    score: state.score,
    placements: state.figures.placements,
  });
  const showing = study('replay', id, '--show');
  await page.getByText('Replay', { exact: true }).waitFor();
  expect(await showing).toEqual(replayed);
  expect(errors).toEqual([]);
});

test('a code entered in the lobby goes with the spans of the game', async () => {
  const files = { 'settings.json': { version: 1, study: true } };
  const { page, dataDir, errors, close } = await openTable({ files, viewport: { width: 660, height: 420 } });
  onTestFinished(close);
  const read = await watchGame(page);
  await pressAll(page, 'Options: Single', 'Code', '0', '4', '2', 'OK', 'Play', 'Skip');
  await until(read, ({ purpose }) => purpose === 'game');
  await until(
    async () => {
      for (const key of ['KeyA', 'KeyD']) await page.keyboard.press(key, { delay: 20 });
      return (await tumtris(['study', 'spans', '--data-dir', dataDir]).ended).stdout;
    },
    (csv) => /\n42,.*,single,person,1,/.test(csv),
  );
  expect(errors).toEqual([]);
});
