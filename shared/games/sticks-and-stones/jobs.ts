// Every action goes through here, from a finger, a key, a phone or a bot. Slow ones wait for a tick of their own.
import { act } from './actions.ts';
import { build, furnish } from './building.ts';
import type { Action } from './declarations.ts';
import { BLAST } from './flight.ts';
import { inkInBands } from './inking.ts';
import { editLand } from './land.ts';
import { stroke } from './mask.ts';
import type { ActionJob, Job, Sticks } from './state.ts';

/** No hand makes jobs this fast. The limit keeps a faulty tracker or phone from swelling the state or crowding others out. */
const MAX_WAITING = 16;
const QUICK: readonly Action['type'][] = ['walk', 'jump', 'throw', 'done'];

/** The inking that is under way. It is not plain data, so a game that is restored begins it again. */
const inkings = new WeakMap<Job, ReturnType<typeof inkInBands>>();

function inkFurther(state: Sticks, job: Job & { does: 'ink' }): void {
  const inking = inkings.get(job) ?? inkInBands(state, job.drawing);
  inkings.set(job, inking);
  const band = inking.next();
  if (band.done) furnish(state, band.value);
  else state.jobs.unshift(job);
}

function doAction(state: Sticks, { seat, action, serial }: ActionJob): void {
  const { events } = state;
  const firstEvent = events.length;
  if (state.phase === 'building') build(state, action);
  else act(state, seat, action);
  if (serial === undefined) return;
  state.serials[seat] = serial;
  state.gestures = state.gestures.filter((gesture) => gesture.preview?.seat !== seat);
  state.sweeps = state.sweeps.filter((sweep) => sweep.seat !== seat);
  for (const event of events.slice(firstEvent)) event.cause = { seat, action: action.type };
}

export function doJob(state: Sticks, job: Job): void {
  if (job.does === 'ink') inkFurther(state, job);
  else if (job.does === 'crater') editLand(state, (mask) => stroke(mask, [job.at], BLAST.radius, 0));
  else doAction(state, job);
}

/** A seat's actions keep their order, as a phone may throw a stone before it has heard that the stone was made. */
export function perform(state: Sticks, seat: number, action: Action, serial?: number): void {
  const job: ActionJob = { does: 'action', seat, action, ...(serial !== undefined && { serial }) };
  const waiting = state.jobs.filter(
    (other) => other.does === 'action' && other.seat === seat && 'serial' in other === 'serial' in job,
  );
  if (waiting.length === 0 && QUICK.includes(action.type)) doAction(state, job);
  else if (waiting.length < MAX_WAITING) state.jobs.push(job);
}
