import type { ArenaEvent } from '../../../shared/games/arena/state.ts';
import type { Sound } from '../../game-kit/index.ts';

export const SOUNDS: Record<Exclude<ArenaEvent['type'], 'refused'>, Sound> = {
  shot: 'turn',
  empty: 'refuse',
  miss: 'snap',
  shielded: 'snap',
  jump: 'release',
  spawn: 'spawn',
  grab: 'grab',
  hit: 'hit',
  kill: 'clear',
  item: 'reward',
};
