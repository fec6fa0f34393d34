import { cellCentres } from '../../../shared/game-kit/index.ts';
import { isModern } from '../../../shared/games/tumtris/declarations.ts';
import { incomingRows } from '../../../shared/games/tumtris/garbage.ts';
import type { Tumtris } from '../../../shared/games/tumtris/state.ts';
import { type Scene, setTension, soundAt, type View } from '../../game-kit/index.ts';
import { dangerOf, drawBoard } from './board.ts';
import { drawBrick, drawStack, type Stack } from './bricks.ts';
import { react } from './events.ts';
import { drawFight } from './fight.ts';
import { drawHands, type Hands } from './hands.ts';
import { giveHints } from './hints.ts';
import { drawMarks, drawSupplies } from './mending.ts';
import { drawGhost, drawGuestsPieces, drawLessonGoal, drawMismatches, drawPiece } from './pieces.ts';
import { amongFigures, type Places, placesOf } from './places.ts';

const QUEUE_SHOWN = 3;
const ALARM = 0.75;

function drawQueue(scene: Scene, { board, next, run }: Places): void {
  const size = board.kind === 'well' ? 0.3 : 0.44;
  const pitchMm = board.unitMm * size;
  const isAcross = board.kind === 'square' && run === 'row';
  for (const [place, shape] of board.queue.slice(0, QUEUE_SHOWN - (isAcross ? 1 : 0)).entries()) {
    const at = amongFigures(board, next, isAcross ? [2 * place - 1, 1] : [0, 0.9 + 3 * size * place]);
    for (const brick of cellCentres(shape, { at, angle: next.angle }, pitchMm)) {
      drawBrick(scene, { shape }, brick, pitchMm, next.angle, { dim: place === 0 ? 0 : 0.35 });
    }
  }
}

export function createView(): View<Tumtris> {
  const stacks: Stack[] = [];
  const hands: Hands = new Map();
  const alarmed: boolean[] = [];
  return (scene, state, events) => {
    let tension = 0;
    for (const board of state.boards) {
      const stack = stacks[board.index] ?? { drawn: new Map(), holdUntilMs: 0 };
      stacks[board.index] = stack;
      for (const event of events) if (event.board === board.index) react({ scene, state, board, stack }, event);
      const danger = dangerOf(board);
      if (danger >= ALARM && !alarmed[board.index]) soundAt(scene, 'warning', board.at);
      alarmed[board.index] = danger >= ALARM;
      tension = Math.max(tension, 0.2 + 0.6 * danger + 0.1 * incomingRows(board) + 0.03 * state.level);
      drawBoard(scene, board, danger);
      if (isModern(state) && board.kind === 'well' && !state.lesson) drawFight(scene, state, board);
      if (isModern(state) && board.kind === 'square') drawMarks(scene, board);
      drawStack(scene, board, stack);
      drawLessonGoal(scene, state, board);
      for (const piece of board.pieces) {
        // A lesson's piece hangs still until it is touched, so it has no landing to show yet.
        if (!state.lesson || piece.motion.kind !== 'waiting') drawGhost(scene, board, piece);
        drawPiece(scene, state, board, piece);
      }
      giveHints(scene, state, board);
    }
    for (const places of placesOf(state)) {
      drawQueue(scene, places);
      if (places.mending && isModern(state)) drawSupplies(scene, places.board, places.mending);
    }
    drawGuestsPieces(scene, state);
    drawMismatches(scene, state);
    drawHands(scene, state, hands);
    setTension(scene.muted || state.outcome ? 0.3 : tension);
  };
}
