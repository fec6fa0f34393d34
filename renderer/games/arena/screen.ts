import { edgeOf } from '../../../shared/games/arena/layout.ts';
import type { Arena } from '../../../shared/games/arena/state.ts';
import { sheetAngle } from '../../../shared/games/sheet.ts';
import type { GameScreen } from '../screen.ts';
import { Hud } from './Hud.tsx';
import { createView } from './view.ts';

export const screen: GameScreen<Arena> = {
  createView,
  Hud,
  seatAngle: ({ setup }, seat) => sheetAngle(setup.table) + edgeOf(seat).angle,
  theme: () => 'duel',
};
