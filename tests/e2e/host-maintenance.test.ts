import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tumtris } from '../support/cli.ts';
import { start } from '../support/host.ts';
import { connect } from '../support/subscriber.ts';

/** Sends requests, and gives the host's answer to the last. */
function ask(page, ...requests) {
  let left = requests.length;
  return new Promise((resolve) => {
    page.socket.on('message', (data) => {
      const message = JSON.parse(data);
      if (message.type === 'maintenance' && --left === 0) resolve(message);
    });
    for (const request of requests) page.send(request);
  });
}

test('the host, not the page, keeps a kiosk locked', async () => {
  const host = await start({ args: ['--kiosk'] });
  const setting = tumtris(['pin', 'set', '--data-dir', host.dataDir]);
  setting.child.stdin.end('2010\r\n');
  expect((await setting.ended).code).toBe(0);

  const [visitor, maintainer] = [await connect(host), await connect(host)];
  expect(await ask(maintainer, { type: 'unlock', pin: '2010' })).toMatchObject({ access: 'open', facts: {} });
  for (const request of [{ type: 'quit' }, { type: 'calibrate', on: true }, { type: 'save-profile' }])
    visitor.send(request);
  const configuration = { hiddenGames: [], volumeLimit: 0, study: true };
  const tries = [
    { type: 'set-pin', pin: '0000' },
    { type: 'configure', configuration },
    { type: 'export-diagnostics' },
    { type: 'request-access' },
  ];
  expect(await ask(visitor, ...tries)).toEqual({ type: 'maintenance', access: 'locked' });
  expect(
    ['profile.json', 'settings.json', 'diagnostics.json'].filter((file) => existsSync(join(host.dataDir, file))),
  ).toEqual([]);

  // Guesses sent together wait their turn, so the right one among them is not even looked at.
  const guesses = ['0000', '0001', '0002', '2010'].map((pin) => ({ type: 'unlock', pin }));
  expect((await ask(visitor, ...guesses)).access).toBe('locked');
  expect((await ask(maintainer, { type: 'lock' })).access).toBe('locked');
});
