import type { Point } from '../tuio/frame.ts';

/** A busy table under a steady light sees some dozens of new blobs a second; sunlight makes many hundreds. */
const NOISY_PER_S = 400;
const WINDOW_MS = 1000;

/** Watches how fast new blobs turn up. */
export interface Noise {
  newestKey: number;
  born: number;
  sinceMs: number;
  /** When they last came too fast. */
  noisyMs: number;
}

export const createNoise = (): Noise => ({ newestKey: 0, born: 0, sinceMs: 0, noisyMs: -Infinity });

export function hearNoise(noise: Noise, points: readonly Point[], tMs: number): void {
  if (tMs - noise.sinceMs > WINDOW_MS) Object.assign(noise, { born: 0, sinceMs: tMs });
  const known = noise.newestKey;
  for (const { key } of points) {
    if (key > known) noise.born++;
    noise.newestKey = Math.max(noise.newestKey, key);
  }
  if (noise.born > NOISY_PER_S) noise.noisyMs = tMs;
}
