import { describe, expect, test } from 'vitest';
import { fitAlignment, TARGETS } from '../../../calibration/solvers/align.ts';
import { addToHeatMap, createHeatMap, heatsOf } from '../../../calibration/solvers/heat.ts';
import { measuredTable, pitchOfBar } from '../../../calibration/solvers/measure.ts';
import { findReflections, watchReflections } from '../../../calibration/solvers/reflections.ts';
import { heldFinger, heldToken, updateRests } from '../../../calibration/solvers/rests.ts';
import { addToSample, createSample, propose } from '../../../calibration/solvers/thresholds.ts';
import { distance, turnBetween } from '../../../shared/geometry.ts';
import { between, createRandom } from '../../../shared/random.ts';
import { cellCentres, SHAPES } from '../../../shared/shapes.ts';
import { toPicture, toSensor } from '../../../shared/tracking/alignment.ts';
import { DEFAULT_PROFILE, tableOf } from '../../../shared/tracking/profile.ts';
import { aimed, calibrateCrooked, crookedCamera, MOUNTINGS } from '../../support/crooked.ts';
import { packFrame } from '../../support/osc.ts';
import { createRig, cubeAt, cubesOf, cursorAt, ORIGIN } from '../../support/tracking.ts';

const TABLE_MM = [1000, 750];
const share = ([x, y]) => [x / TABLE_MM[0], y / TABLE_MM[1]];
const through = (camera, sighting) => ({
  ...sighting,
  at: camera(share(sighting.at)).map((seen, axis) => seen * TABLE_MM[axis]),
});

/** The raw frames that a scene makes. */
function watch(count, sceneAt) {
  const rig = createRig();
  const frames = [];
  rig.pipeline.watch((frame) => frames.push(frame));
  for (let frame = 0; frame < count; frame++) rig.show(sceneAt(frame));
  return frames;
}

describe.each(MOUNTINGS)('mounting %i, with keystone, barrel, touch noise and a stray touch', (mounting) => {
  test.each([1, 2, 3])('seed %i is within 3 mm and 1%, and every shape is right', (seed) => {
    const { camera, fit, stray, errorMm, sizeError } = calibrateCrooked(mounting, 8 * seed + mounting);
    expect(fit.strays).toEqual([stray]);
    expect(errorMm).toBeLessThanOrEqual(3);
    expect(sizeError).toBeLessThanOrEqual(0.01);
    const rig = createRig({ alignments: [fit.alignment] });
    const tokens = SHAPES.flatMap((shape, i) =>
      cubesOf(shape, [120 + 250 * (i % 4), i < 4 ? 110 : 640], seed + i, 4 * i),
    );
    rig.show(
      tokens.map((cube) => through(camera, cube)),
      6,
    );
    const inOrder = rig.all('token').sort((a, b) => a.at[0] + 3 * a.at[1] - b.at[0] - 3 * b.at[1]);
    expect(inOrder.map(({ shape }) => shape)).toEqual(SHAPES);
  });
});

const exactFit = (camera) =>
  fitAlignment(
    TARGETS.map((target) => ({ target, seen: camera(target) })),
    TABLE_MM,
  ).alignment;

test('an alignment can be undone', () => {
  const alignment = exactFit(crookedCamera(5));
  for (const target of TARGETS)
    expect(distance(toPicture(alignment, toSensor(alignment, target)), target)).toBeLessThan(1e-6);
});

test('the misses shown are those of points that were left out, so noise cannot hide in them', () => {
  const random = createRandom(1);
  const pairs = TARGETS.map((target) => ({ target, seen: aimed(random, target, TABLE_MM, 3) }));
  const { alignment, missesMm } = fitAlignment(pairs, TABLE_MM);
  const fitted = pairs.map(({ seen, target }) =>
    Math.hypot(...toPicture(alignment, seen).map((at, axis) => (at - target[axis]) * TABLE_MM[axis])),
  );
  expect(missesMm.every((miss, index) => miss > fitted[index])).toBe(true);
});

test('a mirrored camera turns markers back, and each sender has its own alignment', () => {
  const [mirrored, upsideDown] = [1, 3].map((mounting) => crookedCamera(mounting, 0, { keystone: 0, barrel: 0 }));
  const rig = createRig({
    alignments: [exactFit(mirrored), { ...exactFit(upsideDown), from: { port: 3334, source: 'tumtris' } }],
  });
  const angleFor = (angle) => {
    rig.show([through(mirrored, { profile: '2Dobj', id: 1, symbol: 0, at: [200, 200], angle })], 5);
    return rig.all('marker')[0].angle;
  };
  expect(turnBetween(angleFor(1), angleFor(1.5))).toBeCloseTo(-0.5);
  const sightings = [through(upsideDown, cursorAt([800, 100], 1))];
  rig.pipeline.receive(packFrame({ fseq: 1, tableMm: TABLE_MM, sightings }), { ...ORIGIN, port: 3334 }, 200);
  expect(distance(rig.all('touch')[0].at, [800, 100])).toBeLessThan(0.5);
});

test('only an I has a pitch', () => {
  const pitches = SHAPES.map((shape) => pitchOfBar(cellCentres(shape, { at: [0, 0], angle: 1 }, 40)));
  expect(pitches).toEqual([expect.closeTo(40), ...Array(6).fill(null)]);
  expect(measuredTable([1000, 750], [40], 50)).toEqual([1250, 938]);
});

test('a reflection that flickers is masked, and a hand that passes is not', () => {
  const frames = watch(150, (n) => [
    ...(n % 9 < 2 ? [cursorAt([500, 80], n)] : []),
    ...(n < 40 ? [cursorAt([100 + 4 * n, 400], 999)] : []),
  ]);
  const masks = findReflections(frames, 2500).reflections;
  expect(masks).toHaveLength(1);
  const rig = createRig({ masks });
  rig.show([cursorAt([500, 80], 1), cursorAt([530, 80], 2)], 3);
  expect(rig.all('touch').map(({ at }) => Math.round(at[0]))).toEqual([530]);
});

test.each(MOUNTINGS)('a token left lying under mounting %i is not masked, and a reflection still is', (mounting) => {
  const [random, camera] = [createRandom(mounting), crookedCamera(mounting, mounting)];
  for (const shape of SHAPES) {
    const at = [between(random, 120, 880), between(random, 250, 630)];
    const scene = [...cubesOf(shape, at, between(random, 0, 7)), cursorAt([500, 40], 9)];
    const frames = watch(10, () => scene.map((sighting) => through(camera, sighting)));
    expect(findReflections(frames, 2500)).toMatchObject({ hasToken: true, reflections: [{}] });
  }
});

test('small lamps in a row are reflections, even from a sender that reports them only once', () => {
  const lamps = cubesOf('I', [500, 100]).map((cube) => ({ ...cube, sizeMm: [8, 8] }));
  const { reflections, hasToken } = findReflections(
    watch(1, () => lamps),
    2500,
  );
  expect([reflections.length, hasToken]).toEqual([4, false]);
});

test('a cup that is taken away after Empty loses its mask, and a flickering reflection keeps its own', () => {
  const frames = watch(1800, (n) => [
    ...(n % 30 < 2 ? [cursorAt([500, 80], n)] : []),
    ...(n < 1000 ? [{ ...cubeAt([200, 400], 9999), sizeMm: [70, 70] }] : []),
  ]);
  const { reflections } = findReflections(
    frames.filter(({ tMs }) => tMs < 2500),
    2500,
  );
  const watching = watchReflections(reflections, []);
  for (const frame of frames) watching.see([frame], frame.tMs);
  expect(reflections).toHaveLength(2);
  expect(reflections.filter((mask) => !watching.hasGone(mask)).map(({ at }) => at[0])).toEqual([0.5]);
});

test('under alternating lights, a finger and a token are told apart by their places alone', () => {
  const scene = (n) => (n % 2 ? [cursorAt([800, 600], 9 * n)] : cubesOf('O', [200, 200], 0, 9 * n));
  const rests = watch(40, scene).reduce((before, frame) => updateRests(before, frame, () => false), []);
  expect(distance(heldFinger(rests).at, [0.8, 0.8])).toBeLessThan(1e-6);
  expect(distance(heldToken(rests).at, share([200, 200]))).toBeLessThan(1e-6);
});

describe('thresholds', () => {
  function proposal(fingerMm, cubeMm) {
    const random = createRandom(1);
    const sized = (blob, mm) => ({ ...blob, sizeMm: Array(2).fill(mm * between(random, 0.88, 1.12)) });
    const scenes = {
      finger: (n) => (n % 20 < 9 ? [] : [sized(cubeAt([200 + n, 300], 1), fingerMm)]),
      cube: (n) => [
        ...cubesOf('T', [200 + n, 300]).map((cube) => sized(cube, cubeMm)),
        sized(cubeAt([700, 600], 9), 90),
      ],
      object: () => [sized(cubeAt([500, 300], 1), 90), sized(cubeAt([600, 300], 2), fingerMm)],
    };
    const samples = Object.fromEntries(Object.keys(scenes).map((kind) => [kind, createSample()]));
    for (const [kind, scene] of Object.entries(scenes)) {
      for (const frame of watch(120, scene)) addToSample(samples[kind], kind, frame, DEFAULT_PROFILE);
    }
    return propose(samples, DEFAULT_PROFILE);
  }

  test('lie between the classes, and bridge the gaps that were seen', () => {
    const { thresholds, overlaps } = proposal(24, 42);
    expect(overlaps).toEqual([]);
    expect(thresholds.fingerBelowCubes * 30).toSatisfy((mm) => mm > 27 && mm < 37);
    expect(thresholds.objectAboveCubes * 30).toSatisfy((mm) => mm > 47 && mm < 79);
    expect(thresholds.touchHoldMs).toBeGreaterThan(10 * (1000 / 60));
  });

  test('say when two classes overlap', () => expect(proposal(27, 29).overlaps).toEqual(['finger']));
});

test('a sweep shows where cubes drop out and where they swell', () => {
  const table = tableOf(DEFAULT_PROFILE);
  const map = createHeatMap(table);
  const lit = (n) => (cube) => {
    if (cube.at[0] > 250 && cube.at[0] < 333 && (n + cube.id) % 2) return [];
    return cube.at[0] > 667 && cube.at[0] < 750 ? { ...cube, sizeMm: [39, 39] } : cube;
  };
  for (const frame of watch(260, (n) => cubesOf('O', [100 + 3 * n, 375]).flatMap(lit(n))))
    addToHeatMap(map, frame, table);
  const heats = heatsOf(map);
  const row = heats.slice(4 * map.cols, 5 * map.cols).map((heat) => heat[0]);
  expect([row.join(''), heats[0]]).toEqual(['gggdgggghggu', 'unswept']);
});
