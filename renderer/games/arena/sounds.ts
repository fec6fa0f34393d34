import type { ArenaEvent } from '../../../shared/games/arena/state.ts';
import type { Effect } from '../../audio/sound.ts';

export const SOUNDS: Record<ArenaEvent['type'], Effect> = {
  shot: 'turn',
  empty: 'refuse',
  miss: 'snap',
  jump: 'release',
  spawn: 'spawn',
  grab: 'grab',
  hit: 'hit',
  kill: 'clear',
  item: 'reward',
};
