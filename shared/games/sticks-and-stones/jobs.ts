import type { Vec } from '../../game-kit/index.ts';
import { act } from './actions.ts';
import { replaceWorld, useTool } from './building.ts';
import { BLAST } from './flight.ts';
import { editLand } from './land.ts';
import { stroke } from './mask.ts';
import { startFight } from './match.ts';
import type { Job, Sticks } from './state.ts';

export function doJob(state: Sticks, { does, path }: Job): void {
  const { seat } = state.turn;
  if (does === 'crater') editLand(state, (mask) => stroke(mask, path, BLAST.radius, 0));
  else if (does === 'stone') act(state, seat, { type: 'stone', scribble: path });
  else if (does === 'ramp') act(state, seat, { type: 'ramp', from: path[0] as Vec, to: path.at(-1) as Vec });
  else if (does === 'fight') startFight(state);
  else if (does === 'landscape' || does === 'clear' || does === 'undo') replaceWorld(state, does);
  else useTool(state, does, path);
}
