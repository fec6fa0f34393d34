import type { JSX } from 'preact';
import { add, controlsOf, mix, type Vec } from '../../../shared/game-kit/index.ts';
import { middleOf, seatAngle, toTable } from '../../../shared/games/tumtris/layout.ts';
import { learnersBoards, posesOf, type Step, stepOf } from '../../../shared/games/tumtris/lesson.ts';
import type { Board, Tumtris } from '../../../shared/games/tumtris/state.ts';
import { Coach, type Move, seatColour } from '../../game-kit/index.ts';
import { say } from './text.ts';

const BANNER_WIDTH = 400;

/** What the hand shows. It stays away from a piece that the learner has in hand, unless that is the token to slide. */
function moveOf(board: Board, step: Step): Move | null {
  const [piece] = board.pieces;
  if (!piece) return null;
  const { start, goal } = posesOf(board, step);
  const isHeld = piece.motion.kind === 'held';
  const at = toTable(board, start.at);
  const onTable = (...cells: Vec[]): Vec[] => cells.map((cell) => toTable(board, cell));
  const path = onTable(start.at, [goal.at[0], mix(start.at, goal.at, 0.3)[1]], goal.at);
  const token = { shape: piece.shape, pitch: board.pitchMm, angle: board.angle };
  if (step === 'slide') return { kind: 'slide', path, token };
  if (isHeld || piece.motion.kind !== 'waiting') return null;
  if (step === 'lay') return { kind: 'lay', at, token };
  if (step === 'flick') return { kind: 'flick', path: onTable(start.at, add(start.at, [0, 2.2])) };
  return step === 'tap' ? { kind: 'tap', at } : { kind: 'drag', path };
}

/** Coaches each learner from the part of their board that the lesson leaves empty. */
export function Lesson({ state }: { state: Tumtris }): JSX.Element | null {
  const { lesson, setup } = state;
  const step = stepOf(state);
  if (!lesson || !step) return null;
  const { steps, misses } = controlsOf(setup.table).mouse ? say().byMouse : say().byHand;
  return (
    <>
      {learnersBoards(state).map((board) => {
        const [x, y] = middleOf(board);
        const row = board.kind === 'well' ? Math.max(1.8, board.rows - 9) : Math.min(0.27 * board.rows, y - 2.3);
        return (
          <Coach
            key={board.index}
            lesson={lesson}
            move={moveOf(board, step)}
            at={toTable(board, [x, row])}
            angle={seatAngle(state, board.index)}
            zoom={board.pitchMm * Math.min(board.cols / BANNER_WIDTH, 1 / 42)}
            accent={seatColour(board.index)}
            text={steps[step]}
            misses={misses}
          />
        );
      })}
    </>
  );
}
