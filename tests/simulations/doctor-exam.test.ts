import { describe, expect, test } from 'vitest';
import { createExam, diagnose, examine } from '../../shared/doctor/exam.ts';
import { explain } from '../../shared/doctor/words.ts';
import { between, chance, createRandom, gaussian, shuffled } from '../../shared/random.ts';
import { SHAPES } from '../../shared/shapes.ts';
import { DEFAULT_PROFILE } from '../../shared/tracking/profile.ts';
import { DIALECTS } from '../support/dialects.ts';
import { examined, faultsOf, namesOf, streamOf } from '../support/doctor.ts';
import { packBundle, packFrame } from '../support/osc.ts';
import { film } from '../support/simulator/camera.ts';
import { resting } from '../support/simulator/scenes.ts';
import { TRIALS } from '../support/simulator/trials.ts';
import { CAPTURES, createRig, cubeAt, cubesOf, cursorAt, datagramsOf } from '../support/tracking.ts';

const { tableMm } = DEFAULT_PROFILE;
const frameOf = (fseq, sightings) => packFrame({ fseq, tableMm, sightings });
const ccv = DIALECTS['CCV 1.5 blobs in degrees and pixels'];
const reacTIVision = DIALECTS['reacTIVision 1.6, split'];
const token = cubesOf('L', [300, 300], 0.4);
const seven = SHAPES.flatMap((shape, i) => cubesOf(shape, [125 + 250 * (i % 4), i < 4 ? 190 : 560], i, 4 * i));
const emptyFrame = (profile, fseq) =>
  packBundle([
    [`/tuio/${profile}`, 's', 'alive'],
    [`/tuio/${profile}`, 'si', 'fseq', fseq],
  ]);
const filmed = (scene, seed, camera, settings = {}) => {
  const [random, table] = [createRandom(seed), { ...DEFAULT_PROFILE, ...settings }];
  return film(random, scene(random, table), table, camera).datagrams;
};

/** The findings' names. Each must also have words in both languages. */
function found(datagrams, settings = {}, more = {}) {
  const diagnosis = examined(datagrams, settings)(more);
  for (const finding of diagnosis.findings) {
    const [en, de] = [explain(finding, 'en'), explain(finding, 'de')];
    for (const part of ['problem', 'cure']) expect(de[part]).not.toBe(en[part]);
  }
  return namesOf(diagnosis);
}

describe('a healthy table', () => {
  test.each([...CAPTURES, 'fiducials'])('the capture %s has no fault', (name) => {
    const diagnosis = examined(datagramsOf(name))();
    expect(faultsOf(diagnosis)).toEqual([]);
    expect(diagnosis.lights).toBe(name === 'alternating' ? 'alternating' : 'steady');
  });

  test.each(Object.keys(TRIALS))('the simulated scene "%s" has no fault', (name) => {
    const [scene, camera, settings] = TRIALS[name];
    for (const seed of [11, 12]) {
      expect(faultsOf(examined(filmed(scene, seed, camera, settings), settings)())).toEqual([]);
    }
  });

  test.each(Object.keys(DIALECTS))('seven tokens that lie still for 6 s show nothing in %s', (name) => {
    const diagnosis = examined(streamOf(180, (n) => DIALECTS[name](n, seven), 1000 / 30))();
    expect(diagnosis).toMatchObject({ lights: 'steady', findings: [] });
    expect(diagnosis.senders[0].rateHz).toBeCloseTo(30, 0);
  });

  test('an empty table is a hint, whoever reports it', () => {
    expect(found(streamOf(120, (n) => ccv(n, [])))).toEqual(['hint empty']);
    expect(found(streamOf(120, (n) => frameOf(n, [])))).toEqual(['hint empty']);
    expect(found(datagramsOf('rest'), {}, { tMs: 60_000, windowMs: 3000 })).toEqual(['hint empty']);
  });
});

test('rate, jitter and dropouts are those of the stream', () => {
  const random = createRandom(1);
  const datagrams = streamOf(1000, (n) => frameOf(n, token), 20)
    .filter((_, i) => i % 10 !== 5)
    .map((datagram) => ({ ...datagram, t: datagram.t + Math.SQRT1_2 * gaussian(random) }));
  const diagnosis = examined(datagrams)();
  expect(diagnosis.senders).toMatchObject([{ port: 3333, kinds: ['blob'], rateHz: 50, dropoutPercent: 10 }]);
  expect(Math.abs(diagnosis.senders[0].jitterMs - 1)).toBeLessThan(0.15);
  expect(namesOf(diagnosis)).toEqual(['hint dropouts']);
  expect(found(streamOf(60, (n) => frameOf(n, token), 100))).toEqual(['hint slow']);
});

describe('the lights are told within a second', () => {
  const lens = ([x, y]) => [900 - 0.7 * x, 100 + 0.7 * y];
  const lying = (kind, shape) => () => [
    { kind, shape, fromMs: 0, toMs: 1000, poseAt: () => ({ at: [400, 300], angle: 1 }) },
  ];
  test.each(['steady', 'alternating'])('%s, on a mirrored table of the wrong size', (lights) => {
    for (const scene of [lying('finger'), lying('token', 'I')]) {
      for (const profile of ['steady', 'alternating']) {
        for (const seed of [1, 2, 3, 4, 5]) {
          const datagrams = filmed(scene, seed, { lights, lens, fingerLoss: 0.1 }).filter(({ t }) => t <= 1000);
          expect(examined(datagrams, { lights: profile })().lights).toBe(lights);
        }
      }
    }
  });

  test('a reflection of both lights does not hide that they alternate', () => {
    const blobs = (n) => [cursorAt([50, 50], 1), ...(n % 2 ? [cursorAt([500, 400], n + 1)] : [])];
    expect(examined(streamOf(60, (n) => frameOf(n, blobs(n))))().lights).toBe('alternating');
  });
});

describe('faults', () => {
  test('silence names each tracker on a line of its own', () => {
    expect(found([])).toEqual(['fault silence']);
    for (const language of ['en', 'de']) {
      const { cure } = explain({ kind: 'silence', severity: 'fault' }, language);
      expect(cure).toMatch(/^reacTIVision 1.6: .+\nCCV: .+\nlibTISCH: /m);
    }
  });

  test.each([
    { kind: 'port-taken', port: 3333 },
    { kind: 'not-this-computer', address: 'udp://table:3333' },
    { kind: 'unreachable', address: 'tcp://127.0.0.1:3000' },
    { kind: 'not-tuio', address: 'tcp://127.0.0.1:3000' },
  ])('$kind explains the silence', (notice) => {
    expect(found([], {}, { notices: [notice] })).toEqual([`fault ${notice.kind}`]);
  });

  test('blobs switched off: only a greeting, only empty marker frames, or tokens as cursors', () => {
    const greeting = streamOf(1, () => ['2Dcur', '2Dobj', '2Dblb'].map((profile) => emptyFrame(profile, -1)));
    expect(found(greeting)).toEqual(['fault blobs-off']);
    expect(found(streamOf(120, (n) => emptyFrame('2Dobj', n)))).toEqual(['fault blobs-off']);
    const cursors = token.map(({ at, id }) => cursorAt(at, id));
    expect(found(streamOf(120, (n) => frameOf(n, cursors)))).toEqual(['fault no-sizes']);
  });

  test.each([
    ['sick-blob-filter', 'fault blob-filter'],
    ['sick-alternating', 'fault blinded'],
  ])('%s shows in any second and a half of its capture', (name, finding) => {
    const datagrams = datagramsOf(name);
    expect(found(datagrams)).toEqual([finding]);
    for (const fromMs of [1000, 2000, 4500]) {
      expect(found(datagrams.filter(({ t }) => t >= fromMs && t < fromMs + 1500))).toEqual([finding]);
    }
  });

  test('a blinded tracker needs neither a greeting nor a pause', () => {
    expect(found(streamOf(90, (n) => reacTIVision(n, [])))).toEqual(['fault blinded']);
  });

  test.each([12, 20])('a cap of %i blobs', (cap) => {
    const random = createRandom(cap);
    const bySize = () => [...seven.slice(0, cap - 3), ...shuffled(random, seven.slice(cap - 3)).slice(0, 3)];
    expect(examined(streamOf(120, (n) => ccv(n, bySize())))().findings).toEqual([
      { kind: 'blob-cap', severity: 'fault', count: cap },
    ]);
  });

  test('five tokens may be a cap, but are no fault', () => {
    expect(found(streamOf(120, (n) => ccv(n, seven.slice(0, 20))))).toEqual(['hint blob-cap']);
  });

  test('a stuck blob, until it is masked or goes', () => {
    const stuck = { ...cubeAt([800, 600], 99), angle: Number.NaN };
    const datagrams = streamOf(600, (n) => frameOf(n, n <= 420 ? [...token, stuck] : token));
    expect(found(datagrams.slice(0, 420))).toEqual(['fault stuck']);
    expect(found(datagrams.slice(0, 420), { masks: [{ at: [0.8, 0.8], radius: 0.02 }] })).toEqual([]);
    expect(found(datagrams)).toEqual([]);
  });

  test.each([1, 2, 3])('heavy flicker, seed %i', (seed) => {
    expect(found(filmed(resting, seed, { cubeLoss: 0.6 }))).toEqual(['fault flicker']);
    const random = createRandom(seed);
    const half = () => token.filter(() => chance(random, 0.5));
    expect(found(streamOf(180, (n) => ccv(n, half())))).toEqual(['fault flicker']);
  });

  test('sunlight, which is forgotten once it has left the window', () => {
    const random = createRandom(4);
    const swarm = (n) =>
      Array.from({ length: 30 }, (_, i) => cubeAt([between(random, 0, 1000), between(random, 0, 80)], 100 * n + i));
    const datagrams = streamOf(360, (n) => frameOf(n, n <= 120 ? [...token, ...swarm(n)] : token));
    expect(found(datagrams)).toEqual(['fault sunlight']);
    expect(found(datagrams, {}, { windowMs: 3000 })).toEqual([]);
  });

  test('a profile with the wrong lights', () => {
    expect(found(datagramsOf('rest'), { lights: 'alternating' })).toEqual(['fault wrong-lights']);
    expect(found(datagramsOf('alternating'))).toEqual(['hint wrong-lights']);
    expect(found(datagramsOf('alternating'), { lights: 'alternating' })).toEqual([]);
  });

  test('an unknown profile is a fault unless something else is read', () => {
    expect(found(streamOf(60, (n) => emptyFrame('25Dcur', n)))).toEqual(['fault unknown-profile']);
    expect(found(streamOf(60, (n) => [emptyFrame('25Dcur', n), frameOf(n, token)]))).toEqual(['hint unknown-profile']);
  });

  test('damage is a fault when it is frequent, and a window forgets it', () => {
    const damaged = (every) => streamOf(120, (n) => [frameOf(n, token), ...(n % every ? [] : [Uint8Array.of(1, 2)])]);
    expect(found(damaged(100))).toEqual(['hint damaged']);
    expect(found(damaged(2))).toEqual(['fault damaged']);
    const diagnosisAt = examined(damaged(2));
    expect(faultsOf(diagnosisAt({ windowMs: 3000 }))).toEqual(['damaged']);
    expect(faultsOf(diagnosisAt({ windowMs: 3000, tMs: 6000 }))).toEqual([]);
  });
});

test('an exam stops growing', () => {
  const { pipeline, show } = createRig();
  const exam = createExam(0);
  pipeline.watch((frame) => examine(exam, frame));
  const sizeAt = (tMs) => {
    show(token, 2100);
    diagnose(exam, { report: pipeline.report(), notices: [], profile: DEFAULT_PROFILE, tMs });
    return JSON.stringify([...exam.histories.values(), exam.counters]).length;
  };
  expect(sizeAt(35_000) * 1.1).toBeGreaterThan(sizeAt(70_000));
});
