import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { logError } from '../../../electron/host/log/errors.ts';
import { openLog } from '../../../electron/host/log/log.ts';
import { testFolder } from '../../support/test-folder.ts';

function logIn(files) {
  const folder = testFolder(files);
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const log = openLog(folder);
  onTestFinished(log.close);
  return { folder, log };
}

test('a message is one timestamped line without the secret, and complaints count while the log is open', async () => {
  const { log } = logIn();
  log.write('Error: failed\n  at http://127.0.0.1:1/?key=abc123:4');
  logError('before');
  await log.close();
  logError('after');
  expect(await log.recent()).toBe(
    '1970-01-01T00:00:00.000Z Error: failed at http://127.0.0.1:1/?key=…:4\n1970-01-01T00:00:00.000Z before\n',
  );
});

test.each([
  ['repeats', () => 'again', 3],
  ['different lines', (index) => `line ${index}`, 100],
])('a flood of %s is cut and counted', async (_, message, kept) => {
  const { log } = logIn();
  for (let index = 0; index < 1000; index++) log.write(message(index));
  const lines = (await log.recent()).trim().split('\n');
  expect(lines).toHaveLength(kept + 1);
  expect(lines.at(-1)).toMatch(new RegExp(`left out.*: ${1000 - kept}$`));
});

test('the files stay within 2 MiB, and the newest lines are kept', async () => {
  const { folder, log } = logIn();
  for (let index = 0; index < 1000; index++) {
    log.write(`${index} ${'ü'.repeat(5000)}`);
    vi.advanceTimersByTime(61_000);
  }
  const sizes = readdirSync(join(folder, 'logs')).map((name) => statSync(join(folder, 'logs', name)).size);
  expect(sizes).toHaveLength(2);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(2 ** 20);
  expect(await log.recent()).toMatch(/^1970.*Z 999 ü+\n$/s);
});

test('two writers share the files, and neither loses a line or passes the limit', async () => {
  const { folder, log } = logIn();
  const other = openLog(folder);
  onTestFinished(other.close);
  for (let index = 0; index < 400; index++) {
    (index % 2 ? log : other).write(`${index} ${'x'.repeat(3900)}`);
    vi.advanceTimersByTime(61_000);
  }
  const texts = ['tumtris.old.log', 'tumtris.log'].map((name) => readFileSync(join(folder, 'logs', name), 'utf8'));
  expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(2 ** 20);
  expect(
    texts
      .join('')
      .match(/(?<=Z )\d+/g)
      .map(Number),
  ).toEqual([...Array(400).keys()]);
});

test('a log that cannot be written throws nothing, and resumes', async () => {
  const { folder, log } = logIn({ logs: 'a file in the way' });
  log.write('lost');
  expect(await log.recent()).toBe('');
  rmSync(join(folder, 'logs'));
  log.write('kept');
  expect(await log.recent()).toMatch(/left out.*: 1\n.* kept\n$/);
});
