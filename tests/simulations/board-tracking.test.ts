import { expect, test } from 'vitest';
import { drawingSchema } from '../../shared/game-kit/drawing.ts';
import { distance } from '../../shared/geometry.ts';
import { createSweep, createTracker, ready } from '../../shared/sketch/board/index.ts';
import { RETURNS_S } from '../support/handheld/phone.ts';
import {
  followBoard,
  framesToFind,
  heldWithoutMarkerS,
  missMmAt,
  playFilm,
  sweepBoard,
} from '../support/handheld/trial.ts';

await ready;

const SEED = 1;
const swept = sweepBoard(SEED);
const film = playFilm(swept.board, SEED);

const timesAstray = (frames) => frames.filter(({ isAstray }) => isAstray).map(({ timeS }) => timeS);

test('a sweep fills its meter, and traces the strokes without the hand that passes', () => {
  const { steps, scan, board, toBoard } = swept;
  expect(steps[0].coverage).toBeLessThan(0.5);
  expect(steps[0].missing.length).toBeGreaterThan(0);
  expect(steps.at(-1)).toMatchObject({ coverage: 1, advice: 'whole', missing: [] });
  const traced = drawingSchema.parse(scan.outlines).flat().map(toBoard);
  const drawn = board.strokes.flatMap(({ points }) => points.filter((_, index) => index % 4 === 0));
  expect(traced.filter((at) => !drawn.some((point) => distance(at, point) < 6))).toEqual([]);
  expect(board.strokes.filter(({ points }) => !traced.some((at) => distance(at, points[50]) < 30))).toEqual([]);
});

test('a sweep that sees no markers says so, and gives no scan', () => {
  const sweep = createSweep();
  expect(sweep.add(film.pictureAt(5), 0)).toMatchObject({ coverage: 0, advice: 'few-markers' });
  expect(sweep.finish()).toBeNull();
});

test('another phone holds the overlay within 3 mm from 45° of tilt to 20 cm, at half the frame rate', () => {
  const frames = followBoard(swept, film, { fromS: 1.5, toS: 8.5, framesPerS: 15 });
  expect(missMmAt(frames, 0.95)).toBeLessThanOrEqual(3);
  expect(heldWithoutMarkerS(frames)).toBeGreaterThanOrEqual(5);
});

test('the tilt stays true while a close phone leans round a single, gently bent stroke', () => {
  const gentle = sweepBoard(130_007);
  const frames = followBoard(gentle, playFilm(gentle.board, 130_007), { fromS: 1.5, toS: 5.4, framesPerS: 15 });
  const close = frames.filter(({ timeS }) => timeS > 4.4);
  expect(close.filter(({ missesMm }) => !missesMm)).toEqual([]);
  expect(missMmAt(close, 0.95)).toBeLessThanOrEqual(3);
});

test('the board is lost while the lens is covered, and found again by a marker', () => {
  const frames = followBoard(swept, film, { fromS: 9.75, toS: 10.7, framesPerS: 10 });
  expect(frames[0].missesMm).toBeDefined();
  expect(frames.filter(({ timeS, missesMm }) => film.isCovered(timeS) && missesMm)).toEqual([]);
  expect(framesToFind(frames, RETURNS_S.uncovered)).toBe(0);
});

test('the board is found within five frames as a turn brings a blurred marker back', () => {
  const frames = followBoard(swept, film, { fromS: 12.1, toS: 13 });
  expect(frames[0].hasWholeMarker).toBe(false);
  expect(framesToFind(frames, RETURNS_S.steadyTurn)).toBeLessThanOrEqual(5);
});

test('a quick turn is followed on when a marker corrects the camera in the middle of it', () => {
  const other = sweepBoard(130_000);
  const frames = followBoard(other, playFilm(other.board, 130_000), { fromS: 14.2, toS: 15.5 });
  expect(frames.filter(({ timeS, missesMm }) => timeS > 15.2 && !missesMm)).toEqual([]);
});

test.each([
  ['blurs its markers past reading', 160_014, 14],
  ['first shows the marker that is farthest from where it left', 170_000, 13.5],
  ['first shows a marker and no ink', 170_006, 14],
  ['passes a line on which a board seen edge-on would fit', 170_004, 8.6],
])('the board is found within five frames of a quick turn that %s', (_, seed, fromS) => {
  const other = sweepBoard(seed);
  const frames = followBoard(other, playFilm(other.board, seed), { fromS, toS: 15.6 });
  expect(framesToFind(frames, RETURNS_S.quickTurn)).toBeLessThanOrEqual(5);
  expect(timesAstray(frames).length).toBeLessThanOrEqual(1);
});

test("a phone that has been turned away does not take the board's edge for a stroke", () => {
  const other = sweepBoard(140_001);
  const frames = followBoard(other, playFilm(other.board, 140_001), { fromS: 9.4, toS: 12.8 });
  expect(timesAstray(frames)).toEqual([]);
  expect(missMmAt(frames.slice(-1), 0.5)).toBeLessThanOrEqual(3);
});

test('the same markers round another drawing are not taken for the board', () => {
  const mirrored = swept.scan.outlines.map((outline) => outline.map(([x, y]) => [x, 640 - y]));
  expect(createTracker(swept.scan).track(film.pictureAt(0), 0)).not.toBeNull();
  expect(createTracker({ ...swept.scan, outlines: mirrored }).track(film.pictureAt(0), 0)).toBeNull();
});
