import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cubeForPitch, pitchForTable } from '../../calibration/kit/fit-table.ts';
import { checkMeasures } from '../../calibration/kit/measures.ts';
import { fitsTable, tokensFit } from '../../shared/game-kit/entry.ts';
import { fromSheet, sheetBounds } from '../../shared/game-kit/sheet.ts';
import { GAMES } from '../../shared/games/list.ts';
import { add, scale } from '../../shared/geometry.ts';
import { cellCentres, SHAPES } from '../../shared/shapes.ts';
import { settingsSchema } from '../../shared/stored/settings.ts';
import { controlsFor } from '../../shared/stored/table-controls.ts';
import { profileFor, tableChoiceSchema, tableInUse } from '../../shared/stored/table-kind.ts';
import { findFeet } from '../../shared/tracking/feet.ts';
import { DEFAULT_PROFILE, tableOf } from '../../shared/tracking/profile.ts';
import { ROOT } from '../support/cli.ts';

const screenOf = (diagonalInches, aspect?) => tableChoiceSchema.parse({ kind: 'touch', diagonalInches, aspect });

describe('the kind of a table', () => {
  test.each([
    [undefined, {}, undefined],
    [undefined, { isSetUpForCamera: true }, 'camera'],
    [undefined, { trackerHeard: true }, 'camera'],
    [{ kind: 'desktop' }, { isSetUpForCamera: true }, 'desktop'],
    [{ kind: 'desktop' }, { trackerHeard: true }, 'camera'],
    [screenOf(55), { isSetUpForCamera: true, trackerHeard: true }, 'touch'],
  ])('chosen as %j, with %j, is %s', (chosen, evidence, kind) => {
    expect(tableInUse(chosen, evidence)?.kind).toBe(kind);
  });

  test('is not stored in the settings of release 1, which leaves it to the evidence', () => {
    const stored = JSON.parse(readFileSync(join(ROOT, 'tests/fixtures/stored/1/settings.json'), 'utf8'));
    expect(settingsSchema.parse(stored).table).toBeUndefined();
  });

  test('decides its controls', () => {
    expect(controlsFor({ kind: 'desktop' })).toEqual({ tokens: true, fingers: false, mouse: true });
    expect(controlsFor(screenOf(55))).toEqual({ tokens: false, fingers: true, mouse: false });
    expect(controlsFor(tableChoiceSchema.parse({ kind: 'camera' }))).toEqual({
      tokens: true,
      fingers: true,
      mouse: false,
    });
  });
});

describe('a touch screen', () => {
  test('has the size of its diagonal, whatever a camera was calibrated to', () => {
    const stored = { ...DEFAULT_PROFILE, tableMm: [800, 600], camera: { label: 'Old' } };
    expect(profileFor(screenOf(55), stored)).toEqual({ ...DEFAULT_PROFILE, tableMm: [1218, 685] });
    expect(profileFor(screenOf(55, 9 / 16), stored).tableMm).toEqual([685, 1218]);
  });

  test.each([10, 24, 27, 29, 110])('of %i inches plays every game', (inches) => {
    for (const aspect of [4 / 3, 16 / 9, 21 / 9, 9 / 16]) {
      const table = tableOf(profileFor(screenOf(inches, aspect), DEFAULT_PROFILE));
      expect(GAMES.filter((entry) => !fitsTable(entry, table))).toEqual([]);
    }
  });

  const landing = (places, everyMs = 10) => places.map((at, nth) => ({ at, landedMs: nth * everyMs, isFoot: false }));
  const feetAmong = (contacts, tokens = []) => findFeet(contacts.at(-1), contacts, tokens, 50);
  const POSE = { at: [400, 300], angle: 0.7 };

  test.each(SHAPES)('tells the feet of the %s from a finger beside them', (shape) => {
    const [finger, ...feet] = landing([[560, 300], ...cellCentres(shape, POSE, 50)]);
    expect(new Set(feetAmong([finger, ...feet]))).toEqual(new Set(feet));
    expect(feetAmong([finger, ...feet.slice(1)])).toEqual([]);
  });

  test("takes no token for a hand's fingers, nor for four that land one after the other", () => {
    const hand = [0, 1, 2, 3].map((nth) => [400 + 28 * nth, 300 + 9 * (nth - 1.5) ** 2]);
    expect(feetAmong(landing(hand))).toEqual([]);
    expect(feetAmong(landing(cellCentres('O', POSE, 50), 400))).toEqual([]);
  });

  test('takes back a foot that it had lost, but not a finger where a lifted token lay', () => {
    const token = { kind: 'token', id: 1, shape: 'T', ...POSE };
    const [back, ...standing] = landing(cellCentres('T', POSE, 50));
    expect(feetAmong([...standing.map((foot) => ({ ...foot, isFoot: true })), back], [token])).toEqual([back]);
    expect(feetAmong([back], [token])).toEqual([]);
  });
});

const SIZES_MM = [
  [640, 360],
  [700, 400],
  [1000, 562],
  [562, 1000],
  [1400, 600],
  [2000, 1500],
];

test.each(SIZES_MM)('the kit for %i x %i mm can be built, and is the largest that fits every game', (...sizeMm) => {
  const pitchMm = pitchForTable(sizeMm);
  const fits = (pitch) => GAMES.every((entry) => tokensFit(entry, { sizeMm, pitchMm: pitch }));
  expect([fits(pitchMm), pitchMm < 50 && fits(pitchMm + 1), pitchMm > 50]).toEqual([true, false, false]);
  for (const sheetMm of [3, 6, 10])
    expect(() =>
      checkMeasures({ pitchMm, cubeMm: cubeForPitch(pitchMm, sheetMm), sheetMm, kerfMm: 0.2 }),
    ).not.toThrow();
});

test.each(SIZES_MM)("the sheet's bounds on %i x %i mm are the table's corners, from every side", (...sizeMm) => {
  for (const side of [0, 1, 2, 3]) {
    for (const depthMm of [undefined, 350]) {
      const table = { sizeMm, side, depthMm };
      const { at, size } = sheetBounds(table);
      const [from, to] = [-0.5, 0.5].map((share) => fromSheet(table, add(at, scale(size, share))));
      for (const axis of [0, 1]) {
        expect(Math.min(from[axis], to[axis])).toBeCloseTo(0);
        expect(Math.max(from[axis], to[axis])).toBeCloseTo(sizeMm[axis]);
      }
    }
  }
});
