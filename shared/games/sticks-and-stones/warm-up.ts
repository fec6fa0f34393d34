// Code is slow until it has run a few times, and a player's first stroke has only one tick. So it is run at load.
import { between, createRandom, DRAWING_SIZE, MAX_DRAWING_POINTS, type Setup, type Vec } from '../../game-kit/index.ts';
import { LANDSCAPES } from './landscapes.ts';
import { createMask, fill, stroke } from './mask.ts';
import { trace } from './outlines.ts';
import { warmUpPhysics } from './physics.ts';
import { AREA, shapeOf } from './stones.ts';
import { waterOf } from './water.ts';

const ROUNDS = 4;

const SETUP: Setup = {
  mode: 'sticks-and-stones',
  seed: 1,
  table: { sizeMm: [1600, 900], pitchMm: 50, cubeMm: 30 },
  seats: ['novice', 'novice'],
  options: {},
};

export function warmUp(start: (setup: Setup) => unknown): void {
  const random = createRandom(1);
  const anywhere = (): Vec => [between(random, -50, DRAWING_SIZE[0]), between(random, -50, DRAWING_SIZE[1])];
  for (let round = 0; round < ROUNDS; round++) {
    start({ ...SETUP, table: { ...SETUP.table, side: round }, data: LANDSCAPES.hills });
    const scribble = Array.from({ length: 80 }, anywhere);
    const drawn = stroke(createMask(DRAWING_SIZE, [-10 * round, -10 * round]), scribble, 4.5, 1);
    waterOf(fill(createMask(), trace(drawn, MAX_DRAWING_POINTS / 2)), scribble.slice(0, 4), 1000);
    shapeOf(scribble, AREA.most);
  }
  warmUpPhysics();
}
