// While the world is drawn, the fighters stand where they will start.
import { add, type Vec } from '../../../shared/game-kit/index.ts';
import { STATURE } from '../../../shared/games/sticks-and-stones/avatars.ts';
import { entering, needsShaft, SHAFT_RADIUS, SKY, startOf } from '../../../shared/games/sticks-and-stones/starts.ts';
import type { Avatar, Sticks } from '../../../shared/games/sticks-and-stones/state.ts';
import { type Scene, seatColour } from '../../game-kit/index.ts';
import { chalk, circle } from './chalk.ts';
import { drawAvatar } from './figures.ts';

const DASH = 12;

/** Returns the function that draws them. It looks for the places again only when the ground or the seats change. */
export function createStarts(): (scene: Scene, state: Sticks, blank: string) => void {
  let known = '';
  let starts: { avatar: Avatar; hasShaft: boolean }[] = [];
  return (scene, state, blank) => {
    const key = `${state.revision} ${state.avatars.length}`;
    if (key !== known)
      starts = state.avatars
        .map((_, seat) => startOf(state, seat))
        .map((x) => ({ avatar: entering(state, x), hasShaft: needsShaft(state, x) }));
    known = key;
    for (const [seat, { avatar, hasShaft }] of starts.entries()) {
      const colour = seatColour(seat);
      const [x, y] = avatar.at;
      if (hasShaft) {
        const foot: Vec = [x, state.top + SKY - SHAFT_RADIUS];
        scene.paint.under.line([x, state.top], foot, 2 * SHAFT_RADIUS, blank, { alpha: 0.8 });
      }
      // The dashes show that a fighter stands on the highest land at this place.
      for (let top = y - 2 * STATURE; top > state.top + SKY / 2; top -= 2 * DASH)
        chalk(
          scene,
          [
            [x, top],
            [x, top + DASH],
          ],
          colour,
          2,
          0.4,
        );
      chalk(scene, circle(add(avatar.at, [0, -0.6 * STATURE]), 0.9 * STATURE, 24), colour, 2, 0.6);
      drawAvatar(scene, state, avatar, seat);
    }
  };
}
