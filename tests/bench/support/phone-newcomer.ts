// A stand-in for a newcomer on a phone, which works the phone's own controls. It never walks or jumps. It turns to
// where its rival was half a second ago, at a limited speed and roughly, and taps when that place is near its sights.
import { createPilot } from '../../../renderer/games/arena/phone/pilot.ts';
import { createThumbs } from '../../../renderer/games/arena/phone/thumbs.ts';
import { TICK_MS } from '../../../shared/game-kit/game.ts';
import { game } from '../../../shared/games/arena/rules.ts';
import { isClear, turnTowards } from '../../../shared/games/arena/space.ts';
import { worldOf } from '../../../shared/games/arena/world-state.ts';
import { heading, sub } from '../../../shared/geometry.ts';
import { gaussian } from '../../../shared/random.ts';

const LOOK_TICKS = 30;
const DEVIATION = 0.15;
const RADIANS_PER_S = 1.5;

function createNewcomer() {
  const thumbs = createThumbs();
  const pilot = createPilot(0, thumbs);
  let [ticks, seenYaw, wantedYaw] = [0, 0, 0];
  return (state) => {
    const [me, rival] = state.players;
    if (ticks++ % LOOK_TICKS === 0) {
      [wantedYaw, seenYaw] = [seenYaw, heading(sub(rival.at, me.at)) + DEVIATION * gaussian(state.random)];
      thumbs.wantsShot = isClear(state.hall, me.at, rival.at) && Math.cos(seenYaw - thumbs.view.yaw) > 0.9;
    }
    thumbs.view.yaw = turnTowards(thumbs.view.yaw, wantedYaw, (RADIANS_PER_S * TICK_MS) / 1000);
    const world = worldOf(state, 0);
    const { action } = pilot.step(world, world.avatars[0], state.timeMs, TICK_MS, true);
    game.applyAction(state, { phase: 'action', seat: 0, action: { ...action, sentMs: state.timeMs, seenMs: [] } });
  };
}

const newcomers = new WeakMap();

/** Arena, with that newcomer in the first seat. */
export const withPhoneNewcomer = {
  ...game,
  tick(state) {
    if (!newcomers.has(state)) newcomers.set(state, createNewcomer());
    newcomers.get(state)(state);
    game.tick(state);
  },
};
