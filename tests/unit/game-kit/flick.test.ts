// Modelled fingers: each follows the bell-shaped speed of an aimed movement. A drag completes it, and a flick is
// lifted near its peak. Reports tremble, and arrive between the game's ticks at the tracker's own rate.
import { describe, expect, test } from 'vitest';
import { TICK_MS } from '../../../shared/game-kit/game.ts';
import { game as cubes } from '../../../shared/games/tetracubes/rules.ts';
import { game as tumtris } from '../../../shared/games/tumtris/rules.ts';
import { between, createRandom, gaussian } from '../../../shared/random.ts';
import { addPiece, eventTypes, quietGame, touch } from '../../support/tumtris.ts';
import { holding, touchMm } from '../tetracubes/table.ts';

const STROKES = 100;
const TREMBLE_MM = 0.3;

const minimumJerk = (t) => t ** 3 * (10 - 15 * t + 6 * t * t);

function quickDrag(random) {
  const [mm, ms] = [between(random, 60, 220), between(random, 150, 350)];
  return { ms: ms + between(random, 0, 60), mmAt: (atMs) => mm * minimumJerk(Math.min(1, atMs / ms)) };
}

function flick(random) {
  const [mm, ms, share] = [between(random, 130, 200), between(random, 80, 130), between(random, 0.4, 0.55)];
  return { ms, mmAt: (atMs) => (mm * minimumJerk((share * atMs) / ms)) / minimumJerk(share) };
}

/** Each gives a held piece, a way to report the finger by its offset in mm, and whether the piece was dropped. */
const cubesOn = (sizeMm) => () => {
  const state = holding('O', { sizeMm });
  return {
    tick: () => cubes.tick(state),
    report: (phase, [x, y]) => touchMm(state, phase, [sizeMm[0] / 2 + x, sizeMm[1] / 4 + y]),
    hasDropped: () => state.figures.placements > 0,
  };
};

function tumtrisPiece() {
  const state = quietGame('versus');
  const [board] = state.boards;
  const { at } = addPiece(state, board, 'O', [3.5, 1.5]);
  const { pitchMm } = state.setup.table;
  return {
    tick: () => tumtris.tick(state),
    report: (phase, [x, y]) => touch(state, board, phase, [at[0] + x / pitchMm, at[1] + y / pitchMm]),
    hasDropped: () => eventTypes(state).includes('drop'),
  };
}

function drops(begin, strokeOf, hz) {
  const random = createRandom(hz);
  return Array.from({ length: STROKES }).filter(() => {
    const [{ tick, report, hasDropped }, { ms, mmAt }] = [begin(), strokeOf(random)];
    let tickMs = -between(random, 40, 60);
    const runTo = (atMs) => {
      for (; tickMs <= atMs; tickMs += TICK_MS) tick();
    };
    let at = [0, 0];
    report('down', at);
    let atMs = between(random, 0, 1000 / hz);
    for (; atMs <= ms; atMs += 1000 / hz) {
      runTo(atMs);
      at = [TREMBLE_MM * gaussian(random), mmAt(atMs) + TREMBLE_MM * gaussian(random)];
      report('move', at);
    }
    runTo(atMs + between(random, 0, 100));
    report('up', at);
    return hasDropped();
  }).length;
}

describe.each([
  ['Tetracubes', cubesOn([1000, 750])],
  ['Tetracubes on the smallest table', cubesOn([640, 360])],
  ['TUMtris', tumtrisPiece],
])('%s', (_, begin) => {
  test.each([30, 45, 60, 90, 120])('at %i Hz, flicks drop the piece and quick drags do not', (hz) => {
    expect(drops(begin, quickDrag, hz)).toBeLessThanOrEqual(0.01 * STROKES);
    expect(drops(begin, flick, hz)).toBeGreaterThanOrEqual(0.95 * STROKES);
  });
});
