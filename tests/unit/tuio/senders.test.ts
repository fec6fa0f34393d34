import { expect, test } from 'vitest';
import { createOutbox } from '../../../shared/protocol/outbox.ts';
import { MAX_CONTACTS, MAX_PACKET_BYTES, MAX_STREAMS } from '../../../shared/tuio/limits.ts';
import { packBundle } from '../../support/osc.ts';
import { createRig, cubesOf, cursorAt, ORIGIN } from '../../support/tracking.ts';

const CURSOR = '/tuio/2Dcur';
const alive = (ids) => [CURSOR, `s${'i'.repeat(ids.length)}`, 'alive', ...ids];
const set = (id, x = 0.5, y = 0.5) => [CURSOR, 'sifffff', 'set', id, x, y, 0, 0, 0];
const frame = (n, ids, ...sets) => packBundle([alive(ids), ...sets, [CURSOR, 'si', 'fseq', n]]);
const from = (port) => ({ ...ORIGIN, peer: `127.0.0.1:${port}` });

test('ten thousand ids that are each set twice go down and up once, and none is left', () => {
  const { pipeline, story, all } = createRig();
  for (let id = 0; id < 10_000; id++) {
    pipeline.receive(frame(2 * id + 1, [id], set(id), set(id)), ORIGIN, 1000 * id);
    pipeline.receive(frame(2 * id + 2, []), ORIGIN, 1000 * id + 100);
  }
  pipeline.advance(Infinity);
  expect(story()).toEqual(Array(10_000).fill(['touch down', 'touch up']).flat());
  expect(all('touch')).toEqual([]);
});

test('a listener that throws does not leave a contact stuck', () => {
  const { pipeline, changes, all } = createRig();
  changes.push = () => {
    delete changes.push;
    throw new Error('a broken listener');
  };
  expect(() => pipeline.receive(frame(1, [5], set(5)), ORIGIN, 0)).toThrow('a broken listener');
  pipeline.receive(frame(2, []), ORIGIN, 100);
  pipeline.advance(Infinity);
  expect(changes.map(({ phase }) => phase)).toEqual(['up']);
  expect(all('touch')).toEqual([]);
});

test('a closed connection cancels its touch, and the same id afterwards is a new one', () => {
  const { pipeline, story } = createRig();
  pipeline.receive(frame(1, [1], set(1)), ORIGIN, 0);
  pipeline.disconnect(ORIGIN, 100);
  pipeline.receive(frame(2, [1], set(1, 0.52)), ORIGIN, 200);
  pipeline.receive(frame(3, []), ORIGIN, 300);
  pipeline.advance(Infinity);
  expect(story()).toEqual(['touch down', 'touch cancel', 'touch down', 'touch up']);
});

test.each([
  [{}, ['touch down', 'touch cancel', 'touch down']],
  [{ silenceMs: 60_000 }, ['touch down']],
])('with %j, ten seconds of silence about a resting finger give %j', (settings, expected) => {
  const { pipeline, story } = createRig(settings);
  pipeline.receive(frame(1, [1], set(1)), ORIGIN, 0);
  pipeline.receive(frame(2, [1], set(1, 0.505)), ORIGIN, 10_000);
  expect(story()).toEqual(expected);
});

test('an id whose set comes a second late is nowhere until then', () => {
  const { pipeline, changes } = createRig();
  for (let n = 1; n < 60; n++) pipeline.receive(frame(n, [7]), ORIGIN, 16 * n);
  pipeline.receive(frame(60, [7], set(7, 0.25)), ORIGIN, 1000);
  expect(changes.map(({ t, contact }) => [t, contact.at])).toEqual([[1000, [250, 375]]]);
});

test.each([80, 50_000])('a tracker that restarts from frame %i on a new port is heard at once', (n) => {
  const { pipeline, story, all } = createRig();
  pipeline.receive(frame(n, [0], set(0, 0.25)), from(1), 0);
  pipeline.receive(frame(1, [0], set(0, 0.75)), from(2), 2000);
  expect(story()).toEqual(['touch down', 'touch cancel', 'touch down']);
  expect(all('touch')[0].at).toEqual([750, 375]);
});

test('a frame or a packet past its limit is shed with a message, and changes nothing', () => {
  const { pipeline, story } = createRig();
  pipeline.receive(frame(1, [1], set(1)), ORIGIN, 0);
  pipeline.receive(frame(2, [...Array(MAX_CONTACTS + 1).keys()], set(2, 0.1)), ORIGIN, 16);
  pipeline.receive(new Uint8Array(MAX_PACKET_BYTES + 1).fill(35), ORIGIN, 32);
  pipeline.advance(100);
  expect(story()).toEqual(['touch down']);
  expect(pipeline.report()).toMatchObject({ overloaded: true, damagedDatagrams: 1 });
  pipeline.advance(60_000);
  expect(pipeline.report().overloaded).toBe(false);
});

test('a crowd of senders past the limit does not push out the tracker', () => {
  const { pipeline, story } = createRig();
  pipeline.receive(frame(1, [1], set(1)), ORIGIN, 0);
  for (let port = 1; port <= 3 * MAX_STREAMS; port++) pipeline.receive(frame(1, []), from(port), 1);
  pipeline.receive(frame(2, [1], set(1, 0.51)), ORIGIN, 16);
  expect(story()).toEqual(['touch down']);
  expect(pipeline.report().overloaded).toBe(true);
});

test('a reader that stalls for a second of 200 frames gets the newest places at once, and every down and up', () => {
  const rig = createRig();
  const sent = [];
  const outbox = createOutbox((text) => sent.push(JSON.parse(text).changes), expect.unreachable);
  for (let n = 0; n < 200; n++) {
    const tokens = [...'IOTSZJLTSZ'].flatMap((shape, i) =>
      cubesOf(shape, [110 + 230 * (i % 3) + n, 90 + 180 * Math.floor(i / 3)], 0, 4 * i),
    );
    rig.show(n > 50 && n < 60 ? [...tokens, cursorAt([900, 700], 99)] : tokens);
    outbox.post({ gameKey: '', snapshotJson: 'null', eventsJson: [], changes: rig.changes.splice(0) });
  }
  outbox.ack();
  const backlog = sent.at(-1);
  expect(backlog.filter(({ contact }) => contact.kind === 'touch').map(({ phase }) => phase)).toEqual(['down', 'up']);
  const moves = backlog.filter(({ phase }) => phase === 'move').map(({ contact }) => contact);
  expect(new Set(moves)).toEqual(new Set(rig.all('token')));
  expect(moves).toHaveLength(10);
});
