import type { Tumtris } from '../../../shared/games/tumtris/state.ts';
import type { GameScreen } from '../../game-kit/screen.ts';
import { Hud } from './Hud.tsx';
import { seatAngle } from './places.ts';
import { createView } from './view.ts';

export const screen: GameScreen<Tumtris> = {
  createView,
  Hud,
  seatAngle,
  theme: (mode) => (mode === 'versus' ? 'duel' : 'together'),
};
