import { SHAPES } from '../../../shared/game-kit/index.ts';
import { usesTokens } from '../../../shared/games/tumtris/controls.ts';
import { boardOf, type Tumtris } from '../../../shared/games/tumtris/state.ts';
import type { GameScreen } from '../../game-kit/index.ts';
import { Hud } from './Hud.tsx';
import { pausePlace } from './places.ts';
import { say } from './text.ts';
import { verdict } from './verdict.ts';
import { createView } from './view.ts';

/** The pause button stays well inside the hub, which is two cells wide. */
const PAUSE_CELLS = 1.5;

export const screen: GameScreen<Tumtris> = {
  createView,
  Hud,
  pauseAt: pausePlace,
  pauseMm: (state) => PAUSE_CELLS * boardOf(state, 0).pitchMm,
  verdict,
  tray: ({ setup }) => (usesTokens(setup) ? { hint: say().tray.tokens, shapes: SHAPES } : { hint: say().tray.mouse }),
  theme: (mode) => (mode === 'versus' ? 'duel' : 'together'),
};
