import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as datagram from '../../../shared/tuio/datagram.ts';
import { encodeBundle, encodeFrame } from '../../../shared/tuio/encode.ts';
import { createStreams, passOnDueFrames, receiveUpdates } from '../../../shared/tuio/streams.ts';
import { packFrame } from '../../support/osc.ts';
import { createRig, cubesOf, cursorAt, ORIGIN } from '../../support/tracking.ts';

const readDatagram = (bytes) => datagram.readDatagram(bytes, [1024, 768]);
const CURSOR = '/tuio/2Dcur';
const alive = (...ids) => [CURSOR, `s${'i'.repeat(ids.length)}`, 'alive', ...ids];
const set = (id, x = 0.5) => [CURSOR, 'sifffff', 'set', id, x, 0.5, 0, 0, 0];
const fseq = (n) => [CURSOR, 'si', 'fseq', n];
const source = (name) => [CURSOR, 'ss', 'source', name];

/** Each frame as its points' `id@x`, from datagrams given as `[tMs, messages, peer]`. */
function framesOf(...datagrams) {
  const said = [];
  const streams = createStreams({
    frame: ({ points }) => said.push(points.map(({ sessionId, at }) => `${sessionId}@${at[0]}`).join(' ')),
    ended: () => said.push('ended'),
  });
  for (const [tMs, messages, peer = ORIGIN.peer] of datagrams) {
    receiveUpdates(streams, { ...ORIGIN, peer }, readDatagram(encodeBundle(messages)).updates, tMs);
  }
  passOnDueFrames(streams, 1e9);
  return said;
}
const one = (tMs, n, x, peer) => [tMs, [alive(0), set(0, x), fseq(n)], peer];

test.each([
  ['sets before alive, with no source', [[0, [set(0), alive(0), fseq(1)]]], ['0@0.5']],
  ['two sets for one id', [[0, [alive(5, 5), set(5, 0), set(5, 1), fseq(1)]]], ['5@1']],
  ['an id with no set yet', [[0, [alive(1, 2), set(1), fseq(1)]]], ['1@0.5']],
  ['a position that is no number', [one(0, 1, 1), one(16, 2, NaN)], ['0@1', '0@1']],
  ['a late frame', [one(0, 9, 1), one(1, 8, 0)], ['0@1']],
  ['a repeated frame', [one(0, 9, 1), one(1, 9, 1)], ['0@1']],
  ['a frame outside the order', [one(0, 9, 1), one(16, -1, 0), one(20, 8, 0.5)], ['0@1', '0@0']],
  ['a restart', [one(0, 50_000, 1), one(16, 1, 0)], ['0@1', 'ended', '0@0']],
  ['an early restart', [one(0, 80, 1), one(2000, 1, 0)], ['0@1', 'ended', '0@0']],
  ['a restart on a new port', [one(0, 80, 1), one(2000, 1, 0, '127.0.0.1:9')], ['0@1', 'ended', '0@0']],
  ['two senders', [one(0, 80, 1), one(1, 70, 0, '127.0.0.1:9')], ['0@1', '0@0']],
  [
    'a counter that wraps',
    [2 ** 31 - 2, 2 ** 31 - 1, -(2 ** 31), 1 - 2 ** 31].map((n, i) => one(16 * i, n, i / 4)),
    ['0@0', '0@0.25', '0@0.5', '0@0.75'],
  ],
  [
    'two sources on one socket',
    [
      [0, [source('a'), alive(0), set(0, 1), fseq(80)]],
      [1, [source('b'), alive(0), set(0, 0), fseq(70)]],
    ],
    ['0@1', '0@0'],
  ],
  [
    'a split frame whose second part has no alive',
    [
      [0, [source('a'), alive(1, 2), set(1), fseq(7)]],
      [1, [set(2), fseq(7)]],
    ],
    ['1@0.5 2@0.5'],
  ],
  ['two alive lists under one number', [one(0, 7, 1), [1, [set(180), alive(180), fseq(7)]]], ['0@1', '0@1 180@0.5']],
  [
    'a set one frame before its alive',
    [
      [0, [alive(), set(3), fseq(1)]],
      [16, [alive(3), fseq(2)]],
    ],
    ['', '3@0.5'],
  ],
])('%s', (_, datagrams, frames) => expect(framesOf(...datagrams)).toEqual(frames));

test('each field of a blob is read from its place, and a broken angle spoils nothing', () => {
  const blob = (angle) =>
    readDatagram(
      encodeBundle([
        ['/tuio/2Dblb', 'sifffffffffff', 'set', 7, 1, 2, angle, 4, 5, 6, 7, 8, 9, 10, 11],
        ['/tuio/2Dblb', 'si', 'fseq', 1],
      ]),
    ).updates[0].readings[0];
  expect(blob(3)).toEqual({ sessionId: 7, at: [1, 2], angle: 3, size: [4, 5], area: 6 });
  expect(blob(NaN)).toMatchObject({ at: [1, 2], angle: 0 });
});

test("a cursor's extra width and height are its size", () => {
  const bytes = encodeBundle([[CURSOR, 'sifffffff', 'set', 1, 0.5, 0.5, 0, 0, 0, 0.25, 0.125], fseq(1)]);
  expect(readDatagram(bytes).updates[0].readings[0].size).toEqual([0.25, 0.125]);
});

test('a cursor and a blob with one id are one contact', () => {
  const rig = createRig();
  rig.show([cursorAt([200, 200], 4), { profile: '2Dblb', id: 4, at: [200, 220], sizeMm: [14, 14] }], 3);
  expect(rig.story()).toEqual(['touch down']);
});

test('a datagram cut inside a message, or with one bad message, is counted and changes nothing', () => {
  const { pipeline, changes } = createRig();
  const bytes = encodeBundle([alive(1), set(1), fseq(1)]);
  const wholeLengths = [[], [alive(1)], [alive(1), set(1)]].map((messages) => encodeBundle(messages).length);
  const damaged = [...bytes.keys()].filter((length) => !wholeLengths.includes(length));
  for (const length of damaged) pipeline.receive(bytes.subarray(0, length), ORIGIN, 0);
  pipeline.receive(encodeBundle([alive(1), set(1), fseq(1), [CURSOR, 'sif', 'set', 2, 0.5], fseq(2)]), ORIGIN, 0);
  expect(changes).toEqual([]);
  expect(pipeline.report()).toMatchObject({
    trackerHeard: false,
    damagedDatagrams: damaged.length + 1,
    unknownAddresses: [],
  });
});

test('one message that OSC cannot read spoils its whole bundle', () => {
  const { pipeline, changes } = createRig();
  const bytes = encodeBundle([alive(1, 2), set(1), set(2), fseq(1)]);
  bytes[Buffer.from(bytes).lastIndexOf(',sifffff') + 3] = '?'.charCodeAt(0);
  pipeline.receive(bytes, ORIGIN, 0);
  pipeline.advance(Infinity);
  expect([changes, pipeline.report().damagedDatagrams]).toEqual([[], 1]);
});

test('an unknown profile is named', () => {
  const { pipeline } = createRig();
  pipeline.receive(encodeBundle([['/tuio/25Dcur', 'si', 'fseq', 1]]), ORIGIN, 0);
  expect(pipeline.report().unknownAddresses).toEqual(['/tuio/25Dcur']);
});

test('a tap of one millisecond is a tap, and silence cancels after the time that is set', () => {
  const { pipeline, changes } = createRig({ silenceMs: 20_000 });
  pipeline.receive(encodeBundle([alive(3), set(3), fseq(1)]), ORIGIN, 0);
  pipeline.receive(encodeBundle([alive(), fseq(2)]), ORIGIN, 1);
  pipeline.receive(encodeBundle([alive(4), set(4), fseq(3)]), ORIGIN, 1000);
  pipeline.advance(60_000);
  expect(changes.map(({ t, phase }) => `${phase} ${t}`)).toEqual(['down 0', 'up 140', 'down 1000', 'cancel 21000']);
});

test('whatever bytes are changed, time runs forwards, places are finite and every contact ends', () => {
  const sightings = [...cubesOf('T', [300, 300]), cursorAt([600, 600], 9)];
  const frames = [1, 2, 3, 4, 5, 6].map((n) => encodeFrame({ fseq: n, tableMm: [1000, 750], sightings }));
  const edit = fc.tuple(fc.nat(frames.length - 1), fc.nat(frames[0].length - 1), fc.nat(255));
  const property = fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
    const { pipeline, changes, story } = createRig();
    const edited = frames.map((bytes) => bytes.slice());
    for (const [frame, index, byte] of edits) edited[frame][index] = byte;
    for (const [i, bytes] of edited.entries()) pipeline.receive(bytes, ORIGIN, 16 * i);
    pipeline.advance(Infinity);
    expect(
      changes.every(({ t, contact }, i) => contact.at.every(Number.isFinite) && t >= (changes[i - 1]?.t ?? 0)),
    ).toBe(true);
    expect(story().filter((step) => step.endsWith('down')).length * 2).toBe(story().length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the simulated trackers send the very bytes that osc-js writes', () => {
  const marker = { profile: '2Dobj', id: 9, at: [1, 2], symbol: 3, angle: 4 };
  const sightings = [...cubesOf('L', [300, 300], 0.4), cursorAt([500, 375], 7), marker];
  for (const name of ['a', 'ab', 'abc', 'abcd']) {
    const frame = { fseq: -1, tableMm: [1000, 750], sightings, source: name };
    expect(packFrame(frame)).toEqual(encodeFrame(frame));
  }
});
