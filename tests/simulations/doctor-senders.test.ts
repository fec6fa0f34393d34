// The doctor against every mix of scene, sender and network: silent on the healthy ones, and not blinded on the sick.
import { describe, expect, test } from 'vitest';
import { between, chance, createRandom, gaussian, shuffled } from '../../shared/random.ts';
import { SHAPES } from '../../shared/shapes.ts';
import { examined, namesOf } from '../support/doctor.ts';
import { packFrame } from '../support/osc.ts';
import { cubesOf, cursorAt, FRAME_MS, ORIGIN } from '../support/tracking.ts';

const SEEDS = [1];
const FRAMES = 200;
const seven = SHAPES.flatMap((shape, i) => cubesOf(shape, [125 + 250 * (i % 4), i < 4 ? 190 : 560], i, 4 * i));
const circling = (n) => cubesOf('L', [750 + 60 * Math.cos(n / 12), 550 + 60 * Math.sin(n / 12)], 0, 50);
const taps = (random, contact) => {
  const [down, every] = [Math.round(between(random, 3, 6)), Math.round(between(random, 13, 16))];
  return (n) => (n % every < down ? [contact(Math.floor(n / every))] : []);
};

/** Each makes, from a random generator, the function that gives what frame `n` shows. */
const SCENES = {
  'a token that circles beside two at rest': () => (n) => [...seven.slice(0, 8), ...circling(n)],
  'a token that stops and starts': (random) => {
    let step = 0;
    let isMoving = true;
    return () => {
      if (chance(random, 0.15)) isMoving = !isMoving;
      return circling(isMoving ? ++step : step);
    };
  },
  'ten fingers that take turns to hop': () => (n) =>
    Array.from({ length: 10 }, (_, i) => {
      const hops = Math.floor((n + 4 * i) / 40);
      return cursorAt([80 + 90 * i, 100 + 120 * (hops % 5)], 100 * hops + i);
    }),
  'quick taps of a finger on one spot': (random) => taps(random, (id) => cursorAt([400, 300], id)),
  'quick taps of a thumb on one spot': (random) =>
    taps(random, (id) => ({ profile: '2Dblb', id, at: [400, 300], sizeMm: [22, 26] })),
  'an empty table': () => () => [],
};

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
/** Each gives a frame's `{ fseq, sightings }`, or null to send nothing. */
const SENDERS = {
  steady: (n, sightings) => ({ fseq: n, sightings }),
  'steady, with noise': (n, sightings, { random }) => ({
    fseq: n,
    sightings: sightings.map((one) => ({ ...one, at: one.at.map((mm) => mm + 0.4 * gaussian(random)) })),
  }),
  'steady, with no counter': (_, sightings) => ({ fseq: -1, sightings }),
  'steady, counting in threes': (n, sightings) => ({ fseq: 3 * n, sightings }),
  'changes only, counting what it sends': (_, sightings, { before, sent }) =>
    isSame(sightings, before) ? null : { fseq: sent + 1, sightings },
  'changes only, counting every frame': (n, sightings, { before }) =>
    isSame(sightings, before) ? null : { fseq: n, sightings },
};

/** Each gives when a frame arrives that was sent at `tMs`. */
const NETWORKS = {
  prompt: (tMs) => tMs,
  batched: (tMs) => 50 * Math.ceil(tMs / 50),
  'now and then late': (tMs, random) => tMs + (chance(random, 0.05) ? between(random, 10, 60) : 0),
  'on a coarse timer': (tMs) => 15.625 * Math.ceil(tMs / 15.625),
};

function recorded(scene, { send = SENDERS.steady, seed = 1, frames = FRAMES } = {}) {
  const random = createRandom(seed);
  const show = scene(random);
  const datagrams = [];
  let before = null;
  for (let n = 1; n <= frames; n++) {
    const sightings = show(n);
    const frame = send(n, sightings, { random, before, sent: datagrams.length });
    before = sightings;
    if (!frame) continue;
    datagrams.push({ t: n * FRAME_MS, port: ORIGIN.port, bytes: packFrame({ ...frame, tableMm: [1000, 750] }) });
  }
  return datagrams;
}

/** The datagrams as they arrive, none overtaking another. */
function delivered(datagrams, arrive, seed) {
  const random = createRandom(seed);
  let t = 0;
  return datagrams.map((datagram) => {
    t = Math.max(t, arrive(datagram.t, random));
    return { ...datagram, t };
  });
}

/** That no token or nothing at all shows is true of some scenes, and no alarm. */
const alarmsOf = (datagrams) =>
  namesOf(examined(datagrams)()).filter((name) => name !== 'hint blobs-off' && name !== 'hint empty');

function expectOnAnyNetwork(record, alarms) {
  for (const seed of SEEDS) {
    const datagrams = record(seed);
    for (const [network, arrive] of Object.entries(NETWORKS)) {
      expect(alarmsOf(delivered(datagrams, arrive, seed)), `${network}, seed ${seed}`).toEqual(alarms);
    }
  }
}

describe.each(Object.keys(SENDERS))('a healthy sender: %s', (sender) => {
  // One that reports only changes sends nothing over an empty table, which is silence.
  const scenes = Object.keys(SCENES).filter((scene) => sender.startsWith('steady') || scene !== 'an empty table');
  test.each(scenes)('%s raises no alarm', (scene) => {
    expectOnAnyNetwork((seed) => recorded(SCENES[scene], { send: SENDERS[sender], seed }), []);
  });
});

test.each([10, 20])('a limit of %i blobs is found', (cap) => {
  const capped = (random) => () => [...seven.slice(0, cap - 2), ...shuffled(random, seven.slice(cap - 2)).slice(0, 2)];
  expectOnAnyNetwork((seed) => recorded(capped, { seed, frames: 60 }), ['fault blob-cap']);
});

test.each([
  ['steady, with noise', () => () => seven.slice(0, 4)],
  ['steady, counting in threes', () => circling],
  ['changes only, counting every frame', SCENES['a token that stops and starts']],
])('the loss of a fifth of the datagrams is found, from a sender that is %s', (sender, scene) => {
  const lossy = (seed) => {
    const random = createRandom(seed + 100);
    return recorded(scene, { send: SENDERS[sender], seed, frames: 400 }).filter(() => !chance(random, 0.2));
  };
  expectOnAnyNetwork(lossy, ['hint dropouts']);
});

test('images that the camera drops are dropouts, though no number is missing', () => {
  const send = (n, sightings, { sent }) => (n % 8 === 0 ? null : { fseq: sent + 1, sightings });
  expect(alarmsOf(recorded(() => (n) => (n < 30 ? [] : circling(n)), { send }))).toEqual(['hint dropouts']);
});

test('the frames between heartbeats are no dropouts', () => {
  const send = (n, sightings) => (n < 30 || n % 60 === 0 ? { fseq: n, sightings } : null);
  expect(alarmsOf(recorded(() => (n) => circling(Math.min(n, 29)), { send, frames: 3000 }))).toEqual([]);
});

test('a finger that rests for long is no fault, and on a touch screen not even a hint', () => {
  const resting = () => (n) => [cursorAt([100, 100], 1), cursorAt([400 + n, 500], 2)];
  expect(alarmsOf(recorded(resting, { frames: 400 }))).toEqual([]);
  expect(alarmsOf(recorded(() => () => [cursorAt([100, 100], 1)], { frames: 400 }))).toEqual(['hint stuck']);
});

test('positions in pixels are named alone, however many fingers come', () => {
  const inPixels = () => (n) => [cursorAt([1000 * (600 + n), 750 * 540], n >> 2)];
  expect(namesOf(examined(recorded(inPixels))())).toEqual(['fault pixels']);
});
