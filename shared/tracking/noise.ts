import type { Blob } from './blobs.ts';

/** More new blobs a second than this are noise. Ten fingers on a poor tracker make 150, and sunlight many hundreds. */
const NOISY_PER_S = 300;
const MEMORY_MS = 250;
/**
 * A frame counts for at most this many new blobs, so that one crowded frame, such as a tracker's first, is not noise.
 */
const MOST_IN_FRAME = 25;
const CALM_AFTER_MS = 500;

/** Watches how fast blobs turn up that are no part of a token. */
export interface Noise {
  /** The number of recent new blobs, in which each counts for less as it ages. */
  level: number;
  tMs: number;
  /** The time at which the level was last above the limit. */
  noisyMs: number;
}

export const createNoise = (): Noise => ({ level: 0, tMs: 0, noisyMs: -Infinity });

export function measureNoise(noise: Noise, strays: readonly Blob[], tMs: number): void {
  const born = strays.filter(({ ageFrames }) => ageFrames === 0).length;
  noise.level = noise.level * Math.exp((noise.tMs - tMs) / MEMORY_MS) + Math.min(born, MOST_IN_FRAME);
  noise.tMs = tMs;
  if (noise.level > (NOISY_PER_S * MEMORY_MS) / 1000) noise.noisyMs = tMs;
}

export const isNoisy = ({ noisyMs }: Noise, tMs: number): boolean => tMs - noisyMs < CALM_AFTER_MS;
