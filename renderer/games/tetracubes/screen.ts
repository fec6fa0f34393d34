import { seatingOf, type Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import type { GameScreen } from '../../game-kit/index.ts';
import { Hud } from './Hud.tsx';
import { createView } from './view.ts';

export const screen: GameScreen<Tetracubes> = {
  createView,
  Hud,
  sheet: seatingOf,
  pauseAt: () => [958, 40],
  theme: (mode) => (mode === 'tetracubes-marathon' ? 'together' : 'lantern'),
};
