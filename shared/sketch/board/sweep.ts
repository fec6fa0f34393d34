// Picks shots from a video until every part of the board is shown well by three. The middle of three values has
// neither a passing hand nor a lamp's glare in it.
import type { BoardScan } from '../../game-kit/board.ts';
import { add, centroid, type Pose, scale, sub, turnBetween, type Vec } from '../../geometry.ts';
import { type Frame, solveFrame, type View } from '../frame.ts';
import { depthAt, project } from '../homography.ts';
import { findInk, traceInk } from '../ink.ts';
import { cornersOf, type MarkerSet } from '../markers.ts';
import { buildMosaic, extentOf, type ViewChooser } from '../mosaic.ts';
import { fitHomography } from '../opencv.ts';
import { type Picture, toRgba } from '../picture.ts';
import { SketchError } from '../problem.ts';
import { MOSAIC_PX, PREVIEW_UNSEEN } from '../reader.ts';
import { findMarkers, MIN_MARKERS, type Sighting, STRICT, setOf, sidePx, takeShot, within } from '../shot.ts';
import { type Rating, raterOf } from '../tiles.ts';
import type { SweepAdvice, SweepProgress } from './types.ts';

const SHOTS_PER_PLACE = 3;
/** A hand moves on by more than its width between two shots. */
const SHOT_GAP_MS = 450;
/** Beyond this many shots, the one that adds least is dropped. */
const KEPT_SHOTS = 10;
const PATCHES_ALONG = 16;
const PREVIEW_PX = 320;
/** Outlines stray by half as much as a photo's, because the tracker measures the camera against them. */
const TOLERANCE = 0.0005;
/** With fewer pixels than this along a marker's side, a pen's line is thinner than a pixel. */
const MIN_MARKER_PX = 26;
/** Glare may have washed ink out where paper is this many times brighter than usual, or where it alone is white. */
const GLARE = { times: 1.4, white: 250, aboveUsual: 15 };
/** The meter is full once this share of the need is met. A lamp's glare may stay on the rest. */
const ENOUGH = 0.97;
/** A marker that was seen this often is no misreading, so the sweep is not whole without it. */
const SURE_SIGHTINGS = 3;
/** If this many shots in a row do not fit the earlier ones, a marker has moved, and the sweep starts again. */
const MAX_MISFITS = 4;

export interface Sweep {
  add(picture: Picture, timeMs: number): SweepProgress;
  /** It gives null if no ink has been seen. */
  finish(): BoardScan | null;
}

interface Patch {
  corners: readonly Vec[];
  /** The views that show it well. */
  views: readonly View[];
}

const needOf = ({ views }: Patch): number => Math.max(0, 1 - views.length / SHOTS_PER_PLACE);

const isClear = ({ view: { shot }, detail, brightness }: Rating): boolean =>
  detail > 0 &&
  brightness < Math.max(shot.usualLight + GLARE.aboveUsual, Math.min(GLARE.white, GLARE.times * shot.usualLight));

function patchesOf(frame: Frame): Patch[] {
  const { area, isBlank } = extentOf(frame);
  const raters = frame.views.map((view) => raterOf(view, frame));
  const sideMm = Math.max(...area.size) / PATCHES_ALONG;
  const [columns, rows] = area.size.map((mm) => Math.round(mm / sideMm)) as [number, number];
  return Array.from(
    { length: columns * rows },
    (_, index): Vec => [(index % columns) + 0.5, Math.floor(index / columns) + 0.5],
  )
    .map((steps) => add(area.at, scale(steps, sideMm)))
    .filter((at) => !isBlank(at))
    .map((at) => ({
      corners: cornersOf({ at, angle: 0 }, sideMm),
      views: raters
        .map((rate) => rate(at))
        .filter(isClear)
        .map(({ view }) => view),
    }));
}

const bestThree: ViewChooser = (frame, tiles) => {
  const raters = frame.views.map((view) => raterOf(view, frame));
  return tiles.map(({ middle }) =>
    raters
      .map((rate) => rate(middle))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth)
      .slice(0, SHOTS_PER_PLACE)
      .map(({ view }) => view),
  );
};

/** Drops the shot that is missed least, of those without which all markers still hang together. */
function thinned(frame: Frame): Frame {
  if (frame.views.length <= KEPT_SHOTS) return frame;
  const scarce = patchesOf(frame).filter(({ views }) => views.length <= SHOTS_PER_PLACE);
  const useOf = (view: View): number => scarce.filter(({ views }) => views.includes(view)).length;
  for (const spare of frame.views.toSorted((a, b) => useOf(a) - useOf(b))) {
    const rest = unlessProblem(() => solveFrame(frame.views.filter((view) => view !== spare).map(({ shot }) => shot)));
    if (!(rest instanceof SketchError) && rest.poses.size === frame.poses.size) return rest;
  }
  return frame;
}

function unlessProblem<T>(work: () => T): T | SketchError {
  try {
    return work();
  } catch (error) {
    if (error instanceof SketchError) return error;
    throw error;
  }
}

function scanOf(frame: Frame): BoardScan {
  const mosaic = buildMosaic(frame, MOSAIC_PX, 255, bestThree);
  const { outlines, origin, unitsPerPx } = traceInk(findInk(mosaic), TOLERANCE);
  const unitsPerMm = unitsPerPx / mosaic.mmPerPx;
  const markers = [...frame.poses].map(([id, { at, angle }]) => ({
    id,
    at: add(origin, scale(sub(at, mosaic.area.at), unitsPerMm)),
    angle: turnBetween(0, angle),
  }));
  return { outlines, layout: { unitsPerMm, markers } };
}

export function createSweep(): Sweep {
  let frame: Frame | undefined;
  let patches: Patch[] = [];
  let lastShotMs = Number.NEGATIVE_INFINITY;
  /** Why the last shot was no good. */
  let refusal: SweepAdvice | undefined;
  let misfits = 0;
  const timesSeen = new Map<number, number>();

  const placed = (sightings: readonly Sighting[]): Sighting[] => sightings.filter(({ id }) => frame?.poses.has(id));

  function coverage(): number {
    if (!frame) return 0;
    const unplaced = [...timesSeen].filter(([id, times]) => times >= SURE_SIGHTINGS && !frame?.poses.has(id));
    const met = 1 - patches.reduce((sum, patch) => sum + needOf(patch), 0) / Math.max(1, patches.length);
    return (Math.min(1, met / ENOUGH) * frame.poses.size) / (frame.poses.size + unplaced.length);
  }

  /** The patches that need more shots, where they lie in the picture. */
  function missingIn(sightings: readonly Sighting[], set: MarkerSet): SweepProgress['missing'] {
    const known = placed(sightings);
    const onBoard = known.flatMap(({ id }) => cornersOf(frame?.poses.get(id) as Pose, set.sideMm));
    const toPicture =
      known.length > 1 &&
      fitHomography(
        onBoard,
        known.flatMap(({ corners }) => corners),
      );
    if (!toPicture) return [];
    return patches
      .filter((patch) => needOf(patch) > 0 && patch.corners.every((at) => depthAt(toPicture, ...at) > 0))
      .map((patch) => ({ corners: patch.corners.map((at) => project(toPicture, ...at)), need: needOf(patch) }));
  }

  /** Returns the new preview, if the shot was any good. */
  function shoot(picture: Picture, set: MarkerSet): Picture | undefined {
    const shots = frame?.views.map(({ shot }) => shot) ?? [];
    const shot = unlessProblem(() => takeShot(picture, set));
    if (shot instanceof SketchError) {
      refusal = 'blur';
      return undefined;
    }
    const earlier = misfits < MAX_MISFITS ? shots : [];
    const joined = unlessProblem(() => thinned(solveFrame([...earlier, shot])));
    if (joined instanceof SketchError) {
      if (joined.problem === 'moved') misfits++;
      refusal = joined.problem === 'unlinked' ? 'unlinked' : 'blur';
      return undefined;
    }
    [frame, patches, refusal, misfits] = [joined, patchesOf(joined), undefined, 0];
    return toRgba(buildMosaic(frame, PREVIEW_PX, PREVIEW_UNSEEN, bestThree));
  }

  return {
    add(picture, timeMs) {
      const found = findMarkers(picture, STRICT);
      const set = frame?.views[0]?.shot.set ?? setOf(found);
      const sightings = within(set, found);
      for (const { id } of sightings) timesSeen.set(id, (timesSeen.get(id) ?? 0) + 1);
      const isNear = sightings.some((seen) => sidePx(seen) >= MIN_MARKER_PX);
      const obstacle = sightings.length < MIN_MARKERS ? 'few-markers' : isNear ? undefined : 'too-far';
      const isInside = ([x, y]: Vec): boolean => x > 0 && y > 0 && x < picture.width && y < picture.height;
      const hasNews =
        placed(sightings).length < sightings.length ||
        (coverage() < 1 && missingIn(sightings, set).some(({ corners }) => isInside(centroid(corners))));
      let preview: Picture | undefined;
      if (!obstacle && hasNews && timeMs - lastShotMs >= SHOT_GAP_MS) {
        preview = shoot(picture, set);
        // A shot that was no good is tried again sooner.
        lastShotMs = preview ? timeMs : timeMs - SHOT_GAP_MS / 2;
      }
      const isWhole = coverage() === 1;
      return {
        coverage: coverage(),
        advice: isWhole ? 'whole' : (obstacle ?? (hasNews ? refusal : undefined) ?? 'more'),
        markers: sightings.map(({ corners }) => corners),
        missing: isWhole ? [] : missingIn(sightings, set),
        preview,
      };
    },
    finish() {
      const scan = unlessProblem(() => (frame ? scanOf(frame) : null));
      return scan instanceof SketchError ? null : scan;
    },
  };
}
