import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { applyChange } from '../../shared/table.ts';
import { encodeFrame } from '../../shared/tuio/encode.ts';
import { startHost } from './cli.ts';

/** However slow the machine, a tracker that pauses between a test's steps is still there. */
export const PATIENT = { 'profile.json': { version: 1, silenceMs: 600_000 } };

export async function start(options?) {
  const host = await startHost(options);
  onTestFinished(host.close);
  let fseq = 0;
  const sendFrame = (sightings) => host.send(encodeFrame({ fseq: ++fseq, tableMm: [1000, 750], sightings }));
  return { ...host, sendFrame };
}

export const socketUrl = (address) => address.replace('http:', 'ws:').replace('/?', '/socket?');

/** Plays the page's part. */
export async function connect({ address }) {
  const socket = new WebSocket(socketUrl(address), { origin: new URL(address).origin });
  const send = (message) => socket.send(JSON.stringify(message));
  const page = { socket, send, welcome: null, status: null, batches: [], state: new Map(), answers: true, last: {} };
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    if (message.type === 'welcome') page.welcome = message;
    page.preferences = message.preferences ?? page.preferences;
    page.last[message.type] = message;
    page.status = message.status ?? page.status;
    if (message.type !== 'changes') return;
    page.batches.push(message.changes);
    for (const change of message.changes) applyChange(page.state, change);
    if (page.answers) send({ type: 'ack' });
  });
  await once(socket, 'message');
  return page;
}

export const contactsOf = (page) => [...page.state.values()];

/** Repeats a frame, as a tracker does, until the page shows what is expected. */
export function keepSending(sendFrame, page) {
  const sendAndLook = async () => {
    await sendFrame();
    return contactsOf(page);
  };
  return expect.poll(sendAndLook, { interval: 10 });
}
