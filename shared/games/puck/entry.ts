import type { GameEntry } from '../../game-kit/index.ts';
import { FIGURES } from './state.ts';

export const entry: GameEntry = {
  id: 'puck',
  modes: { puck: [2, 2] },
  traits: { puck: ['attract'] },
  options: {},
  figures: FIGURES,
  minCells: [12, 7],
  rulesVersion: 2,
  load: () => import('./rules.ts'),
};
