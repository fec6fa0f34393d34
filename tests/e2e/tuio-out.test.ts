import { createSocket } from 'node:dgram';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromBuffer } from 'osc-min';
import { expect, onTestFinished, test } from 'vitest';
import { encodeFrame } from '../../shared/tuio/encode.ts';
import { listenOnFreePort, startHost, tumtris } from '../support/cli.ts';
import { testFolder } from '../support/test-folder.ts';
import { cubesOf } from '../support/tracking.ts';

test('a kiosk sends a resting token to a receiver that starts late, and takes it away as it ends', async () => {
  const { port, close } = await listenOnFreePort();
  await close();
  const host = await startHost({ args: ['--kiosk', `--tuio-out=udp://localhost:${port}`] });
  let fseq = 0;
  const sightings = cubesOf('T', [250, 375], 1);
  const tracker = setInterval(() => host.send(encodeFrame({ fseq: ++fseq, tableMm: [1000, 750], sightings })), 16);
  const receiver = createSocket('udp4');
  onTestFinished(async () => {
    clearInterval(tracker);
    receiver.close();
    await host.close();
  });
  await expect.poll(() => fseq, { timeout: 10_000 }).toBeGreaterThan(20);

  const latest = {};
  receiver.bind(port, '127.0.0.1').on('message', (bytes) => {
    for (const { address, args } of fromBuffer(bytes).elements)
      if (address === '/tuio/2Dobj') latest[args[0].value] = args.slice(1).map(({ value }) => value);
  });
  const pose = [10_003, 0.25, 0.5, 1].map((value) => expect.closeTo(value, 3));
  await expect.poll(() => latest.set?.slice(1, 5), { timeout: 10_000 }).toEqual(pose);
  expect(latest).toMatchObject({ source: ['TUMtris'], alive: [latest.set[0]] });
  const { code, stderr } = await host.run.stop();
  await expect.poll(() => latest.alive).toEqual([]);
  expect(code).toBe(0);
  expect(stderr).not.toContain('tumtris:');
});

test('an output that is our own input ends the start with one line, and leaves the settings as they are', async () => {
  const { port, close } = await listenOnFreePort();
  onTestFinished(close);
  const settings = JSON.stringify({
    version: 1,
    inputs: [`udp://127.0.0.1:${port}`],
    tuioOut: `udp://localhost:${port}`,
  });
  const dataDir = testFolder({ 'settings.json': settings });
  const ended = await tumtris(['start', '--no-window', '--data-dir', dataDir]).ended;
  expect(ended).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^tumtris: .*our own input.*\n$/) });
  expect(readFileSync(join(dataDir, 'settings.json'), 'utf8')).toBe(settings);
});
