/** The time by which the page tells that people have left. Tests hand it one that they step by hand. */
export interface Clock {
  nowMs(): number;
  every(intervalMs: number, action: () => void): void;
  /** Moves on at once. */
  skip(ms: number): void;
}

export function createClock(): Clock {
  let skippedMs = 0;
  return {
    nowMs: () => performance.now() + skippedMs,
    every: (intervalMs, action) => void setInterval(action, intervalMs),
    skip(ms) {
      skippedMs += ms;
    },
  };
}
