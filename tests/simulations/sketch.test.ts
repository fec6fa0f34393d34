import { expect, test } from 'vitest';
import { findInk } from '../../shared/sketch/ink.ts';
import { ready } from '../../shared/sketch/opencv.ts';
import { takeShot } from '../../shared/sketch/shot.ts';
import { openSketch } from '../../shared/sketch/sketch.ts';
import { scoreInk } from '../support/ink-score.ts';
import { drawScene, drawStroke, LAMPS, PENS, photograph, photographQuarters, printRuling } from '../support/photos.ts';

await ready;

const SMALL = { width: 1200, height: 900 };
const photographAll = (scene, options = {}) => photograph(scene, [0, 0], [1, 1], { ...SMALL, ...options });

function expectStrokes(scene, photos) {
  const { precision, recall } = scoreInk(scene, photos);
  expect(precision).toBeGreaterThanOrEqual(0.95);
  expect(recall).toBeGreaterThanOrEqual(0.95);
}

// The first board is hard to solve for, and the photos of the second show what lies beyond it.
test.each([
  ['sheet', 3],
  ['board', 2],
  ['board', 5],
])('four tilted photos of a %s in bad light give its strokes (%i)', (kind, seed) => {
  const scene = drawScene(kind, seed);
  expectStrokes(scene, photographQuarters(scene));
});

test('a marker with glare on one side is found', () => {
  const photo = photograph(drawScene('board', 8008), [0, 0], [0.58, 0.58]);
  expect(takeShot(photo).sightings.map(({ id }) => id)).toContain(12);
});

test('a narrow shadow across a stroke is no ink, but a faint stroke that joins it is', () => {
  const [width, height] = [2000, 200];
  const levelAt = (x, y) => {
    if (Math.abs(y - 100) < 3) return 80;
    return Math.abs(x - 1500) < 3 ? 205 : 255 - 50 * Math.exp(-(((x - 500) / 20) ** 2));
  };
  const data = new Uint8Array(width * height).map((_, pixel) => levelAt(pixel % width, Math.floor(pixel / width)));
  const row = findInk({ width, height, data }).data.subarray(50 * width, 51 * width);
  expect(row.subarray(400, 600)).not.toContain(255);
  expect(row[1500]).toBe(255);
});

/** A sheet with a hill on level ground, and a wall at its end. */
function hillScene(seed, widthMm, pen) {
  const scene = drawScene('sheet', seed, 0);
  const corners = [
    [45, 130],
    [110, 130],
    [140, 60],
    [170, 130],
    [230, 130],
    [230, 80],
  ];
  drawStroke(scene, corners, widthMm, pen);
  return scene;
}

test.each([
  ['paleBlue', 'warm', 'warm'],
  ['paleBlue', 'tungsten', 'white'],
  ['paleRed', 'cold', 'cold'],
])('a %s pen is read between a %s and a %s lamp', (pen, left, right) => {
  const scene = hillScene(6, 2, PENS[pen]);
  expectStrokes(scene, [photographAll(scene, { lamps: [LAMPS[left], LAMPS[right]] })]);
});

const BLUE_LINES = { spacingMm: 8, widthMm: 0.5, colour: [120, 150, 220] };

test.each([
  ['lines, one of them under the ground', { spacingMm: 25 / 3 }],
  ['lines and a margin, askew', { angle: 0.2, margin: [220, 80, 90] }],
  ['grey squares', { spacingMm: 5, squared: true, colour: [130, 130, 130] }],
  ['graph paper on its corner', { spacingMm: 4, widthMm: 0.3, squared: true, bold: 2, angle: 0.8 }],
])('a drawing is read without its paper: %s', (_, ruling) => {
  const scene = hillScene(7, 1.2, [50, 70, 170]);
  printRuling(scene, { ...BLUE_LINES, ...ruling });
  expectStrokes(scene, [photographAll(scene)]);
});

test('an area that is filled in with a coloured pen is solid', () => {
  const scene = drawScene('sheet', 11, 0);
  for (let y = 80; y < 120; y += 2)
    drawStroke(
      scene,
      [
        [110, y],
        [160, y],
      ],
      3,
      [48, 70, 220],
    );
  expectStrokes(scene, [photographAll(scene)]);
});

test('a drawn ladder is not taken for ruling', () => {
  const scene = drawScene('sheet', 8, 0);
  for (let y = 60; y < 140; y += 10)
    drawStroke(
      scene,
      [
        [80, y],
        [200, y],
      ],
      1,
      40,
    );
  expectStrokes(scene, [photographAll(scene)]);
});

test.each([
  ['the same view', [1, 1]],
  ['a close view of one half', [0.55, 1]],
])('a later shot adds and removes lines, after %s', (_, to) => {
  const scene = drawScene('sheet', 9, 2);
  const before = photograph(scene, [0, 0], to, SMALL);
  const redrawn = hillScene(10, 1.5, 50);
  expectStrokes(redrawn, [before, photographAll(redrawn)]);
});

test('coverage grows with each photo until it is whole, and one that shares no markers changes nothing', async () => {
  const [first, second, across, fourth] = photographQuarters(drawScene('sheet', 4), SMALL);
  const sheet = await openSketch();
  const coverages = [first, second, across, fourth].map((photo) => sheet.add(photo).coverage);
  expect(coverages).toEqual(coverages.toSorted());
  // The photos overlap so far that the third already completes the sheet.
  for (const index of [0, 1, 2]) expect(coverages[index]).toBeGreaterThan(coverages[index - 1] ?? 0);
  expect(coverages[0]).toBeLessThan(1);
  expect(coverages[3]).toBe(1);

  const board = await openSketch();
  const quarters = photographQuarters(drawScene('board', 1), SMALL);
  board.add(quarters[0]);
  expect(() => board.add(quarters[2])).toThrow('fewer than two markers');
  expect(board.add(quarters[1]).shots).toBe(2);
});
