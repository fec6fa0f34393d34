import { scale } from '../../../shared/game-kit/index.ts';
import type { Tumtris } from '../../../shared/games/tumtris/state.ts';
import type { GameScreen } from '../../game-kit/index.ts';
import { Hud } from './Hud.tsx';
import { seatAngle } from './places.ts';
import { createView } from './view.ts';

export const screen: GameScreen<Tumtris> = {
  createView,
  Hud,
  pauseAt: ({ setup }) => scale(setup.table.sizeMm, 0.5),
  seatAngle,
  theme: (mode) => (mode === 'versus' ? 'duel' : 'together'),
};
