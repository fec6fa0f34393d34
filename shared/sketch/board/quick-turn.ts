// Finds the board again while a quick turn brings it back, and its markers are no more than smudges.
import { centroid, scale, type Vec } from '../../geometry.ts';
import type { MarkerSet } from '../markers.ts';
import type { Picture } from '../picture.ts';
import { middleOf, seenFrom } from './camera.ts';
import { EXPOSURE_FRAMES, FRAME_MS, startCourse } from './course.ts';
import type { Feature } from './features.ts';
import type { Belief } from './fit.ts';
import { guessesFromSmudges } from './guesses.ts';
import { type Held, INK, inkOf, isStraight, type Lock, lockOnGuess, SUPPORT } from './lock.ts';
import { findSmudges, rushOf } from './smudges.ts';

export interface TurnCatcher {
  /** Hears of a picture in which the board was surely held. */
  note(lock: Lock): void;
  /** Looks at a picture in which the board is lost or in doubt. */
  catch(picture: Picture, timeMs: number): Held | undefined;
}

/** Blur leaves little but the ink that runs along the turn, so a straight lock counts if there is plenty of it. */
function isProof(lock: Lock): boolean {
  if (inkOf(lock) >= INK.plenty) return lock.support >= (isStraight(lock) ? SUPPORT.sure : SUPPORT.find);
  return inkOf(lock) >= INK.some && lock.support >= SUPPORT.sure && !isStraight(lock);
}

export function createTurnCatcher(
  features: readonly Feature[],
  corners: ReadonlyMap<number, Vec[]>,
  { sideMm }: MarkerSet,
): TurnCatcher {
  const markers = [...corners.values()].map(centroid);
  /** Where the phone stood. The last pictures of a turn away show too little of the board to tell. */
  let stand: Belief | undefined;
  let before: { smudges: Vec[]; timeMs: number } = { smudges: [], timeMs: 0 };

  return {
    note(lock) {
      if (inkOf(lock) >= INK.plenty) stand = lock;
    },
    catch(picture, timeMs) {
      if (stand?.camera.middle[0] !== middleOf(picture)[0]) return undefined;
      const { camera } = stand;
      const awayMm = markers.reduce((sum, at) => sum + seenFrom(camera, at).length(), 0) / markers.length;
      const smudges = findSmudges(picture, (camera.focalPx * sideMm) / awayMm);
      const rush = rushOf(before.smudges, smudges, (timeMs - before.timeMs) / FRAME_MS);
      before = { smudges, timeMs };
      if (!rush) return undefined;
      const blur = scale(rush, EXPOSURE_FRAMES);
      for (const guess of guessesFromSmudges(smudges, markers, stand)) {
        const lock = lockOnGuess(picture, features, guess, blur);
        if (isProof(lock)) return { lock, course: startCourse(lock, blur) };
      }
      return undefined;
    },
  };
}
