// The scores, on the end walls during a match and on the board at its end.
import type { WorldState } from '../../../../shared/games/arena/world-state.ts';
import { GOLD, GROUND, seatColour, WHITE } from '../../../game-kit/index.ts';
import { ICONS } from '../icons.ts';
import { wallsOf } from './floor.ts';
import type { Signs } from './signs.ts';
import { PANEL, upright } from './surfaces.ts';

const TILE = { width: 0.2, height: 0.2, pitch: 0.23 };
/** A wall's board hangs at this height, takes this share of the wall's width, and stands this far off it. */
const ON_WALL = { height: 2.45, share: 0.45, gap: 0.05 };

export const SCORES_SIZE = [4 * TILE.pitch, 0.32] as const;

/** A tile for each player or team, with its players' numbers over its score. A sole leader has the crown. */
export function drawScores(signs: Signs, y: number, { avatars }: WorldState, own: number): void {
  const sides = avatars.filter(({ team }, seat) => team === seat);
  for (const [index, { team, score }] of sides.entries()) {
    const x = (index - (sides.length - 1) / 2) * TILE.pitch;
    const numbers = avatars.flatMap((avatar, seat) => (avatar.team === team ? seat + 1 : []));
    const isOwn = avatars[own]?.team === team;
    if (isOwn) signs.box([x, y - 0.03], [TILE.width + 0.024, TILE.height + 0.024], WHITE, { round: 0.042 });
    signs.box([x, y - 0.03], [TILE.width, TILE.height], seatColour(team), { round: 0.03 });
    signs.icon('person', [x - 0.022 * numbers.length, y + 0.036], 0.042, GROUND);
    signs.text(numbers.join(' '), [x + 0.024, y + 0.036], 0.048, GROUND);
    signs.text(`${score}`, [x, y - 0.06], 0.13, GROUND, TILE.width - 0.03);
    const leads = sides.every((other) => other.team === team || other.score < score);
    if (leads) signs.icon(ICONS.crown, [x, y + 0.12], 0.07, GOLD);
  }
}

export function showScoreboards(marks: Signs, world: WorldState, own: number, clock: string): void {
  for (const { at, width, yaw } of wallsOf(world.hall).filter((wall) => wall.at[0] !== 0)) {
    marks.on([at[0] - Math.sign(at[0]) * ON_WALL.gap, ON_WALL.height, 0], upright(yaw), ON_WALL.share * width);
    marks.box([0, 0.06], [1, 0.48], PANEL, { round: 0.05, alpha: 0.9 });
    marks.text(clock, [0, 0.215], 0.12, WHITE);
    drawScores(marks, 0, world, own);
  }
}
