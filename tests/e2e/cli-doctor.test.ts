import { afterAll, expect, test } from 'vitest';
import { capturePath, createSender, listenOnFreePort, makeFolder, removeFolder, tumtris } from '../support/cli.ts';
import { datagramsOf } from '../support/tracking.ts';

const dataDir = makeFolder();
afterAll(() => removeFolder(dataDir));
const doctor = (...args) => tumtris(['doctor', '--data-dir', dataDir, ...args]);

test('a healthy capture gets its figures, and exits with 0', async () => {
  const { code, stdout } = await doctor(capturePath('two-trackers')).ended;
  expect(stdout).toMatch(/^Port 3333.*\n {2}rate 30 Hz, jitter [\d.]+ ms, dropouts 0%\nPort 3334/);
  expect(stdout).toContain('The stream is healthy.');
  expect(code).toBe(0);
});

test('a hint does not fail, and --lights settles it', async () => {
  const hinted = await doctor(capturePath('alternating')).ended;
  expect(hinted).toMatchObject({ code: 0, stdout: expect.stringContaining('--lights alternating') });
  const settled = await doctor(capturePath('alternating'), '--lights', 'alternating').ended;
  expect(settled).toMatchObject({ code: 0, stdout: expect.not.stringContaining('Hint') });
});

test.each([
  ['sick-blob-filter', /Fault: .*blob filter.*\n.*<filter blob="false"\/>/],
  ['sick-alternating', /Fault: .*Alternating lights.*\n.*a tracker for each light/],
])('%s gets its cure, and exits with 1', async (name, words) => {
  expect(await doctor(capturePath(name)).ended).toMatchObject({ code: 1, stdout: expect.stringMatching(words) });
});

test('silence is a fault', async () => {
  const ended = await doctor('--tuio-port', '0', '--seconds', '1').ended;
  expect(ended).toMatchObject({ code: 1, stdout: expect.stringContaining('Fault: Silence') });
});

test('a taken port is named', async () => {
  const taken = await listenOnFreePort();
  const ended = await doctor('--tuio-port', String(taken.port), '--seconds', '1').ended;
  await taken.close();
  expect(ended).toMatchObject({ code: 1, stdout: expect.stringContaining(`Fault: Port ${taken.port} is taken`) });
});

test('it hears a tracker over UDP', async () => {
  const run = doctor('--tuio-port', '0', '--seconds', '2');
  const sender = createSender(Number(await run.printed('stderr', /UDP port (\d+)\D/)));
  const datagrams = datagramsOf('rest').slice(100);
  let next = 0;
  const timer = setInterval(() => sender.send(datagrams[next++ % datagrams.length].bytes), 16);
  const { code, stdout } = await run.ended;
  clearInterval(timer);
  sender.close();
  expect(stdout).toMatch(/"rtv@127\.0\.0\.1": TUIO 1\.1, blobs/);
  expect(code).toBe(0);
});
