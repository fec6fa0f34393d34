import type { Optical } from '../../../shared/games/optical-chess/rules.ts';
import { sheetAngle } from '../../../shared/games/sheet.ts';
import type { GameScreen } from '../screen.ts';
import { buttonAt, Hud } from './Hud.tsx';
import { createView } from './view.ts';

export const screen: GameScreen<Optical> = {
  createView,
  Hud,
  skipAt: buttonAt,
  seatAngle: ({ setup }, seat) => sheetAngle(setup.table) + seat * Math.PI,
  theme: (mode) => (mode === 'optical-chess' ? 'duel' : 'lantern'),
};
