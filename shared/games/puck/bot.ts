import type { Bot, Setup, Skill, Vec } from '../../game-kit/index.ts';
import { add, chase, clamp, createHand, gaussian, lay, scale, scriptedBot, sub } from '../../game-kit/index.ts';
import { type End, FINGER_RADIUS_MM, fromEnd, goalPost, type Puck, toEnd } from './state.ts';

/** How often it decides anew, how fast it moves, how far ahead it sees the puck, and by how much it misjudges. */
const TEMPERS = {
  novice: { thinkMs: 380, mmPerMs: 0.4, leadMs: 0, errorMm: 30 },
  regular: { thinkMs: 200, mmPerMs: 0.65, leadMs: 90, errorMm: 18 },
  expert: { thinkMs: 90, mmPerMs: 0.95, leadMs: 110, errorMm: 8 },
};
const GUARD_MM = 90;

/** Where to go, as the bot's end sees it: on guard, behind the puck, or through the puck towards the far goal. */
function plan(bat: Vec, puck: Vec, [postX, postY]: Vec): Vec {
  if (puck[1] < 1 || puck[1] > bat[1]) return [clamp(puck[0] / 2, -postX, postX), postY - GUARD_MM];
  const stroke = scale(sub([0, -postY], puck), 45 / (puck[1] + postY));
  return Math.abs(puck[0] - stroke[0] - bat[0]) < 40 ? add(puck, stroke) : sub(puck, stroke);
}

export function createBot(setup: Setup, seat: number, skill: Skill): Bot<Puck> {
  const { thinkMs, mmPerMs, leadMs, errorMm } = TEMPERS[skill];
  const [hand, end] = [createHand(setup, seat), seat as End];
  return scriptedBot<Puck>(hand, function* (state) {
    // A rival waits until its person has chosen an end.
    while (state.leftMs === null && setup.seats[seat] !== 'person' && setup.seats.includes('person')) state = yield 0;
    const reachMm = (state.rink.size[0] - FINGER_RADIUS_MM) / 2;
    const home = fromEnd(state.rink, end, [0, goalPost(state.rink)[1] - GUARD_MM]);
    lay(hand, 1, { at: home, angle: 0 });
    for (;;) {
      const puck = toEnd(state.rink, end, add(state.puck.at, scale(state.puck.velocity, leadMs)));
      const [x, y] = plan(toEnd(state.rink, end, hand.holding?.pose.at ?? home), puck, goalPost(state.rink));
      const at = fromEnd(state.rink, end, [clamp(x + errorMm * gaussian(hand.random), -reachMm, reachMm), y]);
      state = yield* chase(state, hand, at, mmPerMs, thinkMs);
    }
  });
}
