export interface Quality {
  /** Share of the screen's resolution at which the canvas is drawn. */
  resolution: number;
  /** Whether to draw wide, soft light, which costs many pixels. */
  glows: boolean;
  /** Share of an effect's particles that this quality level draws. */
  particleShare: number;
}

const LEVELS = [
  { resolution: 1, glows: true, particleShare: 1 },
  { resolution: 1, glows: false, particleShare: 0.6 },
  { resolution: 0.75, glows: false, particleShare: 0.4 },
  { resolution: 0.5, glows: false, particleShare: 0.25 },
] as const satisfies Quality[];

const WINDOW_MS = 1500;
const SLOW_FRAME_MS = 26;
const SMOOTH_FRAME_MS = 18;
/** After frames have been smooth for this long, a higher quality is tried. Each try doubles the wait. */
const FIRST_RETRY_MS = 30_000;

export interface Governor {
  level: number;
  frames: number[];
  smoothMs: number;
  retryMs: number;
}

export const createGovernor = (): Governor => ({ level: 0, frames: [], smoothMs: 0, retryMs: FIRST_RETRY_MS });

/** Steps quality down when most frames run long, and tries a step up after a smooth spell. */
export function govern(governor: Governor, frameMs: number): Quality {
  const { frames } = governor;
  frames.push(frameMs);
  if (frames.length >= 5 && frames.reduce((sum, ms) => sum + ms) >= WINDOW_MS) {
    const median = frames.sort((a, b) => a - b)[frames.length >> 1] ?? 0;
    governor.frames = [];
    governor.smoothMs = median < SMOOTH_FRAME_MS ? governor.smoothMs + WINDOW_MS : 0;
    if (median > SLOW_FRAME_MS) governor.level = Math.min(LEVELS.length - 1, governor.level + 1);
    else if (governor.level > 0 && governor.smoothMs >= governor.retryMs) {
      Object.assign(governor, { level: governor.level - 1, smoothMs: 0, retryMs: governor.retryMs * 2 });
    }
  }
  return LEVELS[governor.level] ?? LEVELS[0];
}
