import { networkInterfaces } from 'node:os';
import { expect, test, vi } from 'vitest';
import { chooseDestination } from '../../../electron/host/output/destination.ts';
import { hostFlags } from '../../../electron/shell/host-flags.ts';
import { parseOutput, settingsSchema } from '../../../shared/stored/settings.ts';

const settings = (fields = {}) => settingsSchema.parse({ version: 1, ...fields });
const ownHosts = Object.values(networkInterfaces())
  .flat()
  .map(({ address, family }) => (family === 'IPv6' ? `[${address}]` : address));

test('the output is off by default, and the option replaces the setting', async () => {
  const stored = settings({ tuioOut: 'udp://127.0.0.1:4000' });
  expect(await chooseDestination({}, settings())).toBeUndefined();
  expect(await chooseDestination({}, stored)).toMatchObject({ host: '127.0.0.1', port: 4000 });
  expect(await chooseDestination({ tuioOut: ' UDP://[::1]:4001/' }, stored)).toMatchObject({ host: '::1', port: 4001 });
  expect(hostFlags({ dataDir: '.', tuioOut: 'udp://[::1]:4001' })).toContain('--tuio-out=udp://[::1]:4001');
});

test('one of our own inputs is refused in any spelling', async () => {
  const spellings = ['localhost', 'LOCALHOST', '127.1', '127.0.0.2', '2130706433', '0.0.0.0', '0', '[::1]', '[::]'];
  for (const host of [...spellings, '[::ffff:127.0.0.1]', ...ownHosts]) {
    const choice = chooseDestination({ tuioOut: `udp://${host}:03334` }, settings());
    await expect(choice, host).rejects.toThrow('is our own input udp://127.0.0.1:3334');
  }
});

test('the usual port is free for the output once no UDP input has it', async () => {
  const tuioOut = 'udp://localhost:3333';
  expect(await chooseDestination({ tuioOut, tuioPort: [3340] }, settings())).toMatchObject({ port: 3333 });
  for (const inputs of [[], ['tcp://127.0.0.1:3333']])
    expect(await chooseDestination({}, settings({ tuioOut, inputs }))).toMatchObject({ port: 3333 });
});

test('a kiosk whose setting names its own input starts without the output, and says so', async () => {
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  const stored = settings({ tuioOut: 'udp://localhost:3333' });
  expect(await chooseDestination({ kiosk: true }, stored)).toBeUndefined();
  expect(said.mock.calls).toEqual([[expect.stringContaining('The output stays off')]]);
  await expect(chooseDestination({}, stored)).rejects.toThrow('our own input');
  said.mockRestore();
});

test.each([
  '',
  '3335',
  'localhost:3335',
  'tcp://localhost:3335',
  'udp://localhost',
  'udp://[:1]:1',
  'udp://1.2.3.999:1',
])('"%s" is no output', (text) => expect(() => parseOutput(text)).toThrow('such as udp://127.0.0.1:3335'));

test.each([0, 65_536])('the port %i is refused', (port) => {
  expect(() => settings({ tuioOut: `udp://localhost:${port}` })).toThrow('from 1 to 65535');
});
