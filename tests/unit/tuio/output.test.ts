import { fromBuffer } from 'osc-min';
import { expect, test } from 'vitest';
import { SHAPES } from '../../../shared/shapes.ts';
import { MAX_DATAGRAM_BYTES } from '../../../shared/tuio/encode.ts';
import {
  createOutput,
  emptyTableDatagrams,
  nextOutputDue,
  noteChanges,
  takeDatagrams,
} from '../../../shared/tuio/output.ts';

const sending = { tableMm: [1000, 500], source: 'TUMtris@192.168.100.200' };
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 3));

function read(bytes) {
  const messages = fromBuffer(bytes).elements;
  const rows = messages.map(({ args }) => args.map(({ value }) => value));
  expect(rows.map(([command]) => command).join(' ')).toMatch(/^source alive (set )*fseq$/);
  expect(bytes.length).toBeLessThanOrEqual(MAX_DATAGRAM_BYTES);
  const sets = rows.slice(2, -1).map((row) => row.slice(1));
  return { profile: messages[0].address.slice(6), alive: rows[1].slice(1), sets, fseq: rows.at(-1)[1] };
}

/** An output that has sent its first refresh at 0 ms, and a function that hands it contacts and reads what it sends. */
function started() {
  const output = createOutput();
  takeDatagrams(output, sending, 0);
  function step(tMs, phase, ...contacts) {
    noteChanges(
      output,
      contacts.map((contact) => ({ phase, contact })),
      sending.tableMm,
      tMs,
    );
    return takeDatagrams(output, sending, tMs).map(read);
  }
  return { output, step };
}

const token = (at, angle = 0, shape = 'L', id = 1) => ({ kind: 'token', id, shape, at, angle });

test('each kind of contact has its profile, in shares of the table and with angles from 0 to 2π', () => {
  const sent = started().step(
    1,
    'down',
    token([250, 250], -Math.PI / 2),
    { kind: 'touch', id: 2, at: [1003, -2] },
    { kind: 'marker', id: 3, symbol: 4, at: [100, 100], angle: 7 },
    { kind: 'object', id: 4, at: [500, 100], angle: 1, sizeMm: [100, 100] },
    { kind: 'marker', id: 5, symbol: 10_001, at: [100, 100], angle: 0 },
  );
  const still = [0, 0, 0, 0, 0];
  expect(sent).toEqual([
    { profile: '2Dcur', fseq: 1, alive: [2], sets: [[2, 1, 0, 0, 0, 0]] },
    { profile: '2Dblb', fseq: 1, alive: [4], sets: [near([4, 0.5, 0.2, 1, 0.1, 0.2, 0.02, ...still])] },
    {
      profile: '2Dobj',
      fseq: 1,
      alive: [1, 3],
      sets: [near([1, 10_007, 0.25, 0.5, 1.5 * Math.PI, ...still]), near([3, 4, 0.1, 0.2, 7 - 2 * Math.PI, ...still])],
    },
  ]);
});

test('the shapes have their documented symbols', () => {
  const [{ sets }] = started().step(1, 'down', ...SHAPES.map((shape, id) => token([0, 0], 0, shape, id)));
  const symbols = Object.fromEntries(sets.map(([id, symbol]) => [SHAPES[id], symbol]));
  expect(symbols).toEqual({ I: 10_001, O: 10_002, T: 10_003, S: 10_004, Z: 10_005, J: 10_006, L: 10_007 });
});

test('velocities and accelerations are true, also through the angle 0, and are 0 once the token rests', () => {
  const { output, step } = started();
  const poseAt = (s) => token([100 + 500 * s ** 2, 250], 2 * Math.PI * (0.25 - s ** 2));
  step(0, 'down', poseAt(0));
  let sent = [];
  for (let tMs = 10; tMs <= 510; tMs += 10) sent = step(tMs, 'move', poseAt(tMs / 1000));
  // The rates are those of the middle of the last 30 ms.
  expect(sent[0].sets[0].slice(5)).toEqual(near([0.495, 0, -0.99, 1, -2]));
  expect(nextOutputDue(output)).toBe(630);
  expect(step(629)).toEqual([]);
  const [rest] = step(630);
  expect(rest).toMatchObject({ fseq: 53, sets: [[...sent[0].sets[0].slice(0, 5), 0, 0, 0, 0, 0]] });
  expect(nextOutputDue(output)).toBe(1000);
});

test('frames that arrive in pairs give no wild velocity', () => {
  const { step } = started();
  step(0, 'down', token([0, 0]));
  for (let frame = 1; frame < 40; frame++) {
    const [{ sets }] = step(32 * Math.ceil(frame / 2) - 0.01 * (frame % 2), 'move', token([16 * frame, 0]));
    expect(sets[0][5]).toBeGreaterThan(0.45);
    expect(sets[0][5]).toBeLessThan(1.05);
  }
});

test('what rests is sent again each second as a redundant frame, and what ends leaves the alive list', () => {
  const { step } = started();
  const [first] = step(1, 'down', token([1, 1]), token([2, 2], 0, 'I', 2));
  expect(step(999)).toEqual([]);
  const empty = (profile) => ({ profile, alive: [], sets: [], fseq: -1 });
  expect(step(1000)).toEqual([empty('2Dcur'), empty('2Dblb'), { ...first, fseq: -1 }]);
  expect(step(1001, 'up', token([1, 1]))).toEqual([{ profile: '2Dobj', alive: [2], sets: [], fseq: 2 }]);
  expect(step(1002, 'cancel', token([2, 2], 0, 'I', 2))).toEqual([{ ...empty('2Dobj'), fseq: 3 }]);
  expect(emptyTableDatagrams(sending).map(read)).toEqual(['2Dcur', '2Dblb', '2Dobj'].map(empty));
});

test.each([14, 15, 16, 17, 60, 200, 1000])('%i objects are split over datagrams that each list them all', (count) => {
  const objects = Array.from({ length: count }, (_, id) => ({
    kind: 'object',
    id,
    at: [id, 1],
    angle: 0,
    sizeMm: [9, 9],
  }));
  const ids = objects.slice(0, 200).map(({ id }) => id);
  const sent = started().step(1, 'down', ...objects);
  for (const bundle of sent) expect(bundle).toMatchObject({ alive: ids, fseq: 1 });
  expect(sent.flatMap(({ sets }) => sets.map(([id]) => id))).toEqual(ids);
});
