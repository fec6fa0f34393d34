import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Matrix3 } from 'three/src/math/Matrix3.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { expect, test } from 'vitest';
import { dataFiles } from '../../../electron/host/storage/storage.ts';
import { TICK_MS } from '../../../shared/game-kit/game.ts';
import { game } from '../../../shared/games/arena/rules.ts';
import { gameOf } from '../../../shared/games/list.ts';
import { feed, startSession, step } from '../../../shared/match/session.ts';
import { DEFAULT_ROOM, fromRoom, poseInputOf, solveRoom } from '../../../shared/room/calibration.ts';
import { playerGear, updateGear } from '../../../shared/room/gear.ts';
import { partSchema } from '../../../shared/study/records.ts';
import { DEFAULT_PROFILE, tableOf } from '../../../shared/tracking/profile.ts';
import { readDatagram } from '../../../shared/tuio/datagram.ts';
import { encodeBundle } from '../../../shared/tuio/encode.ts';
import { fromAngles, fromAxisAngle, toAngles } from '../../../shared/tuio/rotation.ts';
import { ROOT } from '../../support/cli.ts';
import { examined, namesOf, streamOf } from '../../support/doctor.ts';

const QUARTER = Math.PI / 2;
const near = (value) => (Array.isArray(value) ? value.map(near) : expect.closeTo(value, 2));
const read = (messages) => readDatagram(encodeBundle(messages), [1024, 768]);

const object = (id, symbol, pose) => [
  '/tuio/3Dobj',
  `sii${'f'.repeat(14)}`,
  'set',
  id,
  symbol,
  ...pose,
  ...Array(8).fill(0),
];
const tuio1 = (fseq, alive, ...sets) => [
  ['/tuio/3Dobj', `s${'i'.repeat(alive.length)}`, 'alive', ...alive],
  ...sets,
  ['/tuio/3Dobj', 'si', 'fseq', fseq],
];
const HEAD = object(1, 21, [0.75, 0.5, 0.5, 0, 0, QUARTER]);
const WAND = object(2, 22, [0.5, 0.25, 0.25, 0, 0, 0]);
const TRIGGER = object(3, 23, [0, 0, 0, 0, 0, 0]);

function listen() {
  const gear = new Map();
  return (messages, tMs) => {
    const { bodies, unknownAddresses } = read(messages);
    expect(unknownAddresses).toEqual([]);
    const [seat] = updateGear(gear, bodies, { port: 3333, peer: '127.0.0.1:5000' }, tMs);
    return seat === undefined ? undefined : poseInputOf(DEFAULT_ROOM, seat, playerGear(gear, seat, tMs));
  };
}

test('both TUIO versions give the same poses', () => {
  const tuio2 = [
    ['/tuio2/frm', 'iiis', 1, 0, 0, 'room'],
    ['/tuio2/t3d', 'iiifffffff', 1, 0, 21, 0.75, 0.5, 0.5, QUARTER, 0, 0, 1],
    ['/tuio2/t3d', 'iiifffffff', 2, 0, 22, 0.5, 0.25, 0.25, 0, 0, 0, 0],
    ['/tuio2/ctl', 'if', 2, 1],
    ['/tuio2/alv', 'ii', 1, 2],
  ];
  for (const messages of [tuio1(1, [1, 2, 3], HEAD, WAND, TRIGGER), tuio2])
    expect(listen()(messages, 0)).toMatchObject({
      seat: 1,
      head: { at: near([1.5, 1.5, 0]), yaw: near(0), pitch: near(0), roll: near(0) },
      wand: { at: near([0, 0.75, -1.05]), yaw: near(-QUARTER) },
      trigger: true,
    });
});

test('the trigger lets go when it leaves or the wand falls silent, and late or broken poses count for nothing', () => {
  const hear = listen();
  expect(hear(tuio1(5, [1, 2, 3], HEAD, WAND, TRIGGER), 0).trigger).toBe(true);
  expect(hear(tuio1(6, [1, 2]), 10).trigger).toBe(false);
  expect(hear(tuio1(4, [1, 2, 3], HEAD, WAND, TRIGGER), 20)).toBeUndefined();
  expect(hear(tuio1(7, [1, 2], object(1, 21, [Number.NaN, 0, 0, 0, 0, 0])), 30)).toBeUndefined();
  expect(hear(tuio1(8, [1, 2, 3], HEAD, TRIGGER), 400).trigger).toBe(false);
  expect(read(tuio1(9, [1], ['/tuio/3Dobj', 'siif', 'set', 1, 21, 0.5]))).toMatchObject({
    flaw: { kind: 'few-values' },
  });
});

test("the doctor finds no fault with a room's tracker, until it has stopped", () => {
  const tuio2 = (fseq) => [
    ['/tuio2/frm', 'iiis', fseq, 0, 0, 'room'],
    ['/tuio2/t3d', 'iiifffffff', 1, 0, 21, 0.75, 0.5, 0.5, QUARTER, 0, 0, 1],
    ['/tuio2/alv', 'i', 1],
  ];
  for (const messagesOf of [(fseq) => tuio1(fseq, [1, 2], HEAD, WAND), tuio2]) {
    const diagnosis = examined(streamOf(90, (fseq) => encodeBundle(messagesOf(fseq)), 11));
    expect(namesOf(diagnosis())).toEqual(['hint room']);
    expect(namesOf(diagnosis({ windowMs: 3000, tMs: 9000 }))).toEqual(['fault silence']);
  }
});

test('angles survive a quarter turn about y', () => {
  const turn = fromAngles([0.3, QUARTER, 1.1]);
  expect(fromAngles(toAngles(turn)).elements).toEqual(near(turn.elements));
});

const product = (...matrices) => matrices.reduce((left, right) => left.multiply(right), new Matrix3());
const TRACKERS = {
  'millimetres, z up': { axes: new Matrix3(1, 0, 0, 0, 0, -1, 0, 1, 0), scales: [1000, 1000, 1000] },
  'left-handed, a scale for each axis': {
    axes: new Matrix3(0, 0, 1, 0, -1, 0, -1, 0, 0),
    scales: [1 / 8, 1 / 3, 1 / 5],
  },
  'inches, askew': { axes: fromAngles([0.4, 2, 1]), scales: [39.37, 39.37, 39.37] },
};

test.each(Object.keys(TRACKERS))('five stances calibrate a tracker in %s', (name) => {
  const { axes, scales } = TRACKERS[name];
  const place = (at) => [...new Vector3(...at).applyMatrix3(axes)].map((value, axis) => value * scales[axis] + 0.4);
  const mounts = { head: fromAngles([1, 2, 3]), wand: fromAngles([0, QUARTER, 0]) };
  const see = (device, at, turn = new Matrix3()) => ({
    at: place(at),
    turn: product(axes, turn, axes.clone().invert(), mounts[device]),
  });
  const stances = {
    middle: place([0, 0, 0]),
    metreAhead: place([0, 0, -1]),
    metreRight: place([1, 0, 0]),
    corner: place([-2.5, 0, 2]),
    standing: { head: see('head', [0, 1.7, 0.3]), wand: see('wand', [0.05, 1, 0.04]) },
  };
  const room = solveRoom(stances);
  // The head is raised and then turned to the right. The wand leans to the right.
  const head = see('head', [1, 1.2, -2], product(fromAxisAngle([0, 1, 0], -QUARTER), fromAxisAngle([1, 0, 0], 0.5)));
  const wand = see('wand', [-1, 0.9, 1], fromAxisAngle([0, 0, 1], -0.3));
  const input = poseInputOf(room, 0, { head, wand, trigger: false });
  expect(input).toMatchObject({
    head: { at: near([1, 1.2, -2]), yaw: near(0), pitch: near(0.5), roll: near(0) },
    wand: { at: near([-1, 0.9, 1]), yaw: near(-QUARTER), pitch: near(0), roll: near(0.3) },
    half: [2.5, 2],
  });
  expect(fromRoom(room, 'head', input.head).turn.elements).toEqual(near(head.turn.elements));
  expect(() => solveRoom({ ...stances, metreRight: stances.metreAhead })).toThrow(/right angle/);
  expect(() => solveRoom({ ...stances, corner: stances.middle })).toThrow(/play area/);
});

test('version 1 of a calibration opens whole', async () => {
  const folder = join(ROOT, 'tests/fixtures/stored/1');
  expect(await dataFiles(folder).room.read()).toEqual(JSON.parse(readFileSync(join(folder, 'room.json'), 'utf8')));
});

test('version 1 of a calibration gives the poses that it gave when it was stored', async () => {
  const room = await dataFiles(join(ROOT, 'tests/fixtures/stored/1')).room.read();
  const head = { at: [300, 700, -1500], turn: fromAngles([0.3, -0.4, 2]) };
  const wand = { at: [-800, 100, -1100], turn: fromAxisAngle([1, 2, 3], 0.7) };
  expect(poseInputOf(room, 0, { head, wand, trigger: false })).toMatchObject({
    head: { at: [0.74, 1.515, -0.18], yaw: 0.429, pitch: -0.4, roll: 0.3 },
    wand: { at: [0.14, 1.115, 0.92], yaw: -2.616, pitch: 0.276, roll: -0.311 },
  });
});

const setup = { mode: 'arena', seed: 1, table: tableOf(DEFAULT_PROFILE), seats: ['person', 'person'], options: {} };
const poseAt = (height, trigger = false) => ({
  phase: 'pose',
  seat: 0,
  head: { at: [0, height, 1.5], yaw: 0, pitch: 0, roll: 0 },
  wand: { at: [0.2, height - 0.5, 1.5], yaw: 0, pitch: 0, roll: 0 },
  trigger,
  half: [3, 2],
});

/** The head goes from height to height, each in its time. */
function jumpsIn(first, ...moves) {
  const session = startSession(game, setup);
  let from = first;
  for (const [to, ms] of [[first, 1000], ...moves]) {
    for (let t = 0; t < ms; t += TICK_MS) {
      feed(session, poseAt(from + ((to - from) * t) / ms));
      step(session);
    }
    from = to;
  }
  return session.state.events.filter(({ type }) => type === 'jump').length;
}

test('a head that rises past its standing height jumps, and one that rises from a crouch does not', () => {
  expect(jumpsIn(1.7, [1.95, 200], [1.7, 200], [1.7, 1500], [1.95, 200])).toBe(2);
  expect(jumpsIn(1.1, [0.95, 250], [1.3, 250])).toBe(1);
  expect(jumpsIn(1.7, [0.9, 400], [0.9, 8000], [1.74, 250], [1.7, 200])).toBe(0);
  expect(jumpsIn(1, [1.7, 300], [1.7, 1000])).toBe(0);
  expect(jumpsIn(1, [1.7, 300], [1.7, 1000], [1.95, 200])).toBe(1);
});

test('poses that stop release the trigger, and the study log holds them', () => {
  const session = startSession(game, setup, new Map(), true);
  feed(session, poseAt(1.7, true));
  step(session);
  expect(session.state.players[0].controls.trigger).toBe(true);
  for (let tick = 0; tick < 20; tick++) step(session);
  expect(session.state.players[0].controls.trigger).toBe(false);
  expect(partSchema.parse({ index: 0, inputs: session.log, ticks: 21 }).inputs).toEqual([[0, poseAt(1.7, true)]]);
});

test('a pose from a play area of no size is ignored', () => {
  const state = game.start(setup);
  game.applyPose(state, { ...poseAt(1.7), half: [0, 0] });
  expect(state).toEqual(game.start(setup));
});

test("poses reach neither a bot's seat nor another game", async () => {
  const chess = await gameOf('optical-chess').load();
  for (const session of [
    startSession(game, { ...setup, seats: ['novice', 'person'] }, new Map(), true),
    startSession(chess.game, { ...setup, mode: 'optical-chess' }, new Map(), true),
  ]) {
    feed(session, poseAt(1.7));
    expect(session.log).toEqual([]);
  }
});
