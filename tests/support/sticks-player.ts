// Plays Sticks and Stones on a phone's page with real touches, and sees the match as the table does.
import { aim as findPull, lob } from '../../shared/games/sticks-and-stones/aim.ts';
import { chestOf } from '../../shared/games/sticks-and-stones/avatars.ts';
import { heldStones } from '../../shared/games/sticks-and-stones/gestures.ts';
import { add, FULL_TURN, heading, rotate, scale } from '../../shared/geometry.ts';
import { placeIn, thumbsOn } from './phone.ts';
import { until } from './play.ts';

/** The page's pixels for each unit of a pull. */
const PULL_PX = 1.25;

/** `now` gives the state that the table has. */
export async function sticksPlayer(page, seat: number, now) {
  const thumbs = await thumbsOn(page);
  const middle = () => placeIn(page.locator('[data-camera] > canvas'), [0.45, 0.45]);

  /** Leaves the finger down. */
  async function slide(first, ...rest) {
    await thumbs.down(1, first);
    for (const at of rest) await thumbs.move(1, at);
  }
  const lift = () => thumbs.up(1);

  async function scribble(radiusPx = 36) {
    const at = await middle();
    await slide(...Array.from({ length: 7 }, (_, corner) => add(at, rotate([radiusPx, 0], (corner * FULL_TURN) / 6))));
  }

  /** Aims at the next seat as a bot would. The camera may be held askew, so it corrects by what the table shows. */
  async function aim() {
    const state = await now();
    const [stone] = heldStones(state);
    if (!stone) return;
    const target = chestOf(state.avatars[(seat + 1) % state.avatars.length]);
    const pull = findPull(state, stone.at, stone.area, target) ?? lob(stone.at, stone.area, target);
    const from = await middle();
    await slide(from, add(from, scale(pull, PULL_PX)));
    const { gestures } = await until(now, (later) => (later.gestures.length > 0 || later.phase !== 'turn') && later);
    const askew = gestures.length > 0 ? heading(gestures[0].path[1]) - heading(pull) : 0;
    await thumbs.move(1, add(from, rotate(scale(pull, PULL_PX), -askew)));
  }

  return { thumbs, middle, slide, lift, scribble, aim };
}
