// What guides the touching of the two spots: a plan on the board, and a ring at the tip of the wand.
import { type Alignment, touchShare } from '../../../../shared/games/arena/headset/alignment.ts';
import type { Point, Pose3 } from '../../../../shared/games/arena/space.ts';
import { DANGER, GOLD, GROUND, WHITE } from '../../../game-kit/index.ts';
import { turnOf } from '../poses.ts';
import type { PanelPage } from './panel.ts';
import type { Signs } from './signs.ts';
import { ON_FLOOR, PANEL } from './surfaces.ts';
import { say } from './text.ts';

export const spotsArt = ({ first }: Alignment, colour: string): PanelPage['art'] => ({
  size: [0.6, 0.3],
  draw(signs, y) {
    signs.box([0, y - 0.01], [0.52, 0.26], colour, { round: 0.015, line: 0.006 });
    for (const [index, x] of [-0.13, 0.13].entries()) {
      const isNext = index === (first ? 1 : 0);
      signs.ring([x, y - 0.01], 0.055, isNext ? 0 : 0.006, isNext ? GOLD : WHITE);
      if (first && index === 0) signs.icon('check', [x, y - 0.01], 0.07, WHITE);
      else signs.text(`${index + 1}`, [x, y - 0.01], 0.075, isNext ? GROUND : WHITE);
    }
  },
});

/** Whoever crouches to a spot cannot see the board, so the tip shows the spot's number, the progress and any refusal. */
export function showTip(signs: Signs, alignment: Alignment, tip: Point | undefined, head: Pose3, nowMs: number): void {
  const { first, refusal } = alignment;
  if (first) {
    signs.on(first, ON_FLOOR);
    signs.ring([0, 0], 0.09, 0.012, GOLD);
    signs.ring([0, 0], 0.012, 0, GOLD);
  }
  if (!tip) return;
  signs.on(tip, turnOf(head));
  signs.ring([0, 0], 0.005, 0, WHITE);
  signs.ring([0, 0], 0.05, 0.004, WHITE, 0.8);
  signs.ring([0, 0], 0.054, 0.012, GOLD, 1, touchShare(alignment, nowMs));
  signs.text(first ? '2' : '1', [0, 0.085], 0.055, GOLD);
  if (!refusal) return;
  signs.box([0, 0.15], [0.42, 0.055], PANEL, { round: 0.03, alpha: 0.94 });
  signs.box([0, 0.15], [0.42, 0.055], DANGER, { round: 0.03, line: 0.003 });
  signs.text(say()[refusal], [0, 0.15], 0.028, WHITE, 0.38);
}
