import type { Bot, Setup, Skill, Vec } from '../../game-kit/index.ts';
import { add, clamp, createHand, gaussian, lay, lift, scale, scriptedBot, slide, sub } from '../../game-kit/index.ts';
import { type End, FINGER_RADIUS_MM, fromEnd, goalPost, otherEnd, type Puck, toEnd } from './state.ts';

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
  const { table, seats } = setup;
  const reachMm = Math.min(...table.sizeMm) / 2 - FINGER_RADIUS_MM;
  const { thinkMs, mmPerMs, leadMs, errorMm } = TEMPERS[skill];
  const hand = createHand(setup, seat);
  let end = seat as End;
  return scriptedBot<Puck>(hand, function* (state) {
    for (;;) {
      // A bot that plays a person's seat through a tracker would otherwise make way for itself.
      const isHeld = (which: End): boolean => seats[seat] !== 'person' && state.heldUntilMs[which] > state.timeMs;
      if (isHeld(end)) lift(hand);
      if (isHeld(end) && !isHeld(otherEnd(end)) && seats.includes('person')) end = otherEnd(end);
      const home = fromEnd(table, end, [0, goalPost(table)[1] - GUARD_MM]);
      if (!isHeld(end) && !hand.holding) lay(hand, 1, { at: home, angle: 0 });
      const puck = toEnd(table, end, add(state.puck.at, scale(state.puck.velocity, leadMs)));
      const [x, y] = plan(toEnd(table, end, hand.holding?.pose.at ?? home), puck, goalPost(table));
      const at = fromEnd(table, end, [clamp(x + errorMm * gaussian(hand.random), -reachMm, reachMm), y]);
      // Until it thinks again, it moves its finger each time that it is shown a later state.
      for (const untilMs = state.timeMs + thinkMs; state.timeMs < untilMs; ) {
        const lastMs = state.timeMs;
        state = yield lastMs + 1;
        slide(hand, { at, angle: 0 }, mmPerMs * (state.timeMs - lastMs), 1);
      }
    }
  });
}
