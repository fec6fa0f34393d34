import { pick, QUARTER_TURN, SHAPES } from '../../game-kit/index.ts';
import { DOWN, landingSlot, setBrick, slotCells } from './grid.ts';
import { middleOf } from './layout.ts';
import { lineCells } from './lines.ts';
import type { Tumtris } from './state.ts';

export const LESSON_MS = 10_000;

/** Leaves each board one piece short of a clear, and deals just that piece. It takes a slide and a turn. */
export function setLesson(state: Tumtris): void {
  for (const board of state.boards) {
    const shape = board.index === 0 ? 'L' : 'J';
    const across = middleOf(board)[0] + (board.cols / 4) * (shape === 'L' ? -1 : 1);
    const slot = landingSlot(
      board,
      shape,
      { at: [across, board.rows - 3], angle: (shape === 'L' ? 1 : -1) * QUARTER_TURN },
      DOWN,
    );
    for (const line of board.kind === 'well' ? [0, 1] : [0]) {
      for (const cell of lineCells(board, line))
        setBrick(board, cell, { id: state.nextId++, shape: pick(state.random, SHAPES) });
    }
    for (const cell of slot ? slotCells(shape, slot) : []) setBrick(board, cell, null);
    // The cell over the foot stays open, or the piece could not get in.
    if (slot && board.kind === 'well')
      setBrick(board, [Math.round(slot.at[0]) + (shape === 'L' ? 1 : -1), board.rows - 2], null);
    board.queue = [shape];
    board.patches = 0;
    board.sides = [false, true, true, true];
  }
}
