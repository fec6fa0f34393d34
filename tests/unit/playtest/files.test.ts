// The samples stand for files on installed tables. Never edit one: a new version gets a folder of its own.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parseJson } from '../../../electron/host/log/errors.ts';
import { groupPath, progressPath } from '../../../electron/host/playtest/group-files.ts';
import { lackOf, listProtocols } from '../../../electron/host/playtest/listing.ts';
import { readProtocol } from '../../../electron/host/playtest/protocol-files.ts';
import { readCheckpoint, readUnfinished } from '../../../electron/host/playtest/store.ts';
import { playableProtocolSchema } from '../../../shared/playtest/playable.ts';
import { ROOT } from '../../support/cli.ts';
import { testFolder } from '../../support/test-folder.ts';

const SAMPLES = join(ROOT, 'tests/fixtures/stored/playtest-1');
const VISIT = '20260131-120000-g1';
const TABLE = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

function copyOfSamples() {
  const folder = testFolder();
  cpSync(SAMPLES, folder, { recursive: true });
  vi.spyOn(console, 'error').mockImplementation(() => {});
  return folder;
}

test('version 1 of a protocol and of a visit opens whole', async () => {
  expect(await readProtocol(SAMPLES, 'short')).toEqual(read(join(SAMPLES, 'protocols/short.json')));
  expect(await readUnfinished(SAMPLES)).toEqual(read(groupPath(SAMPLES, VISIT)));
});

test('the protocol in the manual can be played', () => {
  const [, json] = /```json\n([^`]+)```/.exec(readFileSync(join(ROOT, 'docs/reference/study-protocol.md'), 'utf8'));
  expect(parseJson(playableProtocolSchema, json).conditions).toHaveLength(2);
});

test('the last visit’s protocol is listed first, with what has been used, and a wrong one with its mistake', async () => {
  const folder = copyOfSamples();
  writeFileSync(join(folder, 'protocols/a.json'), '{ "version": 1 }');
  expect(await listProtocols(folder, { table: TABLE, hasGuests: false })).toMatchObject([
    { name: 'short', usedGroups: [1], usedCodes: [11, 12] },
    { name: 'a', problem: expect.stringContaining('a.json: consent: ') },
    { name: 'tokens-or-touch', usedGroups: [], playS: 840, lack: null },
    { name: 'arena-controls' },
  ]);
});

test('a protocol is refused where its controls or the room are lacking', async () => {
  const protocol = await readProtocol(SAMPLES, 'tokens-or-touch');
  const byPhone = { conditions: [{ mode: 'arena', options: {}, controls: ['phone'] }] };
  expect([
    lackOf(protocol, { table: { ...TABLE, controls: { tokens: false } } }),
    lackOf(protocol, { table: { ...TABLE, sizeMm: [300, 200] } }),
    lackOf(byPhone, { table: TABLE, hasGuests: false }),
    lackOf(byPhone, { table: TABLE, hasGuests: true }),
  ]).toEqual(['tokens', 'room', 'phone', null]);
});

test('nothing is resumed that this release cannot play', async () => {
  const folder = copyOfSamples();
  for (const text of ['{ "vers', JSON.stringify({ version: 1, release: '0.0.1', checkpointJson: '{}' })]) {
    writeFileSync(progressPath(folder), text);
    expect(await readCheckpoint(folder)).toBeUndefined();
  }
  const path = groupPath(folder, VISIT);
  writeFileSync(path, readFileSync(path, 'utf8').replace('versus', 'withdrawn'));
  expect(await readUnfinished(folder)).toBeNull();
});
