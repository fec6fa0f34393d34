import { expect, test, vi } from 'vitest';
import { chooseInputs, openInputs } from '../../../electron/host/inputs/inputs.ts';
import { POLL_MS, watchReports } from '../../../electron/host/table/tracker-notices.ts';
import { parseInput, settingsSchema } from '../../../shared/stored/settings.ts';
import { readFixture } from '../../support/tracking.ts';

vi.mock('node:os', () => ({ networkInterfaces: () => ({ eth0: [{ address: '192.0.2.1' }] }) }));

const DEFAULTS = settingsSchema.parse({ version: 1 });

test('the defaults hear a tracker for each light, on loopback', () => {
  const ports = new Set(readFixture('two-trackers').flatMap(({ port }) => port ?? []));
  expect(chooseInputs({}, DEFAULTS)).toMatchObject(
    [...ports].map((port) => ({ transport: 'udp', host: '127.0.0.1', port })),
  );
});

test('the command line replaces the stored inputs, and one named twice counts once', () => {
  const chosen = chooseInputs({ tuioPort: [5, 5], input: [' ws://table:6/tuio '] }, DEFAULTS);
  expect(chosen.map(({ address }) => address)).toEqual(['udp://127.0.0.1:5', 'ws://table:6/tuio']);
});

test.each([
  ['3333', /HOST:PORT/],
  ['udp://127.0.0.1', /HOST:PORT/],
  ['ws://1.2.3.4.5:6', /HOST:PORT/],
  ['tcp://table:0', /1 to 65535/],
  ['udp://0.0.0.0:3333', /not loopback.*from=/],
  ['tcp-listen://127.example:3333', /not loopback/],
  ['udp://0.0.0.0:3333?from=tracker', /IPv4/],
  ['tcp://table:3333?from=192.0.2.7', /no "from"/],
])('%s is refused', (address, message) => expect(() => parseInput(address)).toThrow(message));

test("the tracker's address in place of ours gets a message about the direction", async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const inputs = await openInputs([parseInput('udp://192.0.2.7:0?from=192.0.2.7')], {});
  inputs.close();
  expect(inputs.notices()).toEqual([{ kind: 'not-this-computer', address: '192.0.2.7' }]);
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/given this computer's address, not the reverse/));
});

test('one burst of damage is no notice, and noise is one', () => {
  const poll = watchReports();
  const report = {
    damagedDatagrams: 500,
    lastFlaw: { kind: 'bad-osc' },
    unknownDatagrams: 0,
    unknownAddresses: [],
    overloaded: false,
    noisy: false,
  };
  for (let t = 0; t < 10_000; t += POLL_MS) expect(poll(report)).toEqual([]);
  expect(poll({ ...report, noisy: true })).toEqual([{ kind: 'noisy' }]);
});

test('a tracker that never starts gets a notice, on a table that is set up for one', () => {
  const silence = { damagedDatagrams: 0, unknownDatagrams: 0, trackerHeard: false };
  const [desk, table] = [watchReports(false), watchReports(true)];
  for (let t = 0; t < 10_000; t += POLL_MS) expect([desk(silence), table(silence)]).toEqual([[], []]);
  expect([desk(silence), table(silence)]).toEqual([[], [{ kind: 'tracker-missing' }]]);
  expect(table({ ...silence, trackerHeard: true })).toEqual([]);
});
