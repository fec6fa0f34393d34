import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance, turnBetween } from '../../../shared/geometry.ts';
import { cellCentres } from '../../../shared/shapes.ts';
import { alv, DIALECTS, frm, ptr, tuio2Bundle } from '../../support/dialects.ts';
import { packBundle } from '../../support/osc.ts';
import { createRig, FRAME_MS, ORIGIN } from '../../support/tracking.ts';

const NAMES = Object.keys(DIALECTS);
const poseAt = (n) => ({ at: [200 + 14 * n, 300 + 3 * n], angle: 0.05 * n });
const fingerAt = (n) => ({ id: 9, at: [800 - 4 * n, 620], sizeMm: [12, 12] });
const sceneAt = (n) => [
  ...cellCentres('L', poseAt(n), 50).map((at, id) => ({ id, at, sizeMm: [30, 30] })),
  fingerAt(n),
];

function send(rig, name, n, blobs) {
  for (const [part, bytes] of DIALECTS[name](n, blobs).entries())
    rig.pipeline.receive(bytes, ORIGIN, n * FRAME_MS + part / 10);
  rig.pipeline.advance(n * FRAME_MS + 8);
}

test.each(NAMES)('a moving token and a finger arrive whole from %s', (name) => {
  const rig = createRig();
  for (let n = 1; n <= 30; n++) {
    send(rig, name, n, sceneAt(n));
    if (n < 6) continue;
    const [[token], [touch]] = [rig.all('token'), rig.all('touch')];
    expect(token.shape).toBe('L');
    expect(distance(token.at, poseAt(n).at)).toBeLessThan(0.5);
    expect(Math.abs(turnBetween(token.angle, poseAt(n).angle))).toBeLessThan(0.01);
    expect(distance(touch.at, fingerAt(n).at)).toBeLessThan(0.5);
  }
  for (let n = 31; n <= 70; n++) send(rig, name, n, []);
  expect(rig.story()).toEqual(['touch down', 'token down', 'touch up', 'token up']);
  expect(rig.pipeline.report()).toMatchObject({ damagedDatagrams: 0, unknownAddresses: [], overloaded: false });
});

describe('fuzzing', () => {
  const sane = ({ changes, story }) => {
    expect(changes.every(({ contact }) => [...contact.at, contact.angle ?? 0].every(Number.isFinite))).toBe(true);
    expect(story().filter((step) => step.endsWith('down')).length * 2).toBe(story().length);
  };

  test.each(NAMES)('changed, cut and shuffled packets of %s leave nothing broken or stuck', (name) => {
    const packets = [1, 2, 3, 4, 5].flatMap((n) => DIALECTS[name](n, sceneAt(n)));
    const edit = fc.record({ packet: fc.nat(packets.length - 1), at: fc.nat(700), byte: fc.option(fc.nat(255)) });
    const order = fc.shuffledSubarray([...packets.keys()], { minLength: packets.length - 2 });
    const property = fc.property(fc.array(edit, { maxLength: 8 }), order, (edits, indices) => {
      const rig = createRig();
      const edited = packets.map((bytes) => bytes.slice());
      for (const { packet, at, byte } of edits) {
        if (byte === null) edited[packet] = edited[packet].subarray(0, at);
        else edited[packet][at % (edited[packet].length || 1)] = byte;
      }
      for (const [step, index] of indices.entries()) rig.pipeline.receive(edited[index], ORIGIN, 9 * step);
      rig.pipeline.advance(Infinity);
      sane(rig);
    });
    fc.assert(property, { seed: 3, numRuns: 80 });
  });

  test('random bytes behind any opening change nothing', () => {
    const opening = fc.constantFrom('', '#bundle\0', '/tuio/2Dcur\0', 'CCV\0', '<OSCPACKET>', 'shadow ', 'finger 1 2 ');
    const property = fc.property(opening, fc.uint8Array({ maxLength: 200 }), (start, rest) => {
      const { pipeline, changes } = createRig();
      pipeline.receive(Uint8Array.from([...new TextEncoder().encode(start), ...rest]), ORIGIN, 0);
      pipeline.advance(Infinity);
      expect(changes).toEqual([]);
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });

  test.each(['TUIO 2.0', 'CCV XML', 'CCV binary'])('a packet of %s that is cut anywhere changes nothing', (name) => {
    const [bytes] = DIALECTS[name](1, [fingerAt(0), { ...fingerAt(50), id: 10 }]);
    const { pipeline, changes } = createRig();
    // Without the sizes of its last record, a binary packet is a whole one of the shorter kind.
    const whole = (length) =>
      (name === 'CCV XML' && length >= bytes.length - 6) || (name === 'CCV binary' && length === 56);
    for (const length of bytes.keys())
      if (!whole(length)) pipeline.receive(bytes.subarray(0, length), ORIGIN, 20 * length);
    pipeline.advance(Infinity);
    expect(changes).toEqual([]);
  });
});

describe('TUIO 2.0', () => {
  const placesAfter = (frames) => {
    const rig = createRig();
    return frames.map((n, step) => {
      const finger = { id: 1, at: [100 + 10 * step, 100] };
      rig.pipeline.receive(tuio2Bundle([frm(n), ptr(finger), alv([finger])]), ORIGIN, step * FRAME_MS);
      return Math.round(rig.all('touch')[0].at[0]);
    });
  };

  test.each([
    ['past 2³¹', [2 ** 31 - 1, -(2 ** 31), 1 - 2 ** 31], [100, 110, 120]],
    ['from 2³² to 1', [-2, -1, 1], [100, 110, 120]],
    ['with a late frame in the upper half', [-500, -502, -499], [100, 100, 120]],
    ['with a 0, which always counts', [50, 0, 51], [100, 110, 120]],
  ])('frame ids run %s', (_, frames, places) => expect(placesAfter(frames)).toEqual(places));

  test('a token message is a marker, and its bounds are no object', () => {
    const rig = createRig();
    const tok = ['tok', 'iiifffffff', 4, 0, 17, 0.5, 0.5, 1.5, 0, 0, 0, 0];
    rig.pipeline.receive(
      tuio2Bundle([
        frm(1),
        tok,
        ['bnd', 'iffffff', 4, 0.5, 0.5, 0, 0.1, 0.1, 0.01],
        ['sym', 'iiiss', 4, 0, 17, 'a', 'b'],
        alv([{ id: 4 }]),
      ]),
      ORIGIN,
      0,
    );
    expect(rig.story()).toEqual(['marker down']);
    expect(rig.all('marker')[0]).toMatchObject({ symbol: 17, at: [500, 375], angle: 1.5 });
  });

  test('a kind of contact that is not read is named', () => {
    const { pipeline } = createRig();
    pipeline.receive(tuio2Bundle([frm(1), ['p3d', 'i', 1], alv([])]), ORIGIN, 0);
    expect(pipeline.report().unknownAddresses).toEqual(['/tuio2/p3d']);
  });
});

test("CCV's markers, which turn backwards, arrive turning like reacTIVision's", () => {
  const OBJ = '/tuio/2Dobj';
  const set = (id, angle) => [OBJ, 'siiffffffff', 'set', id, 3, 0.5, 0.5, angle, 0, 0, 0, 0, 0];
  const bundles = [
    [set(3, 2 * Math.PI - 1), [OBJ, 'si', 'alive', 3]],
    [[OBJ, 'si', 'alive', 3], set(3, 1)],
  ];
  for (const messages of bundles) {
    const rig = createRig();
    rig.pipeline.receive(packBundle([...messages, [OBJ, 'si', 'fseq', 1]]), ORIGIN, 0);
    expect(turnBetween(1, rig.all('marker')[0].angle)).toBeCloseTo(0);
  }
});

test("the profile can say which of libTISCH's types are shadows", () => {
  const rig = createRig({ shadowTypes: [0] });
  send(rig, "libTISCH 2 with its sample's types", 1, [{ ...fingerAt(0), sizeMm: [30, 30] }]);
  expect(rig.story()).toEqual(['touch down']);
});
