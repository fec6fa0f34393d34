import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { announce } from '../../electron/host/storage/running.ts';
import { tumtris } from '../support/cli.ts';
import { testFolder } from '../support/test-folder.ts';

/** Runs the command against a table that greets it, reads nothing for a while, and then does `afterStall`. */
async function calibrateStalled(afterStall) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const requests = [];
  server.on('connection', (socket) => {
    socket.pause();
    socket.on('message', (data) => requests.push(JSON.parse(data)));
    socket.send(JSON.stringify({ type: 'welcome' }));
    setTimeout(afterStall, 1000, socket);
  });
  const dataDir = testFolder();
  await announce(dataDir, { address: `http://127.0.0.1:${server.address().port}/?key=a`, staffKey: 'ab' });
  return { ...(await tumtris(['calibrate', '--data-dir', dataDir]).ended), requests };
}

test('calibrate ends only when a busy table has read its request', async () => {
  const run = await calibrateStalled((socket) => socket.resume());
  expect(run).toMatchObject({ code: 0, requests: [{ type: 'open-wizard' }] });
});

test('calibrate fails if the table goes before it has answered', async () => {
  const run = await calibrateStalled((socket) => socket.terminate());
  expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining('the table has stopped answering') });
});
