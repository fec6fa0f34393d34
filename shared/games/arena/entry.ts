import type { GameEntry } from '../../game-kit/index.ts';
import { ACTION } from './actions.ts';
import { FIGURES, KEYS } from './declarations.ts';

export const entry: GameEntry = {
  id: 'arena',
  modes: { arena: [2, 4], 'arena-teams': [4, 4] },
  traits: { arena: ['attract', 'lesson'], 'arena-teams': ['lesson'] },
  options: {},
  figures: FIGURES,
  keys: KEYS,
  actions: ACTION,
  attractSkill: 'regular',
  // A token only points at a place on the map, so its size hardly matters.
  minCells: [12, 7],
  rulesVersion: 3,
  load: () => import('./rules.ts'),
};
