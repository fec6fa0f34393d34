import { describe, expect, test } from 'vitest';
import { between, chance, createRandom, gaussian } from '../../../shared/random.ts';
import { packBundle, packFrame } from '../../support/osc.ts';
import { createRig, cubesOf, cursorAt, datagramsOf, FRAME_MS, ORIGIN } from '../../support/tracking.ts';

const frameOf = (fseq, sightings, part) => packFrame({ fseq, tableMm: [1000, 750], sightings }, part);
const finger = (n) => [cursorAt([100 + 2 * n, 300], 1)];
const token = (xMm) => cubesOf('L', [xMm, 300]);

describe('the frame period', () => {
  const inBatches = (tMs) => 50 * Math.ceil(tMs / 50);
  test.each([
    ['on time', (n, tMs) => [n, tMs]],
    ['in batches', (n, tMs) => [n, inBatches(tMs)]],
    ['in batches, with no counter', (_, tMs) => [-1, inBatches(tMs)]],
    ['with a counter that three profiles raise', (n, tMs) => [3 * n, tMs]],
    ['with a clock for a counter', (_, tMs) => [Math.round(tMs), tMs]],
    ['with a counter that wraps', (n, tMs) => [(2 ** 31 - 90 + n) | 0, tMs]],
    ['with a third of the frames lost', (n, tMs, random) => (chance(random, 0.33) ? null : [n, tMs])],
    ['with jitter', (n, tMs, random) => [n, tMs + between(random, 0, 7)]],
    ['with pauses that are not counted', (n, tMs) => [n, tMs + 400 * Math.floor(n / 10)]],
  ])('is learned from frames that come %s', (_, send) => {
    for (const periodMs of [8, FRAME_MS, 33, 50]) {
      const [{ pipeline }, random] = [createRig(), createRandom(7)];
      let learnedMs = 0;
      pipeline.watch((frame) => (learnedMs = frame.periodMs));
      for (let n = 1; n <= 100; n++) {
        const sent = send(n, n * periodMs, random);
        if (sent) pipeline.receive(frameOf(sent[0], finger(n)), ORIGIN, sent[1]);
      }
      expect(Math.abs(learnedMs / periodMs - 1)).toBeLessThan(0.08);
    }
  });
});

/** Plays scenes of `[frames, what frame i shows]`, in which null is silence. Says whether the tracker is then missed. */
function isMissedAfter(...scenes) {
  const { pipeline } = createRig();
  let n = 0;
  for (const [frames, show] of scenes) {
    for (let i = 0; i < frames; i++) {
      const shown = show(i, ++n);
      if (shown) pipeline.receive(Array.isArray(shown) ? frameOf(n, shown) : shown, ORIGIN, n * FRAME_MS);
    }
  }
  pipeline.advance(n * FRAME_MS + 3100);
  return pipeline.report().trackerGone;
}

const empty = (frames) => [frames, () => []];
const silent = (frames) => [frames, () => null];
const tap = [5, finger];
const dragged = [60, (i) => token(200 + 3 * i)];
const heartbeats = (shown) => [300, (i) => (i % 60 === 0 ? frameOf(-1, shown) : null)];

describe('a tracker that falls silent', () => {
  const random = createRandom(1);
  const trembling = () => token(300).map((cube) => ({ ...cube, at: cube.at.map((mm) => mm + 0.5 * gaussian(random)) }));

  test.each([0, 1, 5, 30, 89, 200])('is missed if it was steady, %i frames after a tap', (frames) => {
    expect(isMissedAfter(empty(30), tap, empty(frames))).toBe(true);
  });

  test.each([
    ['in the middle of a drag', [empty(30), dragged]],
    ['over a token that it kept repeating', [[10, () => token(300)]]],
    ['over a token that trembled', [[60, trembling]]],
    ['soon after a hiccup', [empty(30), silent(60), tap]],
    ['soon after an outage', [empty(30), silent(600), empty(30), tap]],
    ['after heartbeats over an empty table', [heartbeats([])]],
    ['after heartbeats over a token', [dragged, heartbeats(token(377))]],
  ])('is missed %s', (_, scenes) => expect(isMissedAfter(...scenes)).toBe(true));

  const greeting = [
    1,
    () =>
      packBundle([
        ['/tuio/2Dcur', 's', 'alive'],
        ['/tuio/2Dcur', 'si', 'fseq', -1],
      ]),
  ];
  test.each([
    ['over a token that has just come to rest', [dragged]],
    ['over a token that crept to rest', [[180, (i) => token(300 - 100 * 0.95 ** i)]]],
    ['over a token that settled for half a second', [dragged, [30, trembling]]],
    [
      'over a token, after a finger moved beside it',
      [
        [120, (i) => [...token(600), ...finger(i)]],
        [1, () => token(600)],
      ],
    ],
    ['over a finger of which it sent only the id', [tap, [120, (_, n) => frameOf(n, finger(4), [])]]],
    ['over an empty table, though it repeats tokens', [[60, () => token(300)], empty(3)]],
    [
      'after taps at an even pace',
      Array(6)
        .fill([tap, empty(1), silent(54)])
        .flat(),
    ],
    ['after a reflection, having been silent before', [tap, empty(1), silent(60), empty(120)]],
    ['after a reflection at its start', [greeting, empty(120)]],
  ])('is not missed %s', (_, scenes) => expect(isMissedAfter(...scenes)).toBe(false));

  test.each(['rest', 'hands', 'packed', 'drag'])('reacTIVision is missed only over tokens, in %s', (name) => {
    const datagrams = datagramsOf(name);
    for (const share of [0.5, 1]) {
      const { pipeline, all } = createRig();
      const played = datagrams.slice(0, share * datagrams.length);
      for (const { t, bytes } of played) pipeline.receive(bytes, ORIGIN, t);
      expect(share === 1 || all('token').length > 0).toBe(true);
      pipeline.advance(played.at(-1).t + 3100);
      expect(pipeline.report().trackerGone).toBe(share < 1);
    }
  });

  test('a steady sender that left long ago is not missed when a quiet one rests', () => {
    const { pipeline, show } = createRig();
    show([], 30);
    pipeline.receive(frameOf(1, token(300)), { ...ORIGIN, port: 3334 }, 60_000);
    pipeline.advance(120_000);
    expect(pipeline.report().trackerGone).toBe(false);
  });
});
