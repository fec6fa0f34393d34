import { sheetAngle } from '../../../shared/game-kit/sheet.ts';
import { edgeOf } from '../../../shared/games/arena/layout.ts';
import type { Arena } from '../../../shared/games/arena/state.ts';
import type { GameScreen } from '../../game-kit/screen.ts';
import { Hud } from './Hud.tsx';
import { createView } from './view.ts';

export const screen: GameScreen<Arena> = {
  createView,
  Hud,
  seatAngle: ({ setup }, seat) => sheetAngle(setup.table) + edgeOf(seat).angle,
  theme: () => 'duel',
};
