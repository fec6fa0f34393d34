import { describe, expect, test } from 'vitest';
import { APPEARANCES, CARD_MM, MARKER_MM, SYMBOLS } from '../../../shared/camera/marker-codes.ts';
import { readMarkers } from '../../../shared/camera/markers.ts';
import { distance, turnBetween } from '../../../shared/geometry.ts';
import { below, createRandom } from '../../../shared/random.ts';
import { SHAPES } from '../../../shared/shapes.ts';
import { CELLS, isBlack } from '../../../shared/sketch/markers.ts';
import { createFilm } from '../../support/simulator/film.ts';

const DEGREE = Math.PI / 180;

/** Forty-eight things all over the table, each at another angle. */
const grid = (thingOf) =>
  Array.from({ length: 48 }, (_, i) => ({
    at: [90 + (i % 8) * 115.3, 80 + (i >> 3) * 115.7],
    angle: i * 0.77,
    ...thingOf(i),
  }));
const CARDS = grid((i) => ({ kind: 'marker', symbol: i % SYMBOLS.length }));

const whole = ({ width, height }) => ({ left: 0, top: 0, right: width, bottom: height });

function shoot(things, settings = {}) {
  const film = createFilm(things, { optics: 'rear', leadMs: 0, ...settings });
  const [{ picture }] = film.frames();
  return { ...film, picture, found: readMarkers(picture, whole(picture)) };
}

function expectRead(cards, settings = {}, angleOf = (angle) => angle) {
  const { found, toPx } = shoot(cards, settings);
  expect(found).toHaveLength(cards.length);
  for (const { at, symbol, angle } of cards) {
    const reading = found.find((marker) => distance(marker.at, toPx(at)) < 0.5);
    expect(reading.symbol).toBe(symbol);
    expect(Math.abs(turnBetween(reading.angle, angleOf(angle)))).toBeLessThan(1.5 * DEGREE);
  }
}

test('every symbol looks different in each of its eight orientations', () => {
  expect(APPEARANCES.size).toBe(8 * SYMBOLS.length);
});

describe('symbols, places and angles are read', () => {
  test.each([
    ['under rear light', {}],
    ['on a dark ground', { optics: 'ftir' }],
    ['through noise', { noise: 8 }],
    ['in uneven light', { uneven: 0.8, noise: 4, bands: 0.1 }],
    ['out of focus', { lensBlurPx: 3, noise: 4 }],
    ['when the paper is blown out', { jumps: [[0, 1.8]] }],
    ['in a dark picture', { jumps: [[0, 0.25]] }],
    ['at three pixels a cell', { sizePx: [428, 321], lensBlurPx: 2, noise: 5 }],
    ['in the largest picture, whose pixels are not square', { sizePx: [1920, 1200] }],
  ])('%s', (_, settings) => expectRead(CARDS, settings));

  test('in a mirrored view', () => expectRead(CARDS, { view: 'mirrored' }, (angle) => Math.PI - angle));

  test('from cards that touch', () => {
    const placeOf = (symbol) => [300 + CARD_MM * (symbol % 3), 300 + CARD_MM * Math.floor(symbol / 3)];
    expectRead(SYMBOLS.map((symbol) => ({ kind: 'marker', symbol, at: placeOf(symbol), angle: 0 })));
  });
});

test('a marker is read from any box that holds it, and from none that cuts it', () => {
  const { picture, toPx } = shoot([{ kind: 'marker', symbol: 4, at: [30, 30] }]);
  const [edge] = toPx([30 + CARD_MM / 2, 0]).map(Math.round);
  const [marker, ...others] = readMarkers(picture, { left: -9, top: -9, right: edge, bottom: edge });
  expect([marker.symbol, others]).toEqual([4, []]);
  expect(marker.sidePx).toBeCloseTo(toPx([MARKER_MM, 0])[0], 0);
  expect(readMarkers(picture, { left: 0, top: 0, right: edge - 8, bottom: edge })).toEqual([]);
  expect(readMarkers(picture, { left: 700, top: 500, right: 800, bottom: 600 })).toEqual([]);
});

describe('no marker is found', () => {
  test.each([
    ['in palms', () => ({ kind: 'palm' })],
    ['in hands', () => ({ kind: 'hover' })],
    ['in tokens', (i) => ({ kind: 'token', shape: SHAPES[i % SHAPES.length] })],
    ['in black squares', () => ({ kind: 'marker', print: { cells: 1, isBlack: () => true } })],
    [
      "in the drawings' markers",
      (i) => ({ kind: 'marker', print: { cells: CELLS, isBlack: (...cell) => isBlack(i % 24, ...cell) } }),
    ],
  ])('%s', (_, thingOf) => {
    for (const optics of ['rear', 'front']) expect(shoot(grid(thingOf), { optics }).found).toEqual([]);
  });

  test('in noise', () => {
    const random = createRandom(1);
    const picture = { width: 640, height: 480, data: Uint8Array.from({ length: 640 * 480 }, () => below(random, 256)) };
    expect(readMarkers(picture, whole(picture))).toEqual([]);
  });
});
