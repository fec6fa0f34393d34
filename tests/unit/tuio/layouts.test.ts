import { toBuffer } from 'osc-min';
import { describe, expect, test } from 'vitest';
import { readDatagram } from '../../../shared/tuio/datagram.ts';
import { describeFlaw } from '../../../shared/tuio/flaws.ts';
import { ccvBinary, ptr, tuio2Bundle } from '../../support/dialects.ts';
import { packBundle } from '../../support/osc.ts';
import { createRig, cubesOf, ORIGIN } from '../../support/tracking.ts';

const [CUR, BLB, OBJ] = ['/tuio/2Dcur', '/tuio/2Dblb', '/tuio/2Dobj'];
const alive = (address, ids) => [address, `s${'i'.repeat(ids.length)}`, 'alive', ...ids];
const fseq = (address, n) => [address, 'si', 'fseq', n];
const set = (address, id, ...floats) => [address, `si${'f'.repeat(floats.length)}`, 'set', id, ...floats];
/** A bundle's one message without the bundle's tag, time and size. */
const bare = (message) => packBundle([message]).subarray(20);

/** A finger and a token that move with `step`, as the messages of their two profiles. */
function messagesAt(step, isShown) {
  const fingers = isShown ? [9] : [];
  const cubes = isShown ? cubesOf('L', [200 + 5 * step, 300]) : [];
  const cubeSet = ({ id, at }) => set(BLB, id, at[0] / 1000, at[1] / 750, 0, 0.03, 0.04, 0.0012, 0, 0, 0, 0, 0);
  return [
    {
      address: CUR,
      alive: alive(CUR, fingers),
      sets: fingers.map((id) => set(CUR, id, 0.6 + step / 200, 0.8, 0, 0, 0)),
    },
    { address: BLB, alive: alive(BLB, [...cubes.keys()]), sets: cubes.map(cubeSet) },
  ];
}

const each = (order) => (profiles, n) => profiles.flatMap((profile) => order(profile, fseq(profile.address, n)));
const ORDERS = {
  'the usual order': each(({ alive, sets }, fseq) => [alive, ...sets, fseq]),
  'fseq first': each(({ alive, sets }, fseq) => [fseq, ...sets, alive]),
  'no fseq': each(({ alive, sets }) => [alive, ...sets]),
  'no fseq, and alive last': each(({ alive, sets }) => [...sets, alive]),
  'an fseq that never rises': each(({ address, alive, sets }) => [alive, ...sets, fseq(address, 1)]),
  'sets without velocities': each(({ address, alive, sets }, fseq) => [
    alive,
    ...sets.map(([, , , id, ...floats]) => set(address, id, ...floats.slice(0, address === CUR ? 2 : 5))),
    fseq,
  ]),
  'one fseq before all profiles': (profiles, n) => [fseq(CUR, n), ...profiles.flatMap((p) => [p.alive, ...p.sets])],
  'one fseq of -1 after all profiles, as from python-tuio': (profiles) => [
    ...profiles.map((profile) => profile.alive),
    alive(OBJ, []),
    ...profiles.flatMap((profile) => profile.sets),
    fseq(CUR, -1),
  ],
  'a counter that rises with each profile': (profiles, n) =>
    profiles.flatMap((p, i) => [p.alive, ...p.sets, fseq(p.address, 2 * n + i)]),
};
const PACKINGS = {
  'one bundle': (messages) => [packBundle(messages)],
  'no bundle': (messages) => messages.map(bare),
  'a bundle for each message': (messages) => messages.map((message) => packBundle([message])),
};

describe.each(Object.keys(ORDERS))('%s', (order) => {
  const cases = Object.keys(PACKINGS).flatMap((packing) => [1, 3].map((batch) => [packing, batch]));
  test.each(cases)('in %s, %i frames at a time, gives one drag and one token', (packing, batch) => {
    const { pipeline, story, all } = createRig();
    const sizes = new Set();
    pipeline.watch(({ kind, points }) => kind === 'blob' && sizes.add(points.length));
    for (let n = 1; n <= 60; n++) {
      const tMs = 20 * batch * Math.ceil(n / batch);
      for (const bytes of PACKINGS[packing](ORDERS[order](messagesAt(n, n <= 30), n)))
        pipeline.receive(bytes, ORIGIN, tMs);
      if (n !== 30) continue;
      pipeline.advance(tMs + 5);
      expect(all('touch')[0].at[0]).toBeCloseTo(750, 0);
      expect(all('token')[0].at[0]).toBeCloseTo(350, 0);
    }
    pipeline.advance(60_000);
    expect(story().sort()).toEqual(['token down', 'token up', 'touch down', 'touch up']);
    expect([...sizes]).toEqual([4, 0]);
    expect(pipeline.report().lastFlaw).toBeNull();
  });
});

const updatesOf = (...messages) =>
  readDatagram(packBundle(messages), [1, 1]).updates.map((u) => `${u.kind} ${u.sequence}: ${u.alive}`);

test('two frames in one bundle keep their numbers, wherever those stand', () => {
  const [first, second] = [alive(CUR, [1]), alive(CUR, [2])];
  for (const messages of [
    [first, fseq(CUR, 7), second, fseq(CUR, 8)],
    [fseq(CUR, 7), first, fseq(CUR, 8), second],
  ]) {
    expect(updatesOf(...messages)).toEqual(['cursor 7: 1', 'cursor 8: 2']);
  }
  expect(updatesOf(alive(BLB, [1]), first, fseq(CUR, 7), alive(BLB, [2]), second, fseq(CUR, 8))).toEqual([
    'blob 7: 1',
    'cursor 7: 1',
    'blob 8: 2',
    'cursor 8: 2',
  ]);
});

test('a frame number of 64 bits is a number', () => {
  const { buffer } = toBuffer({ address: CUR, args: ['fseq', { type: 'bigint', value: 7n }] });
  expect(readDatagram(new Uint8Array(buffer), [1, 1]).updates).toMatchObject([{ sequence: 7 }]);
});

test.each([
  [new Uint8Array(0), 'The packet is empty.'],
  [new Uint8Array(70_000), 'longer than 64 KiB'],
  [Buffer.from('{"x": 0.5}'), 'neither OSC nor'],
  [Buffer.from('<html>'), 'neither OSC nor'],
  [Buffer.from('/tuio/2Dcur'), 'breaks the rules of OSC'],
  [packBundle([alive(CUR, [1])]).subarray(0, 30), 'ends before its contents'],
  [ccvBinary([]).subarray(0, 6), 'ends before its contents'],
  [Buffer.from('finger 1 2\n'), '"finger" has too few values: 2 instead of at least 11.'],
  [tuio2Bundle([ptr({ id: 1, at: [1, 1] })]), 'does not begin with "frm"'],
  [bare([CUR, 'iff', 1, 0.5, 0.5]), '"/tuio/2Dcur" does not begin with a command'],
  [bare(set(CUR, 1, 0.5)), '"/tuio/2Dcur set" has too few values: 2 instead of at least 3.'],
  [bare([CUR, 'siss', 'set', 1, '0.5', '0.5']), 'Value 2 of "/tuio/2Dcur set" is not a number.'],
  [bare([CUR, 'sif', 'alive', 1, 0.5]), 'Value 2 of "/tuio/2Dcur alive" is not a whole number.'],
])('flaw %# is named', (bytes, words) => {
  const { pipeline } = createRig();
  pipeline.receive(bytes, ORIGIN, 0);
  const { lastFlaw, damagedDatagrams } = pipeline.report();
  expect([describeFlaw(lastFlaw, 'en'), damagedDatagrams]).toEqual([expect.stringContaining(words), 1]);
  expect(describeFlaw(lastFlaw, 'de')).not.toContain(words);
});

test('positions that no alive ever follows are named as such', () => {
  const { pipeline, story } = createRig();
  for (let n = 0; n < 20; n++) pipeline.receive(bare(set(CUR, 1, 0.5, n / 100)), ORIGIN, 20 * n);
  expect([pipeline.report().lastFlaw, story()]).toEqual([{ kind: 'no-alive' }, []]);
});
