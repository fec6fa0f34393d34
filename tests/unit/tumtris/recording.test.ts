import { expect, test } from 'vitest';
import { TICK_MS } from '../../../shared/game-kit/game.ts';
import { toBoard } from '../../../shared/games/tumtris/layout.ts';
import { game } from '../../../shared/games/tumtris/rules.ts';
import { centroid, distance } from '../../../shared/geometry.ts';
import { readFixture, trackFixture } from '../../support/tracking.ts';
import { quietGame } from '../../support/tumtris.ts';

test('the recording of a real tracker grabs a piece and takes it along', () => {
  const state = quietGame('single', { difficulty: 1 });
  const [board] = state.boards;
  // The recording cannot aim, so a piece is put where one of its tokens will come down.
  const sightings = readFixture('drag.truth')
    .flatMap(({ tokens }) => tokens)
    .map(({ id, shape, cubes }) => ({ id, shape, at: toBoard(board, centroid(cubes)) }));
  const [landing] = [...new Set(sightings.map(({ id }) => id))]
    .map((id) => sightings.filter((sighting) => sighting.id === id))
    .find(
      ([first, ...rest]) => distance(first.at, [6.5, 6.5]) < 5.5 && rest.some(({ at }) => distance(at, first.at) > 4),
    );
  const piece = {
    ...landing,
    id: -1,
    angle: 0,
    seat: 0,
    travel: 0,
    motion: { kind: 'waiting', sinceMs: 0, untilMs: 1e9 },
  };
  board.pieces = [piece];

  let furthest = 0;
  for (const { t, ...change } of trackFixture('drag').changes) {
    while (state.timeMs + TICK_MS <= t) game.tick(state);
    game.apply(state, change);
    const { at, motion } = piece;
    if (motion.grip?.by === 'token' && distance(at, motion.target.at) < 0.01)
      furthest = Math.max(furthest, distance(at, landing.at));
  }
  expect(furthest).toBeGreaterThan(3);
});
