import { SIDE } from '../../../shared/games/optical-chess/board.ts';
import { centreOf } from '../../../shared/games/optical-chess/layout.ts';
import type { Optical } from '../../../shared/games/optical-chess/rules.ts';
import type { GameScreen } from '../../game-kit/index.ts';
import { Hud } from './Hud.tsx';
import { createView } from './view.ts';

export const screen: GameScreen<Optical> = {
  createView,
  Hud,
  sheet: ({ setup }) => setup.table,
  // In chess it lies in a corner of the rim, where no laser goes.
  pauseAt: ({ kind }) => (kind === 'chess' ? centreOf(SIDE * SIDE - 1) : [958, 42]),
  seatAngle: (_state, seat) => seat * Math.PI,
  theme: (mode) => (mode === 'optical-chess' ? 'duel' : 'lantern'),
};
