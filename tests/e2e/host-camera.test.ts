import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { cellCentres } from '../../shared/shapes.ts';
import { encodeFrame } from '../../shared/tuio/encode.ts';
import { tumtris } from '../support/cli.ts';
import { slipped } from '../support/dialects.ts';
import { contactsOf, dial, start, tcpPortOf } from '../support/host.ts';
import { connect, keyFor } from '../support/subscriber.ts';
import { testFolder } from '../support/test-folder.ts';

const files = { 'profile.json': { version: 1, camera: { label: 'Eye' } } };

const blobs = cellCentres('T', { at: [300, 300], angle: 0 }, 50).map(([x, y], sessionId) => ({
  sessionId,
  at: [x / 1000, y / 750],
  angle: 0,
  size: [0.03, 0.04],
  area: 0.0012,
}));

/** Connects as the camera's worker does. */
async function connectWorker(host, grant = { role: 'table' }) {
  const socket = new WebSocket(`ws://${new URL(host.address).host}/camera?key=${await keyFor(host, grant)}`);
  await once(socket, 'open');
  return { socket, send: (request) => socket.send(JSON.stringify(request)) };
}

test('the camera’s socket takes the table’s key only, hears nothing, and may send nothing but blobs', async () => {
  const host = await start({ files });
  await expect(connectWorker(host, { role: 'viewer' })).rejects.toThrow('403');
  const { socket, send } = await connectWorker(host);
  const heard = [];
  socket.on('message', (data) => heard.push(String(data)));
  send({ type: 'pause', paused: true });
  expect((await once(socket, 'close'))[0]).toBe(1008);
  expect(heard).toEqual([]);
});

test('record saves the running table’s camera, and track, doctor and replay read that capture', async () => {
  const [host, desk] = await Promise.all([start({ files }), start()]);
  const path = join(testFolder(), 'camera.jsonl');
  const recorder = tumtris(['record', path, '--data-dir', host.dataDir]);
  await recorder.printed('stderr', /Recording/);
  const worker = await connectWorker(host);
  let sequence = 0;
  const filming = setInterval(() => {
    worker.send({ type: 'camera-frame', frame: { light: 'steady', sequence: ++sequence, blobs, markers: [] } });
  }, 16);
  onTestFinished(() => clearInterval(filming));
  const lines = () => readFileSync(path, 'utf8').trim().split('\n');
  await expect.poll(() => lines().length).toBeGreaterThan(60);
  clearInterval(filming);
  worker.send({ type: 'camera-trouble', trouble: 'missing' });
  await expect.poll(() => lines().at(-1)).toContain('"camera":null');
  expect((await recorder.stop('SIGINT')).code).toBe(0);
  expect(JSON.parse(lines()[0]).version).toBe(2);

  const states = (await tumtris(['track', path]).ended).stdout.trim().split('\n').map(JSON.parse);
  expect([states[0].tokens, states.at(-1).tokens]).toMatchObject([[{ shape: 'T', at: [300, 300] }], []]);
  expect((await tumtris(['doctor', path]).ended).stdout).toMatch(/camera.*\n\s+rate \d/);

  const page = await connect(desk);
  const replay = tumtris(['replay', path, '--tuio-port', `${desk.tuioPort}`]);
  await expect.poll(() => contactsOf(page), { interval: 10 }).toMatchObject([{ shape: 'T' }]);
  expect((await replay.ended).code).toBe(0);
});

test('record says so when a camera’s table is not running', async () => {
  const folder = testFolder(files);
  const { code, stderr } = await tumtris(['record', join(folder, 'camera.jsonl'), '--data-dir', folder]).ended;
  expect(code).toBe(1);
  expect(stderr).toMatch(/^tumtris: no table is running.*\n$/);
});

test('a table with its own camera does not miss a tracker that has stopped', async () => {
  async function hearOnce(camera) {
    const args = ['--input', 'tcp-listen://127.0.0.1:0'];
    const host = await start({ args, files: { 'profile.json': { version: 1, camera } } });
    const page = await connect(host);
    // A tracker that hangs up has stopped, however late its frames were.
    const frame = encodeFrame({ fseq: 1, tableMm: [1000, 750], sightings: [] });
    dial(await tcpPortOf(host)).end(Uint8Array.from(slipped(frame)));
    await expect.poll(() => page.status.trackerHeard).toBe(true);
    return () => page.status.notices.some(({ kind }) => kind === 'tracker-gone');
  }
  const isMissedBesideCamera = await hearOnce({ label: 'Eye' });
  await expect.poll(await hearOnce()).toBe(true);
  expect(isMissedBesideCamera()).toBe(false);
});

test('doctor examines the running table’s camera, and reports it as a fault once it is unplugged', async () => {
  const host = await start({ files });
  const worker = await connectWorker(host);
  let sequence = 0;
  const filming = setInterval(() => {
    worker.send({ type: 'camera-frame', frame: { light: 'steady', sequence: ++sequence, blobs, markers: [] } });
  }, 16);
  onTestFinished(() => clearInterval(filming));
  const examined = () => tumtris(['doctor', '--seconds', '1', '--data-dir', host.dataDir]).ended;
  const stdout = expect.stringMatching(/^The table's own camera\n {2}rate .*\nLights: steady\n/);
  expect(await examined()).toMatchObject({ code: 0, stdout });
  clearInterval(filming);
  worker.send({ type: 'camera-trouble', trouble: 'missing' });
  expect(await examined()).toMatchObject({ code: 1, stdout: expect.stringContaining('is not plugged in') });
});
