import type { Checkpoint } from '../../shared/games/session.ts';
import { STALLED_BEATS } from '../../shared/protocol.ts';

/** By then its players have left. */
const CHECKPOINT_LIFE_MS = 120_000;
/** A game that brings the page down this often without getting any further is given up. */
const MAX_RESUMES = 3;
/** A page that is loading needs longer than one that is running. Each further alarm waits twice as long. */
const FIRST_REPEAT_BEATS = 40;
const MAX_REPEAT_BEATS = 480;

/** Notices when the page stops, and keeps its game for when it is back. */
export interface Lifeline {
  hearPage(): void;
  /** Call it every `HEARTBEAT_MS`. It counts its own calls, so a host that was itself held up blames nobody. */
  beat(): void;
  keep(checkpoint: Checkpoint | null): void;
  takeCheckpoint(): Checkpoint | undefined;
}

export function createLifeline(onStalled: () => void): Lifeline {
  let beatsLeft = Infinity;
  let repeatBeats = FIRST_REPEAT_BEATS;
  let kept: { checkpoint: Checkpoint; atMs: number; resumes: number } | undefined;
  return {
    hearPage() {
      beatsLeft = STALLED_BEATS;
      repeatBeats = FIRST_REPEAT_BEATS;
    },
    beat() {
      if (--beatsLeft > 0) return;
      beatsLeft = repeatBeats;
      repeatBeats = Math.min(MAX_REPEAT_BEATS, 2 * repeatBeats);
      onStalled();
    },
    keep(checkpoint) {
      const resumes = kept && kept.checkpoint.ticks === checkpoint?.ticks ? kept.resumes : 0;
      kept = checkpoint ? { checkpoint, atMs: performance.now(), resumes } : undefined;
    },
    takeCheckpoint: () =>
      kept && kept.resumes++ < MAX_RESUMES && performance.now() - kept.atMs < CHECKPOINT_LIFE_MS
        ? kept.checkpoint
        : undefined,
  };
}
