import { connect as connectTcp } from 'node:net';
import { expect, onTestFinished } from 'vitest';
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

export function dial(port, localAddress = '127.0.0.1') {
  const socket = connectTcp({ host: '127.0.0.1', port, localAddress }).on('error', () => {});
  onTestFinished(() => void socket.destroy());
  return Object.assign(socket.resume(), { gone: new Promise((resolve) => socket.on('close', resolve)) });
}

export const tcpPortOf = async ({ run }) => Number(await run.printed('stderr', /TCP port (\d+)\n/));

export const contactsOf = (page) => [...page.state.values()];

/** Repeats a frame, as a tracker does, until the page shows what is expected. */
export function keepSending(sendFrame, page) {
  const sendAndLook = async () => {
    await sendFrame();
    return contactsOf(page);
  };
  return expect.poll(sendAndLook, { interval: 10 });
}
