import { expect, test } from 'vitest';
import { ready } from '../../shared/sketch/opencv.ts';
import { openSketch } from '../../shared/sketch/sketch.ts';
import { scoreInk } from '../support/ink-score.ts';
import { drawScene, photographQuarters } from '../support/photos.ts';

await ready;

// The first board is hard to solve for, and the photos of the second show what lies beyond it.
test.each([
  ['sheet', 3],
  ['board', 2],
  ['board', 5],
])('four tilted photos of a %s in bad light give its strokes (%i)', (kind, seed) => {
  const scene = drawScene(kind, seed);
  const { precision, recall } = scoreInk(scene, photographQuarters(scene));
  expect(precision).toBeGreaterThanOrEqual(0.95);
  expect(recall).toBeGreaterThanOrEqual(0.95);
});

test('coverage grows with each photo, and one that shares no markers changes nothing', async () => {
  const [first, second, across, fourth] = photographQuarters(drawScene('sheet', 4), { width: 1200, height: 900 });
  const sheet = await openSketch();
  const coverages = [first, second, across, fourth].map((photo) => sheet.add(photo).coverage);
  expect(coverages).toEqual(coverages.toSorted());
  expect(coverages[0]).toBeLessThan(1);
  expect(coverages[3]).toBe(1);

  const board = await openSketch();
  const quarters = photographQuarters(drawScene('board', 1), { width: 1200, height: 900 });
  board.add(quarters[0]);
  expect(() => board.add(quarters[2])).toThrow('fewer than two markers');
  expect(board.add(quarters[1]).shots).toBe(2);
});
