// Follows a board from picture to picture by its ink and its markers' edges. Markers are read only to find it anew.
import type { BoardScan } from '../../game-kit/board.ts';
import { clamp, type Vec } from '../../geometry.ts';
import type { Homography } from '../homography.ts';
import type { Picture } from '../picture.ts';
import { FORGIVING, LENIENT, setOf } from '../shot.ts';
import { homographyOf, middleOf } from './camera.ts';
import {
  beliefOf,
  blurOf,
  type Course,
  correct,
  FRAME_MS,
  facingBoard,
  isClose,
  predict,
  startCourse,
} from './course.ts';
import { featuresOf, markerCorners } from './features.ts';
import { guessesFromMarkers, mirroredGuess } from './guesses.ts';
import { type Held, INK, inkOf, isStraight, type Lock, lockOn, lockOnGuess, SUPPORT } from './lock.ts';
import { polish } from './polish.ts';
import { createTurnCatcher } from './quick-turn.ts';

export interface Tracker {
  /** The homography from the drawing's units to the picture's pixels, or null if the board is lost. */
  track(picture: Picture, timeMs: number): Homography | null;
}

/** How often a close camera's mirror image is tried, and how much more ink it has to find. */
const MIRROR = { everyPictures: 4, leastProbes: 60, moreInk: 1.15 };
/** Stepping by the golden ratio, the pictures soon probe and polish all features in view. */
const PHASE_STEP = 0.618;
/** A course that failed within this time still tells how fast the picture moves. */
const RECENT_MS = 2.5 * FRAME_MS;
/** After this long without the board, the phone may point anywhere, and one straight line no longer proves it is back. */
const ADRIFT_MS = 500;
/** A board that was found with little ink in view may lean the wrong way. For this long, it is still looked for anew. */
const TRIAL_PICTURES = 8;

const beats = (rival: Lock, lock: Lock): boolean =>
  rival.support >= SUPPORT.sure &&
  rival.clear.length >= Math.max(MIRROR.leastProbes, MIRROR.moreInk * lock.clear.length);

export function createTracker(scan: BoardScan): Tracker {
  const set = setOf(scan.layout.markers);
  const [features, corners] = [featuresOf(scan, set), markerCorners(scan, set)];
  const turns = createTurnCatcher(features, corners, set);
  /** The last picture in which the board was held. */
  let last: { course: Course; timeMs: number } | undefined;
  let [pictures, isLost, trialEnd] = [0, true, 0];

  function follow(picture: Picture, timeMs: number): Held | undefined {
    // A phone that is turned on its side gives pictures of another shape, to which the old course does not apply.
    if (last?.course.camera.middle[0] !== middleOf(picture)[0]) return undefined;
    const expected = predict(last.course, (timeMs - last.timeMs) / FRAME_MS);
    const look = { blur: blurOf(expected), phase: (pictures * PHASE_STEP) % 1 };
    const lock = lockOn(picture, features, beliefOf(expected), look);
    const isDue = lock.support < SUPPORT.sure || pictures % MIRROR.everyPictures === 0;
    if (isDue && isClose(lock.camera) && lock.clear.length > 0) {
      const rival = lockOn(picture, features, mirroredGuess(lock), look);
      if (beats(rival, lock)) return { lock: rival, course: startCourse(rival) };
    }
    if (lock.support < (isLost ? SUPPORT.sure : SUPPORT.keep)) return undefined;
    if (timeMs - last.timeMs > ADRIFT_MS && isLost && isStraight(lock)) return undefined;
    return { lock, course: facingBoard(correct(expected, lock)) };
  }

  /** Looks for the board as if it were lost. What is found has to have at least this much support. */
  function findAnew(picture: Picture, timeMs: number, leastSupport: number): Held | undefined {
    const blur: Vec = last && timeMs - last.timeMs < RECENT_MS ? blurOf(last.course) : [0, 0];
    let best: Lock | undefined;
    for (const reading of [FORGIVING, LENIENT]) {
      for (const guess of guessesFromMarkers(picture, reading, corners, last && beliefOf(last.course))) {
        const lock = lockOnGuess(picture, features, guess, blur);
        if (lock.support >= (best?.support ?? leastSupport) && !isStraight(lock)) best = lock;
      }
      if (best && best.support >= SUPPORT.sure) break;
    }
    return best && { lock: best, course: startCourse(best, blur) };
  }

  function locate(picture: Picture, timeMs: number): Course | undefined {
    const held = follow(picture, timeMs);
    const support = held?.lock.support ?? 0;
    const isOnTrial = pictures < trialEnd;
    if (held && support >= SUPPORT.sure && !isOnTrial) {
      polish(held.lock);
      turns.note(held.lock);
      return held.course;
    }
    const caught = !held || isOnTrial ? turns.catch(picture, timeMs) : undefined;
    const found = caught ?? findAnew(picture, timeMs, clamp(support, SUPPORT.find, SUPPORT.sure));
    if (!found || (support >= SUPPORT.sure && inkOf(found.lock) < INK.some)) return held?.course;
    if (inkOf(found.lock) >= INK.plenty) trialEnd = 0;
    else if (!isOnTrial) trialEnd = pictures + TRIAL_PICTURES;
    return found.course;
  }

  return {
    track(picture, timeMs) {
      const course = locate(picture, timeMs);
      [pictures, isLost] = [pictures + 1, !course];
      if (!course) return null;
      last = { course, timeMs };
      const [a, b, c, d, e, f, g, h, i] = homographyOf(course.camera);
      const mm = 1 / scan.layout.unitsPerMm;
      return [a * mm, b * mm, c, d * mm, e * mm, f, g * mm, h * mm, i];
    },
  };
}
