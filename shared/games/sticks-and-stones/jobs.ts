import type { Vec } from '../../game-kit/index.ts';
import { act } from './actions.ts';
import { furnish, replaceWorld, useTool } from './building.ts';
import { BLAST } from './flight.ts';
import { inkInBands } from './inking.ts';
import { editLand } from './land.ts';
import { stroke } from './mask.ts';
import { startFight } from './match.ts';
import type { Job, Sticks } from './state.ts';

/** The inking that is under way. It is not plain data, so a game that is restored begins it again. */
const inkings = new WeakMap<Job, ReturnType<typeof inkInBands>>();

function inkFurther(state: Sticks, job: Job & { does: 'ink' }): void {
  const inking = inkings.get(job) ?? inkInBands(state, job.drawing);
  inkings.set(job, inking);
  const band = inking.next();
  if (band.done) furnish(state, band.value);
  else state.jobs.unshift(job);
}

export function doJob(state: Sticks, job: Job): void {
  if (job.does === 'ink') inkFurther(state, job);
  else doAtOnce(state, job);
}

function doAtOnce(state: Sticks, { does, path }: Exclude<Job, { does: 'ink' }>): void {
  const { seat } = state.turn;
  if (does === 'crater') editLand(state, (mask) => stroke(mask, path, BLAST.radius, 0));
  else if (does === 'stone') act(state, seat, { type: 'stone', scribble: path });
  else if (does === 'ramp') act(state, seat, { type: 'ramp', from: path[0] as Vec, to: path.at(-1) as Vec });
  else if (does === 'fight') startFight(state);
  else if (does === 'landscape' || does === 'clear' || does === 'undo') replaceWorld(state, does);
  else useTool(state, does, path);
}
