import type { Sticks } from '../../../shared/games/sticks-and-stones/state.ts';
import type { GameScreen } from '../../game-kit/index.ts';
import { Hud } from './Hud.tsx';
import { createView } from './view.ts';

export const screen: GameScreen<Sticks> = {
  createView,
  Hud,
  sheet: ({ setup }) => setup.table,
  theme: () => 'together',
};
