import { expect, test } from 'vitest';
import { FALLING, KING, LASER, pieceOf, RISING } from '../../../shared/games/optical-chess/board.ts';
import { centreOf } from '../../../shared/games/optical-chess/layout.ts';
import { feed } from '../../../shared/match/session.ts';
import { createFilm } from '../../support/simulator/film.ts';
import { trackFilm } from '../../support/simulator/film-trials.ts';
import { at, sitDown } from './table.ts';

const DIAGONAL = Math.PI / 4;
/** A symbol, its place and its angle, and then the piece that they mean. The mirrors' cards nearly touch. */
const PIECES = [
  [0, at(3, 6), 0.2, pieceOf(0, KING)],
  [1, at(0, 4), 2, pieceOf(0, LASER)],
  [2, at(2, 2), DIAGONAL, pieceOf(0, FALLING)],
  [2, at(3, 2), -DIAGONAL, pieceOf(0, RISING)],
  [3, at(5, 2), 4, pieceOf(1, KING)],
  [4, at(6, 8), -1, pieceOf(1, LASER)],
  [5, at(2, 3), 3 * DIAGONAL, pieceOf(1, RISING)],
  [5, at(3, 3), 5 * DIAGONAL, pieceOf(1, FALLING)],
];

test.each(['straight', 'mirrored', 'crooked'])("the kit's markers are the right pieces in a %s view", (view) => {
  const cards = PIECES.map(([symbol, place, angle]) => ({ kind: 'marker', symbol, at: centreOf(place), angle }));
  const { changes, story } = trackFilm(createFilm(cards, { optics: 'rear', view, forMs: 1200 }));
  expect(story().filter((told) => !told.startsWith('object'))).toEqual(PIECES.map(() => 'marker down'));
  const { session, state } = sitDown();
  for (const { phase, contact } of changes) feed(session, { phase, contact });
  expect(new Map(state.wood.map(({ place, piece }) => [place, piece]))).toEqual(
    new Map(PIECES.map(([, place, , piece]) => [place, piece])),
  );
});
