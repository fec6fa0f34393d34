import { isBotContact, type Token } from '../../../shared/game-kit/index.ts';
import { toTable } from '../../../shared/games/tumtris/layout.ts';
import type { Tumtris } from '../../../shared/games/tumtris/state.ts';
import { drawWoodenToken, easing, type Scene, WHITE } from '../../game-kit/index.ts';

/** The bots' tokens on screen, by id, with how far each has come down onto the table. */
export type Hands = Map<number, { token: Token; landed: number }>;

/** Draws the bots' tokens and fingers. A token sinks onto its piece and rises off it, which shows people what to do. */
export function drawHands(scene: Scene, state: Tumtris, hands: Hands): void {
  const laid = state.tokens.filter(isBotContact);
  for (const token of laid) hands.set(token.id, { token, landed: hands.get(token.id)?.landed ?? 0 });
  for (const [id, hand] of hands) {
    const isDown = laid.some((token) => token.id === id);
    hand.landed += ((isDown ? 1 : 0) - hand.landed) * easing(scene, 60);
    if (!isDown && hand.landed < 0.03) hands.delete(id);
    else drawWoodenToken(scene, hand.token, hand.landed);
  }
  for (const board of state.boards) {
    for (const { motion } of board.pieces) {
      if (motion.kind !== 'held' || motion.grip.by !== 'touch') continue;
      for (const finger of motion.grip.fingers.filter(isBotContact)) {
        scene.paint.over.disc(toTable(board, finger.at), 13, WHITE, { alpha: 0.85 });
        scene.paint.over.disc(toTable(board, finger.at), 20, WHITE, { stroke: 2.5 });
      }
    }
  }
}
