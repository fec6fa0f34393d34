import { expect, test } from 'vitest';
import { createCamera, FRAME_MS, nextFrame, showCamera } from '../../electron/cli/games/camera.ts';
import { game } from '../../shared/games/arena/rules.ts';
import { createPipeline } from '../../shared/tracking/pipeline.ts';
import { DEFAULT_PROFILE, tableOf } from '../../shared/tracking/profile.ts';
import { ORIGIN } from '../support/tracking.ts';
import { eventsOf, setupOf } from '../unit/arena/table.ts';

test.each(['steady', 'alternating'])('four bots play people’s seats through a tracker under %s lights', (lights) => {
  const profile = { ...DEFAULT_PROFILE, lights };
  const setup = setupOf({ table: tableOf(profile), seats: Array(4).fill('person') });
  const state = game.start(setup);
  const bots = setup.seats.map((_, seat) => game.createBot(setup, seat, 'expert'));
  const camera = createCamera(profile);
  const pipeline = createPipeline(profile, (_, changes) => {
    for (const change of changes) game.apply(state, change);
  });
  const owners = new Set();
  for (let frame = 0; frame < 1500; frame++) {
    for (const input of bots.flatMap((bot) => bot.act(state))) showCamera(camera, input);
    pipeline.receive(nextFrame(camera), ORIGIN, frame * FRAME_MS);
    game.tick(state);
    for (const { seat, part, wood } of state.holds) if (wood !== null) owners.add(`${seat} ${part} ${wood}`);
  }
  // No marker ever worked two things.
  expect(owners.size).toBe(8);
  expect(state.figures.kills).toBeGreaterThan(3);
  for (const type of ['hit', 'jump']) expect(new Set(eventsOf(state, type).map(({ seat }) => seat)).size).toBe(4);
});
