import { edgeOf } from '../../../shared/games/arena/layout.ts';
import type { Arena } from '../../../shared/games/arena/state.ts';
import type { GameScreen } from '../../game-kit/index.ts';
import { Hud } from './Hud.tsx';
import { createView } from './view.ts';

export const screen: GameScreen<Arena> = {
  createView,
  Hud,
  sheet: ({ setup }) => setup.table,
  pauseAt: () => [962, 712],
  seatAngle: (_state, seat) => edgeOf(seat).angle,
  theme: () => 'duel',
};
