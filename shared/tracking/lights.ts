import { distance } from '../geometry.ts';
import type { Blob } from './blobs.ts';
import type { Tick } from './clock.ts';
import type { Gauge } from './fit.ts';
import { createGrid, type Grid, within } from './grid.ts';
import { recognise } from './recognise.ts';

type Light = 'touch' | 'shadow';

/** A blob this close to one of a recent frame is the same thing, and so under the same light. */
const SAME_PLACE_MM = 15;
/** How far a fast finger gets between two frames under its light. */
const STRIDE_MM = 70;
const RECENT_FRAMES = 5;
/** A token that stays under the touch light for this long, with none under the other, shows that the phase is wrong. */
const MISPLACED_MS = 600;
/**
 * The weights of the evidence for a frame's light: strict alternation, a token's shape nearby, and a finger's stride.
 * Each blob that has stayed in place weighs 1.
 */
const RHYTHM_VOTE = 0.5;
const SHAPE_VOTE = 2;
const STRIDE_VOTE = 1;

/** The last frame under one light that showed anything. */
interface View {
  frame: number;
  grid: Grid<Blob>;
  count: number;
  hasToken: boolean;
}

/** What is known of one stream whose camera sees the two lights in turn. */
export interface Phase {
  light: Light;
  /** A token has shown which light is which, and no frame has been missed since. */
  proven: boolean;
  frame: number;
  views: Partial<Record<Light, View>>;
  misplacedMs: number | null;
}

export const createPhase = (): Phase => ({
  light: 'shadow',
  proven: false,
  frame: 0,
  views: {},
  misplacedMs: null,
});

/** The camera's frames since the last that arrived. A lost datagram shows in the count, a dropped image in the time. */
const imagesPassed = ({ framesPassed, gapMs, periodMs }: Tick): number =>
  Math.max(1, framesPassed, Math.round(gapMs / periodMs));

/** Whether three blobs lie a pitch apart, as those of a token do while one cube is lost. */
function hasThreeCubes(blobs: readonly Blob[], { pitchMm, toleranceMm }: Gauge): boolean {
  const grid = createGrid(blobs, 2 * pitchMm);
  const neighboursOf = ({ at }: Blob) =>
    within(grid, at, pitchMm + toleranceMm).filter((other) => distance(other.at, at) >= pitchMm - toleranceMm);
  return blobs.some((blob) => neighboursOf(blob).length >= 2);
}

/** Says which light a frame was taken under, and whether the frames before it were taken for the wrong one. */
export function lightOf(
  phase: Phase,
  blobs: readonly Blob[],
  tick: Tick,
  gauge: Gauge,
): { light: Light; corrected: boolean } {
  const { tMs } = tick;
  const passed = imagesPassed(tick);
  const frame = phase.frame + 1;
  const recent = (view?: View) => (view && frame - view.frame <= RECENT_FRAMES ? view : undefined);
  const [shadow, touch] = [recent(phase.views.shadow), recent(phase.views.touch)];
  const stayed = (view?: View) => (view ? blobs.filter(({ at }) => within(view.grid, at, SAME_PLACE_MM)[0]).length : 0);
  const tokens = recognise(blobs, gauge);
  const hasToken = tokens.length > 0;
  if (passed > 1) phase.proven = false;

  const shadowIsDue = (phase.light === 'shadow') === (passed % 2 === 0);
  let votes = (shadowIsDue ? RHYTHM_VOTE : -RHYTHM_VOTE) + stayed(shadow) - stayed(touch);
  // A fast token leaves no blob in place, but it is still close by.
  const cameFrom = (view?: View) =>
    view?.hasToken && tokens.some(({ at }) => within(view.grid, at, 2 * gauge.pitchMm).length > 0);
  if (cameFrom(shadow) && !cameFrom(touch)) votes += SHAPE_VOTE;
  const isNear = (view: View | undefined, { at }: Blob) => view && within(view.grid, at, STRIDE_MM).length > 0;
  const fewEnough = blobs.length > 0 && blobs.length <= (touch?.count ?? 0);
  if (fewEnough && blobs.every((blob) => isNear(touch, blob) && !isNear(shadow, blob))) votes -= STRIDE_VOTE;
  // With nothing to go by, the first thing on an empty table is a finger unless it looks like a token.
  if (!phase.proven && !shadow && !touch && blobs.length > 0) votes = hasThreeCubes(blobs, gauge) ? 1 : -1;

  let corrected = false;
  if (votes < 0) {
    phase.misplacedMs = hasToken && !shadow?.hasToken ? (phase.misplacedMs ?? tMs) : null;
    corrected = phase.misplacedMs !== null && (!phase.proven || tMs - phase.misplacedMs >= MISPLACED_MS);
  }
  if (corrected) Object.assign(phase, { views: {}, misplacedMs: null });

  const light = votes > 0 || corrected ? 'shadow' : 'touch';
  if (light === 'shadow' && hasToken) phase.proven = true;
  if (blobs.length > 0)
    phase.views[light] = { frame, grid: createGrid(blobs, 4 * SAME_PLACE_MM), count: blobs.length, hasToken };
  Object.assign(phase, { light, frame });
  return { light, corrected };
}
