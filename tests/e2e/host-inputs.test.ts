import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { encodeFrame } from '../../shared/tuio/encode.ts';
import { capturePath, createSender, listenOnFreePort, tumtris } from '../support/cli.ts';
import { slipped } from '../support/dialects.ts';
import { contactsOf, dial, keepSending, PATIENT, start, tcpPortOf } from '../support/host.ts';
import { parseLines, readLines } from '../support/score-tracking.mjs';
import { connect } from '../support/subscriber.ts';
import { testFolder } from '../support/test-folder.ts';

let fseq = 0;
const frameOf = (sightings) => encodeFrame({ fseq: ++fseq, tableMm: [1000, 750], sightings });
const marker = (symbol, x = 100) => frameOf([{ profile: '2Dobj', id: 1, at: [x, 100], symbol, angle: 0 }]);
const storyOf = (page) => page.batches.flat().flatMap(({ phase }) => (phase === 'move' ? [] : phase));

/** Writes a packet behind its length, in two pieces. */
function writePacket(socket, bytes) {
  const length = Buffer.alloc(4);
  length.writeInt32BE(bytes.length);
  socket.write(Buffer.concat([length, bytes.subarray(0, 9)]));
  socket.write(bytes.subarray(9));
}

/** A tracker that listens. Until `open`, it keeps its port and hangs up on everyone. */
async function serveTracker(scheme) {
  const isTcp = scheme === 'tcp';
  const server = isTcp ? createServer().listen(0, '127.0.0.1') : new WebSocketServer({ port: 0, host: '127.0.0.1' });
  await once(server, 'listening');
  const sockets = new Set();
  let isOpen = false;
  const hangUp = (socket) => (isTcp ? socket.destroy() : socket.terminate());
  server.on('connection', (socket) => {
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
    if (isOpen) sockets.add(socket);
    else hangUp(socket);
  });
  const shut = () => {
    isOpen = false;
    sockets.forEach(hangUp);
  };
  onTestFinished(() => {
    shut();
    server.close();
  });
  return {
    address: `${scheme}://127.0.0.1:${server.address().port}`,
    sockets,
    open: () => (isOpen = true),
    shut,
    send(bytes) {
      for (const socket of sockets) isTcp ? writePacket(socket, bytes) : socket.send(bytes);
    },
  };
}

async function startWithInputs(inputs) {
  const host = await start({ files: { ...PATIENT, 'settings.json': { version: 1, inputs } } });
  return { host, page: await connect(host) };
}

test('a taken UDP port is a notice, holds up no other, and is used once it is free', async () => {
  const rival = await listenOnFreePort();
  const host = await start({ args: ['--tuio-port', `${rival.port}`] });
  const page = await connect(host);
  expect(page.status.notices).toEqual([{ kind: 'port-taken', port: rival.port }]);
  await keepSending(() => host.send(marker(1)), page).toMatchObject([{ symbol: 1 }]);
  await rival.close();
  await expect.poll(() => page.status.notices).toEqual([]);
  const sender = createSender(rival.port);
  await keepSending(() => sender.send(marker(2, 600)), page).toContainEqual(expect.objectContaining({ symbol: 2 }));
});

test('a taken TCP port is a notice, and is used once it is free', async () => {
  const rival = createServer().listen(0, '127.0.0.1');
  await once(rival, 'listening');
  const { port } = rival.address();
  const page = await connect(await start({ args: ['--input', `tcp-listen://127.0.0.1:${port}`] }));
  expect(page.status.notices).toEqual([{ kind: 'port-taken', port }]);
  rival.close();
  await expect.poll(() => page.status.notices).toEqual([]);
  const socket = dial(port);
  await keepSending(() => writePacket(socket, marker(1)), page).toHaveLength(1);
});

test('a TCP tracker may frame its packets with SLIP', async () => {
  const { host, page } = await startWithInputs(['udp://127.0.0.1:0', 'tcp-listen://127.0.0.1:0']);
  const socket = dial(await tcpPortOf(host));
  await keepSending(() => socket.write(Uint8Array.from(slipped(marker(192)))), page).toMatchObject([{ symbol: 192 }]);
});

test.each(['tcp', 'ws'])('a %s tracker is waited for, and nothing sticks when it goes and returns', async (scheme) => {
  const tracker = await serveTracker(scheme);
  const { page } = await startWithInputs(['udp://127.0.0.1:0', tracker.address]);
  const markerAt = (x) => () => tracker.send(frameOf([{ profile: '2Dobj', id: 1, symbol: 0, angle: 0, at: [x, 100] }]));
  const away = [{ kind: 'unreachable', address: tracker.address }];
  await expect.poll(() => page.status.notices).toEqual(away);
  tracker.open();
  await keepSending(markerAt(100), page).toHaveLength(1);
  await expect.poll(() => page.status.notices).toEqual([]);

  tracker.shut();
  await expect.poll(() => page.status.notices).toEqual([...away, { kind: 'tracker-gone' }]);
  await expect.poll(() => storyOf(page)).toEqual(['down', 'cancel']);
  tracker.open();
  await keepSending(markerAt(120), page).toHaveLength(1);
  await keepSending(() => tracker.send(frameOf([])), page).toEqual([]);
  expect(storyOf(page)).toEqual(['down', 'cancel', 'down', 'up']);
});

test.each(['tcp', 'ws'])(
  'a packet past the limit over %s is a notice, and the connection is made anew',
  async (scheme) => {
    const tracker = await serveTracker(scheme);
    tracker.open();
    const { page } = await startWithInputs(['udp://127.0.0.1:0', tracker.address]);
    const flood = () => {
      tracker.send(Buffer.alloc(70_000));
      return page.status.notices;
    };
    await expect.poll(flood).toEqual([{ kind: 'not-tuio', address: tracker.address }]);
    await keepSending(() => tracker.send(marker(1)), page).toHaveLength(1);
    await expect.poll(() => page.status.notices).toEqual([]);
  },
);

test('a TCP listener drops nonsense and a 17th connection, and cancels only what a closed one showed', async () => {
  const { host, page } = await startWithInputs(['udp://127.0.0.1:0', 'tcp-listen://127.0.0.1:0']);
  const port = await tcpPortOf(host);
  const sockets = Array.from({ length: 16 }, () => dial(port));
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));
  await dial(port).gone;
  const showBoth = () => {
    writePacket(sockets[0], marker(1));
    writePacket(sockets[1], marker(2, 600));
  };
  await keepSending(showBoth, page).toHaveLength(2);
  sockets[0].write('GET / HTTP/1.1\r\n');
  await keepSending(() => sockets[0].write('nonsense'), page).toMatchObject([{ symbol: 2 }]);
  await sockets[0].gone;
});

// macOS has only one loopback address.
test.skipIf(process.platform === 'darwin')('an input that names its tracker hears nobody else', async () => {
  const { host, page } = await startWithInputs(['udp', 'tcp-listen'].map((s) => `${s}://127.0.0.1:0?from=127.0.0.2`));
  const port = await tcpPortOf(host);
  await dial(port, '127.0.0.3').gone;
  const [named, other] = ['127.0.0.2', '127.0.0.3'].map((from) => createSender(host.tuioPort, from));
  const socket = dial(port, '127.0.0.2');
  const sendAll = async () => {
    await other.send(marker(9, 900));
    await named.send(marker(1));
    writePacket(socket, marker(2, 500));
  };
  await keepSending(sendAll, page).toSatisfy((contacts) => contacts.length >= 2);
  expect(new Set(page.batches.flat().map(({ contact }) => contact.symbol))).toEqual(new Set([1, 2]));
});

test('record hears the stored inputs, and track ends a contact at the recorded disconnect', async () => {
  const tracker = await serveTracker('ws');
  tracker.open();
  const cwd = testFolder({ 'settings.json': { version: 1, inputs: [tracker.address] } });
  const recorder = tumtris(['record', 'a.jsonl', '--data-dir', '.'], { cwd });
  onTestFinished(() => recorder.stop());
  await recorder.printed('stderr', /Recording/);
  await recorder.printed('stderr', /Connected/);
  const recorded = () => parseLines(readFileSync(join(cwd, 'a.jsonl'), 'utf8'));
  const sendAndRead = () => {
    tracker.send(marker(7));
    return recorded().length;
  };
  await expect.poll(sendAndRead).toBeGreaterThan(6);
  tracker.shut();
  await expect.poll(() => recorded().at(-1).closed).toBe(true);
  await recorder.stop();

  const { stdout } = await tumtris(['track', 'a.jsonl', '--data-dir', testFolder(PATIENT)], { cwd }).ended;
  const lines = parseLines(stdout);
  expect(lines[0].markers).toMatchObject([{ symbol: 7 }]);
  expect(lines.at(-1)).toMatchObject({ t: recorded().find(({ closed }) => closed).t, markers: [] });
});

test('a live replay of a tracker for each light shows the tokens and fingers that were there', async () => {
  const host = await start({ args: ['--tuio-port', '0'] });
  const secondPort = Number(await host.run.printed('stderr', /UDP port \d+.*UDP port (\d+)\n/s));
  const page = await connect(host);
  const [header, ...datagrams] = readLines(capturePath('two-trackers'));
  const moved = datagrams.map((line) => ({ ...line, port: line.port === 3333 ? host.tuioPort : secondPort }));
  const cwd = testFolder({ a: [header, ...moved].map((line) => JSON.stringify(line)).join('\n') });
  const replay = tumtris(['replay', 'a'], { cwd });
  onTestFinished(() => replay.stop());

  const truth = readLines(capturePath('two-trackers.truth'));
  const { tokens } = truth.find(({ tokens, touches }) => tokens.length > 0 && touches.length > 0);
  const shown = () => new Set(contactsOf(page).map(({ kind, shape }) => shape ?? kind));
  await expect.poll(shown).toEqual(new Set([...tokens.map(({ shape }) => shape), 'touch']));
});
