import type { CameraFrame } from '../../../shared/camera/frame.ts';
import type { Vec } from '../../../shared/geometry.ts';
import { applyChange, type Change, type TableState } from '../../../shared/table.ts';
import { type BodyListener, createPipeline, type Pipeline, type Report } from '../../../shared/tracking/pipeline.ts';
import type { Profile } from '../../../shared/tracking/profile.ts';
import type { Sink } from '../inputs/input.ts';

export interface LiveTable extends Sink {
  state: TableState;
  readonly profile: Profile;
  retune(profile: Profile): void;
  watch: Pipeline['watch'];
  receiveCamera(frame: CameraFrame): void;
  loseCamera(): void;
  receiveCubes(cubes: readonly Vec[]): void;
  report(): Report;
  stop(): void;
}

/** The tracking pipeline on the real clock. */
export function createLiveTable(
  first: Profile,
  onChanges: (changes: Change[]) => void,
  onBodies?: BodyListener,
): LiveTable {
  let profile = first;
  const state: TableState = new Map();
  const pipeline = createPipeline(
    profile,
    (_t, changes) => {
      for (const change of changes) applyChange(state, change);
      onChanges(changes);
    },
    onBodies,
  );
  let timer: NodeJS.Timeout | undefined;
  let timerDueMs = Infinity;
  let stopped = false;

  function step(action: (nowMs: number) => void): void {
    if (stopped) return;
    action(performance.now());
    const deadline = pipeline.nextDeadline();
    // Most frames only push the deadline back, and waking early costs less than a new timer for each.
    if (deadline === null || deadline >= timerDueMs) return;
    clearTimeout(timer);
    timerDueMs = deadline;
    timer = setTimeout(wake, Math.max(0, Math.ceil(deadline - performance.now())));
  }

  function wake(): void {
    timerDueMs = Infinity;
    step(pipeline.advance);
  }

  return {
    state,
    get profile() {
      return profile;
    },
    retune(next) {
      profile = next;
      step((nowMs) => pipeline.retune(next, nowMs));
    },
    watch: pipeline.watch,
    receive: (bytes, origin) => step((nowMs) => pipeline.receive(bytes, origin, nowMs)),
    receiveCamera: (frame) => step((nowMs) => pipeline.receiveCamera(frame, nowMs)),
    loseCamera: () => step(pipeline.loseCamera),
    receiveCubes: (cubes) => step((nowMs) => pipeline.receiveCubes(cubes, nowMs)),
    disconnect: (origin) => step((nowMs) => pipeline.disconnect(origin, nowMs)),
    report() {
      // Advance first, so that the report's recent faults expire even while no frames arrive.
      step(pipeline.advance);
      return pipeline.report();
    },
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
