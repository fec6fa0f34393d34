import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/node/cli.js');
export const capturePath = (name: string) => join(ROOT, 'tests/fixtures/captures', `${name}.jsonl.gz`);

/** File names and their contents. Anything but text or bytes is written as JSON. */
export type Files = Record<string, unknown>;

export function makeFolder(files: Files = {}) {
  const path = mkdtempSync(join(tmpdir(), 'tumtris-test-'));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), isRaw ? content : JSON.stringify(content));
  }
  return path;
}

export const removeFolder = (path: string) => rmSync(path, { recursive: true, force: true, maxRetries: 10 });

/** Follows what a child process prints. */
export function watch(child) {
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));

  /** Waits for a pattern in the output, and gives its first group, or else the whole match. */
  async function printed(name: 'stdout' | 'stderr', pattern: RegExp): Promise<string> {
    for (let isOver = false; ; ) {
      const match = pattern.exec(output[name]);
      if (match) return match[1] ?? match[0];
      if (isOver) throw new Error(`It ended without printing ${pattern}:\n${output.stderr}`);
      isOver = await Promise.race([once(child[name], 'data').then(() => false), ended.then(() => true)]);
    }
  }

  function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }

  return { child, output, ended, printed, stop };
}

/** Runs the built command line. */
export function tumtris(args: string[], options = {}) {
  // A third of a host's start goes on optimising WebAssembly, which pays only in a longer life than a test's.
  const switches = process.env.VITEST && args[0] === 'start' ? ['--liftoff-only'] : [];
  return watch(spawn(process.execPath, [...switches, CLI, ...args], options));
}

/** A tracker's end of the UDP link. */
export function createSender(port: number, from = '127.0.0.1') {
  const socket = createSocket('udp4').bind(0, from).unref();
  const send = (bytes: Uint8Array) =>
    new Promise<void>((resolve, reject) => {
      socket.send(bytes, port, '127.0.0.1', (error) => (error ? reject(error) : resolve()));
    });
  return { send, close: () => socket.close() };
}

/** A UDP port on loopback that is ours, and what has arrived on it. */
export async function listenOnFreePort() {
  const socket = createSocket('udp4').bind(0, '127.0.0.1').unref();
  const received: Buffer[] = [];
  socket.on('message', (bytes) => received.push(bytes));
  await once(socket, 'listening');
  return { port: socket.address().port, received, close: () => once(socket.close(), 'close') };
}

export const ADDRESS = /http:\S+(?=\r?\n)/;

/** Starts the host with no window, a data folder of its own and a free TUIO port, never a default one. */
export async function startHost({ args = [], files, env }: { args?: string[]; files?: Files; env?: object } = {}) {
  const dataDir = makeFolder(files);
  // Settings that list inputs must begin with a free UDP port of their own.
  const ownPort = files?.['settings.json']?.inputs ? [] : ['--tuio-port', '0'];
  const run = tumtris(['start', '--no-window', '--data-dir', dataDir, ...ownPort, ...args], {
    env: { ...process.env, ...env },
  });
  const address = await run.printed('stdout', ADDRESS);
  const tuioPort = Number(await run.printed('stderr', /UDP port (\d+)\D/));
  const sender = createSender(tuioPort);
  async function close() {
    sender.close();
    await run.stop();
    removeFolder(dataDir);
  }
  return { run, address, tuioPort, dataDir, send: sender.send, close };
}
