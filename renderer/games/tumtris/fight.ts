// Draws what a well has in Versus: banked specials, incoming garbage, and the specials that are in effect.

import { clamp, type Vec } from '../../../shared/game-kit/index.ts';
import { WARNING_MS } from '../../../shared/games/tumtris/garbage.ts';
import { BANK_SLOTS, slotPlace, slotSize, toTable } from '../../../shared/games/tumtris/layout.ts';
import { POWERS } from '../../../shared/games/tumtris/specials.ts';
import type { Board, Special, Tumtris } from '../../../shared/games/tumtris/state.ts';
import { DANGER, GOLD, GROUND, pulse, type Scene, WHITE } from '../../game-kit/index.ts';
import { corners, outline } from './board.ts';
import { ICONS } from './icons.ts';

const HELPFUL = '#7dffd0';
const HARMFUL = '#ff9a8a';
const ENDING_MS = 2000;

export const specialColour = (special: Special): string => (POWERS[special].on === 'self' ? HELPFUL : HARMFUL);

export function drawSpecial({ paint }: Scene, special: Special, at: Vec, sizeMm: number, angle: number): void {
  paint.brick(at, sizeMm, angle, specialColour(special));
  paint.icon(ICONS[special], at, sizeMm * 0.66, angle, GROUND);
}

function drawBank(scene: Scene, board: Board): void {
  const sizeMm = slotSize(board) * board.pitchMm;
  for (let slot = 0; slot < BANK_SLOTS; slot++) {
    const at = toTable(board, slotPlace(board, slot));
    const special = board.bank[slot];
    const style = { angle: board.angle, radius: sizeMm * 0.16 };
    if (special) {
      scene.paint.under.box(at, [sizeMm, sizeMm], specialColour(special), {
        ...style,
        glow: 20,
        alpha: 0.3 + 0.6 * pulse(scene, 1100),
      });
      drawSpecial(scene, special, at, sizeMm * (0.94 + 0.06 * pulse(scene, 1100)), board.angle);
    } else scene.paint.under.box(at, [sizeMm * 0.9, sizeMm * 0.9], '#2b3a7a', { ...style, stroke: 2 });
  }
}

/** Each row of garbage is a fuse at the height that it will take, burning in from both walls. */
function drawIncoming(scene: Scene, state: Tumtris, board: Board): void {
  let y = board.rows - 1;
  for (const { rows, dueMs } of board.incoming) {
    const burnt = clamp(1 - (dueMs - state.timeMs) / WARNING_MS, 0.03, 1);
    for (let left = rows; left > 0 && y >= 0; left--, y--) {
      for (const [wall, inwards] of [
        [-0.5, 1],
        [board.cols - 0.5, -1],
      ] as const) {
        const at = toTable(board, [wall - inwards * 0.1, y]);
        const alpha = 0.6 + 0.4 * pulse(scene, 900 - 450 * Math.floor(burnt + 0.3));
        scene.paint.over.box(at, [14, board.pitchMm * 0.86], DANGER, { angle: board.angle, radius: 7, alpha });
        scene.paint.over.box(at, [10, board.pitchMm * 0.8], DANGER, {
          angle: board.angle,
          radius: 5,
          glow: 26,
          alpha: 0.5 * alpha,
        });
        const [from, to] = [
          toTable(board, [wall, y - 0.5]),
          toTable(board, [wall + (inwards * burnt * board.cols) / 2, y - 0.5]),
        ];
        scene.paint.over.line(from, to, 4, DANGER);
      }
    }
  }
}

/** Draws a rim of light while a special lasts, with its sign in the middle of the well. It fades before it ends. */
function drawLastingSpecial(scene: Scene, board: Board, special: Special, leftMs: number, colour: string): void {
  if (leftMs <= 0) return;
  const strength = Math.min(1, leftMs / ENDING_MS);
  outline(scene, corners(board, 0.1), 7, colour, strength * (0.55 + 0.35 * pulse(scene, 1000)));
  scene.paint.icon(
    ICONS[special],
    toTable(board, [(board.cols - 1) / 2, board.rows * 0.3]),
    3 * board.pitchMm,
    board.angle,
    colour,
    0.22 * strength,
  );
}

export function drawFight(scene: Scene, state: Tumtris, board: Board): void {
  drawBank(scene, board);
  drawIncoming(scene, state, board);
  drawLastingSpecial(scene, board, 'shield', board.shieldUntilMs - state.timeMs, WHITE);
  drawLastingSpecial(scene, board, 'rush', board.rushUntilMs - state.timeMs, GOLD);
}
