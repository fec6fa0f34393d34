import type { Bot, Setup, Skill, Vec } from '../../game-kit/index.ts';
import { add, clamp, createHand, gaussian, lay, lift, scale, scriptedBot, slide, sub } from '../../game-kit/index.ts';
import { type End, endAngle, fromEnd, goalPost, otherEnd, type Puck, toEnd } from './state.ts';

const LOOK_MS = 16;
/** How often it decides anew, how fast it moves, how far ahead it sees the puck, and by how much it misjudges. */
const TEMPERS = {
  novice: { thinkMs: 380, mmPerMs: 0.4, leadMs: 0, errorMm: 30 },
  regular: { thinkMs: 200, mmPerMs: 0.65, leadMs: 90, errorMm: 18 },
  expert: { thinkMs: 90, mmPerMs: 0.95, leadMs: 110, errorMm: 8 },
};
const GUARD_MM = 90;

/** Where to go, as the bot's end sees it: at the puck if that lies ahead in its own half, and otherwise on guard. */
function plan(bat: Vec, puck: Vec, [postX, postY]: Vec): Vec {
  if (puck[1] < 1 || puck[1] > bat[1]) return [clamp(puck[0] / 2, -postX, postX), postY - GUARD_MM];
  const behind = add(puck, scale(sub(puck, [0, -postY]), 45 / (puck[1] + postY)));
  return Math.abs(behind[0] - bat[0]) < 40 ? sub(puck, sub(behind, puck)) : behind;
}

export function createBot(setup: Setup, seat: number, skill: Skill): Bot<Puck> {
  const { table, seats } = setup;
  const { thinkMs, mmPerMs, leadMs, errorMm } = TEMPERS[skill];
  const hand = createHand(setup, seat);
  let end = seat as End;
  return scriptedBot<Puck>(hand, function* (state) {
    for (;;) {
      // A bot that plays a person's seat through a tracker would otherwise make way for itself.
      const isHeld = (which: End): boolean => seats[seat] !== 'person' && state.heldUntilMs[which] > state.timeMs;
      if (isHeld(end)) lift(hand);
      if (isHeld(end) && !isHeld(otherEnd(end)) && seats.includes('person')) end = otherEnd(end);
      const angle = endAngle(table, end);
      const home = fromEnd(table, end, [0, goalPost(table)[1] - GUARD_MM]);
      if (!isHeld(end) && !hand.holding) lay(hand, 1, { at: home, angle });
      const puck = toEnd(table, end, add(state.puck.at, scale(state.puck.velocity, leadMs)));
      const [x, y] = plan(toEnd(table, end, hand.holding?.pose.at ?? home), puck, goalPost(table));
      const at = fromEnd(table, end, [x + errorMm * gaussian(hand.random), y]);
      for (const untilMs = state.timeMs + thinkMs; state.timeMs < untilMs; ) {
        const lastMs = state.timeMs;
        state = yield lastMs + LOOK_MS;
        slide(hand, { at, angle }, mmPerMs * (state.timeMs - lastMs), 1);
      }
    }
  });
}
