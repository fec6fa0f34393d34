// One phone sweeps a whiteboard, and another, with another lens, follows it from the scan alone.
import { markerLayoutSchema } from '../../../shared/game-kit/board.ts';
import { DRAWING_SIZE } from '../../../shared/game-kit/drawing.ts';
import { distance, scale } from '../../../shared/geometry.ts';
import { createSweep, createTracker } from '../../../shared/sketch/board/index.ts';
import { invert, project } from '../../../shared/sketch/homography.ts';
import { cornersOf, LOOSE } from '../../../shared/sketch/markers.ts';
import { quantile } from '../../../shared/statistics.ts';
import { alignment } from '../ink-score.ts';
import { createFilm, FRAMES_PER_S } from './film.ts';
import { createPhone, playWay, sweepWay } from './phone.ts';
import { drawWhiteboard } from './whiteboard.ts';

/** A phone gets through few pictures while it sweeps. */
const SWEPT_PER_S = 6;
const GRID = 12;
const ASTRAY_MM = 50;

/** Sweeps a seeded board until the meter is full. The scan passes through JSON, as it does between phones. */
export function sweepBoard(seed: number) {
  const [board, phone] = [drawWhiteboard(seed), createPhone(seed)];
  const film = createFilm(board, phone, sweepWay(phone, board));
  const [sweep, steps] = [createSweep(), []];
  while (steps.at(-1)?.advice !== 'whole' && steps.length < film.durationS * SWEPT_PER_S) {
    const timeS = steps.length / SWEPT_PER_S;
    steps.push(sweep.add(film.pictureAt(timeS), 1000 * timeS));
  }
  const scan = JSON.parse(JSON.stringify(sweep.finish()));
  const { unitsPerMm, markers } = markerLayoutSchema.parse(scan.layout);
  const toTruth = alignment(
    markers.map(({ id, at }) => [id, { at: scale(at, 1 / unitsPerMm) }]),
    board.poses,
  );
  return { board, scan, steps, tookS: steps.length / SWEPT_PER_S, toBoard: (at) => toTruth(scale(at, 1 / unitsPerMm)) };
}

export function playFilm(board, seed: number) {
  const phone = createPhone(seed + 1_000_000, seed % 4 > 1);
  return createFilm(board, phone, playWay(phone, board));
}

const gridOver = ([width, height]) =>
  Array.from({ length: GRID ** 2 }, (_, index) => [
    (((index % GRID) + 0.5) * width) / GRID,
    ((Math.floor(index / GRID) + 0.5) * height) / GRID,
  ]);

const isWithin = (point, size) => point.every((part, axis) => part >= 0 && part <= size[axis]);

/** How far from its ink the overlay is drawn, in millimetres on the board, on a grid over the game's field in view. */
function missesOf(film, timeS, toPicture, toBoard) {
  const toField = invert(toPicture);
  return gridOver([film.width, film.height]).flatMap((pixel) => {
    const at = project(toField, ...pixel);
    return isWithin(at, DRAWING_SIZE) ? [distance(toBoard(at), film.placeAt(timeS, pixel))] : [];
  });
}

/** Whether most of the field that is drawn lies far from its ink. It may be drawn too small for the picture's grid to hit. */
function isDrawnAstray(film, timeS, toPicture, toBoard) {
  const missesMm = gridOver(DRAWING_SIZE).flatMap((at) => {
    const pixel = project(toPicture, ...at);
    return isWithin(pixel, [film.width, film.height]) ? [distance(toBoard(at), film.placeAt(timeS, pixel))] : [];
  });
  return quantile(missesMm, 0.5) > ASTRAY_MM;
}

/** Whether the truth has any corner of a marker in the picture, and all four corners of one. */
function markersInView(film, timeS, { poses }) {
  const isInPicture = (at) => isWithin(film.pixelAt(timeS, at), [film.width, film.height]);
  const seen = film.isCovered(timeS)
    ? []
    : [...poses.values()].map((pose) => cornersOf(pose, LOOSE.sideMm).map(isInPicture));
  return { hasAnyMarker: seen.flat().includes(true), hasWholeMarker: seen.some((corners) => !corners.includes(false)) };
}

/** Tracks a part of a film. A frame's `missesMm` are undefined if the tracker said that the board was lost. */
export function followBoard(
  { board, scan, toBoard },
  film,
  { fromS = 0, toS = film.durationS, framesPerS = FRAMES_PER_S, onFrame = undefined } = {},
) {
  const tracker = createTracker(scan);
  return Array.from({ length: Math.round((toS - fromS) * framesPerS) }, (_, frame) => {
    const timeS = fromS + frame / framesPerS;
    const picture = film.pictureAt(timeS);
    const before = process.cpuUsage();
    const toPicture = tracker.track(picture, 1000 * timeS);
    const { user, system } = process.cpuUsage(before);
    const missesMm = toPicture ? missesOf(film, timeS, toPicture, toBoard) : undefined;
    const isAstray = toPicture !== null && isDrawnAstray(film, timeS, toPicture, toBoard);
    const result = { timeS, cpuMs: (user + system) / 1000, missesMm, isAstray, ...markersInView(film, timeS, board) };
    onFrame?.(result, picture, toPicture);
    return result;
  });
}

export const missMmAt = (frames, share) =>
  quantile(
    frames.flatMap(({ missesMm }) => missesMm ?? []),
    share,
  );

/** The longest time for which the board was held with no corner of any marker in view. */
export function heldWithoutMarkerS(frames) {
  let [longestS, sinceS] = [0, frames[0].timeS];
  for (const { timeS, hasAnyMarker, missesMm } of frames) {
    if (hasAnyMarker || !missesMm) sinceS = timeS;
    longestS = Math.max(longestS, timeS - sinceS);
  }
  return longestS;
}

/** The frames from the first that shows a whole marker until most of the overlay is within 3 mm again. */
export function framesToFind(frames, fromS) {
  const since = frames.slice(frames.findIndex(({ timeS, hasWholeMarker }) => timeS >= fromS && hasWholeMarker));
  // A frame that holds the board with none of the field in view is judged by the next one that shows some.
  const judged = (index) =>
    since
      .slice(index)
      .filter(({ missesMm }) => missesMm?.length !== 0)
      .slice(0, 1);
  const found = since.findIndex((_, index) => missMmAt(judged(index), 0.5) <= 3);
  return found < 0 ? Number.POSITIVE_INFINITY : found;
}
