import type { Vec } from '../../shared/geometry.ts';
import { applyChange, type Change, type TableState } from '../../shared/table.ts';
import { createPipeline, type Origin, type Report } from '../../shared/tracking/pipeline.ts';
import type { Profile } from '../../shared/tracking/profile.ts';

export interface LiveTable {
  state: TableState;
  receive(bytes: Uint8Array, origin: Origin): void;
  receiveCubes(cubes: readonly Vec[]): void;
  report(): Report;
  stop(): void;
}

/** The tracking pipeline on the real clock. */
export function createLiveTable(profile: Profile, onChanges: (changes: Change[]) => void): LiveTable {
  const state: TableState = new Map();
  const pipeline = createPipeline(profile, (_t, changes) => {
    for (const change of changes) applyChange(state, change);
    onChanges(changes);
  });
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  function step(action: (nowMs: number) => void): void {
    if (stopped) return;
    action(performance.now());
    clearTimeout(timer);
    const deadline = pipeline.nextDeadline();
    if (deadline === null) return;
    const waitMs = Math.max(0, Math.ceil(deadline - performance.now()));
    timer = setTimeout(() => step((nowMs) => pipeline.advance(nowMs)), waitMs);
  }

  return {
    state,
    receive: (bytes, origin) => step((nowMs) => pipeline.receive(bytes, origin, nowMs)),
    receiveCubes: (cubes) => step((nowMs) => pipeline.receiveCubes(cubes, nowMs)),
    report: () => pipeline.report(),
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
