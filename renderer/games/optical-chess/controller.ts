import {
  fromSheet,
  poseFromSheet,
  SHEET,
  SHEET_MIDDLE,
  scale,
  sheetZoom,
  type Vec,
} from '../../../shared/game-kit/index.ts';
import { benchEdges } from '../../../shared/games/optical-chess/bench-layout.ts';
import { moverOf, SIDE } from '../../../shared/games/optical-chess/board.ts';
import { canConfirm, chessPads } from '../../../shared/games/optical-chess/chess.ts';
import { boardSheet, CELL, type ChessPad, facingOf, facingSheet } from '../../../shared/games/optical-chess/layout.ts';
import type { Optical } from '../../../shared/games/optical-chess/rules.ts';
import type { Chess } from '../../../shared/games/optical-chess/state.ts';
import { type Controller, type PadFace, words } from '../../game-kit/index.ts';
import { adviceFor } from './advice.ts';
import { ICONS } from './icons.ts';
import { pressVerb, say } from './text.ts';

const theirMove = words('It is the other side’s move', 'Dein Gegenüber ist am Zug');

function faceOf(state: Chess, seat: number, name: ChessPad): PadFace {
  if (name === 'claim') return { label: say().claim, icon: 'trophy' };
  if (name === 'confirm') {
    const isReady = moverOf(state.position) === seat && canConfirm(state);
    return { label: say().confirm, icon: 'check', look: isReady ? 'lit' : 'idle' };
  }
  if (state.undoFor === 1 - seat) return { label: say().agree, icon: ICONS.undo, look: 'lit' };
  const isIdle = state.undoFor === seat || state.history.length <= seat;
  return { label: say().undo, icon: ICONS.undo, look: isIdle ? 'idle' : 'plain' };
}

/** Chess shows its board as large as the phone allows. The bench shows all of itself, with its pads. */
export const controller: Controller<Optical> = {
  pads: (state, seat) =>
    state.kind !== 'chess'
      ? []
      : chessPads(state)
          .filter((pad) => pad.seat === seat)
          .map(({ name, at }) => ({ ...faceOf(state, seat, name), name, at: fromSheet(boardSheet(state.setup), at) }))
          .reverse(),
  area({ kind, setup }, seat) {
    const [left, right] = benchEdges(setup);
    const sheet = kind === 'chess' ? boardSheet(setup) : facingSheet(setup);
    const size: Vec = kind === 'chess' ? [SIDE * CELL, SIDE * CELL] : [right - left, SHEET[1]];
    const angle = kind === 'chess' ? facingOf(setup, seat) : 0;
    return { ...poseFromSheet(sheet, { at: SHEET_MIDDLE, angle }), size: scale(size, sheetZoom(sheet)) };
  },
  advice(state, seat) {
    if (state.kind !== 'chess') return undefined;
    const advice = adviceFor(state, seat);
    if (advice) return say().advice(pressVerb())[advice];
    return state.ending || state.lesson ? '' : theirMove();
  },
  // The other side's move makes it this seat's turn.
  isFelt: (event, seat) =>
    event.type === 'move' ? event.seat !== seat : event.type === 'refuse' && event.seat === seat,
};
