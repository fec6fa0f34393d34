import type { Vec } from '../../geometry.ts';
import type { Picture } from '../picture.ts';

/**
 * What the person who sweeps should do next: step back until three markers show, hold the phone more still, come
 * closer, show markers that are known together with the new ones, go on to what is missing, or finish.
 */
export type SweepAdvice = 'few-markers' | 'blur' | 'too-far' | 'unlinked' | 'more' | 'whole';

export interface SweepProgress {
  /** The meter, from 0 to 1. */
  coverage: number;
  advice: SweepAdvice;
  /** The outlines of the markers in this picture, in its pixels. */
  markers: readonly (readonly Vec[])[];
  /** Patches of the board that need more pictures, in this picture's pixels. `need` falls from 1 towards 0. */
  missing: readonly { corners: readonly Vec[]; need: number }[];
  /** The board so far, from straight ahead and dark where it is missing. It comes only when it has changed. */
  preview?: Picture;
}
