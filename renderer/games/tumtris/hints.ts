// Explains each thing once in a visit, at the moment when it first matters to a person.
import { cellCentres, controlsOf, type Vec } from '../../../shared/game-kit/index.ts';
import { isModern } from '../../../shared/games/tumtris/declarations.ts';
import { incomingRows } from '../../../shared/games/tumtris/garbage.ts';
import { safeLines } from '../../../shared/games/tumtris/grid.ts';
import { middleOf, seatAngle, slotPlace, toTable } from '../../../shared/games/tumtris/layout.ts';
import { isAwaitingRescue } from '../../../shared/games/tumtris/loose.ts';
import type { Board, Tumtris } from '../../../shared/games/tumtris/state.ts';
import { DANGER, hintOnce, type Note, type Scene, WHITE } from '../../game-kit/index.ts';
import { dangerOf } from './board.ts';
import { specialColour } from './fight.ts';
import { ICONS } from './icons.ts';
import { say } from './text.ts';

type Hint = (key: string, cell: Vec | undefined, note: Omit<Note, 'at' | 'angle'>) => void;

/** The stack is near enough to the red line for that to matter. */
const NEAR_LIMIT = 0.5;

function hintInWell(state: Tumtris, board: Board, hint: Hint): void {
  const { hints, specials } = say();
  const [x] = middleOf(board);
  const carrier = board.pieces.find(({ special, motion }) => special && motion.kind === 'falling');
  if (carrier?.special)
    hint('special', cellCentres(carrier.shape, carrier, 1)[0], { text: hints.special, icon: ICONS[carrier.special] });
  const fire = controlsOf(state.setup.table).mouse ? hints.click : hints.tap;
  for (const [slot, special] of board.bank.entries()) {
    const text = `${fire}: ${specials[special][2]}`;
    hint(special, slotPlace(board, slot), { text, icon: ICONS[special], colour: specialColour(special) });
  }
  if (incomingRows(board) > 0)
    hint('garbage', [x, board.rows - 1.5], { text: hints.garbage, icon: 'up', colour: DANGER });
  if (dangerOf(board) >= NEAR_LIMIT)
    hint('limit', [x, board.rows - safeLines(board) - 0.5], { text: hints.limit, colour: DANGER });
}

function hintInSquare(state: Tumtris, board: Board, hint: Hint): void {
  const { hints } = say();
  const [x] = middleOf(board);
  hint('ring', [Math.floor(x) - 3, board.rows - 1], { text: hints.ring, icon: 'target' });
  if (!isModern(state)) return;
  hint('lift', board.misplaced.at(-1)?.at, { text: hints.lift, icon: 'again', colour: WHITE });
  const stranded = board.pieces.find((piece) => isAwaitingRescue(state, board, piece));
  hint('rescue', stranded?.at, { text: hints.rescue, icon: 'heart', colour: DANGER });
  hint('patch', board.gaps[0], { text: hints.patch, icon: ICONS.patch });
  if (board.lives > 0 && dangerOf(board) >= NEAR_LIMIT)
    hint('lives', [x, board.rows - safeLines(board) - 0.5], { text: hints.lives, icon: 'heart', colour: DANGER });
}

export function giveHints(scene: Scene, state: Tumtris, board: Board): void {
  const seat = board.seats.find((own) => state.setup.seats[own] === 'person');
  if (seat === undefined || state.lesson || state.outcome || state.timeMs < state.startMs) return;
  const hint: Hint = (key, cell, note) => {
    if (cell) hintOnce(scene, `tumtris ${key}`, { ...note, at: toTable(board, cell), angle: seatAngle(state, seat) });
  };
  if (board.kind === 'well') hintInWell(state, board, hint);
  else hintInSquare(state, board, hint);
}
