// A thumb can be as large as a small cube, and every blob's size wavers. So a blob of a cube's size is judged by its
// outline, its neighbours and its past, and only after the tokens have taken what is theirs.
import { distance, type Vec } from '../geometry.ts';
import { type Blob, mayBeCutOff } from './blobs.ts';
import { createGrid, within } from './grid.ts';
import type { Profile } from './profile.ts';

/** A thumb's size in cubes, and in mm if it is oblong, as no cube is. Sizes are roots of areas. */
interface SizeLimit {
  cubes: number;
  oblongMm: number;
}

/** A lone blob up to this size is a thumb at once. Stray reflections begin just above it. */
const SURE: SizeLimit = { cubes: 0.81, oblongMm: 24.3 };
/** A lone blob up to this size is a thumb once it has moved by `MOVED_MM`, which a reflection does not. */
const LIKELY: SizeLimit = { cubes: 0.9, oblongMm: 30 };
const MOVED_MM = 8;
/** A touch keeps its blob up to this size as it is pressed harder. */
const PRESSED: SizeLimit = { cubes: 1.05, oblongMm: 34 };
const OBLONG_RATIO = 1.15;
/** The root of the share of its box that an ellipse fills. */
const ELLIPSE_GIRTH = Math.sqrt(Math.PI / 4);
/** A blob that was no finger for this many frames in a row never becomes one: a palm or cube shrinks as it lifts. */
const BULKY_FRAMES = 3;
/** A cube has a neighbour within this many pitches. */
const NEIGHBOUR_PITCHES = 1.2;

interface History {
  firstAt: Vec;
  bulkyFrames: number;
}

/** The past of each of one stream's blobs. */
export type Histories = Map<Blob['key'], History>;

/** The blob's size if it is an ellipse. */
const printMm = ({ girthMm = 0, hasArea }: Blob): number => (hasArea ? girthMm : girthMm * ELLIPSE_GIRTH);

const isOblong = ({ sizeMm }: Blob): boolean =>
  sizeMm !== undefined && Math.max(sizeMm[0] / sizeMm[1], sizeMm[1] / sizeMm[0]) >= OBLONG_RATIO;

function isWithin(limit: SizeLimit, blob: Blob, cubeMm: number): boolean {
  // Without an area, a cube fills its box and a thumb does not. Only the strictest limit is clear of that doubt.
  if ((limit === SURE ? printMm(blob) : (blob.girthMm ?? 0)) < limit.cubes * cubeMm) return true;
  return isOblong(blob) && printMm(blob) < limit.oblongMm;
}

export const looksLikeThumb = (blob: Blob, cubeMm: number): boolean =>
  isWithin(LIKELY, blob, cubeMm) || isWithin(SURE, blob, cubeMm);

export const wasBulky = (histories: Histories, { key }: Blob): boolean =>
  (histories.get(key)?.bulkyFrames ?? 0) >= BULKY_FRAMES;

/**
 * Finds the thumbs among the cube-sized blobs that no token took. `sure` ones may start a touch, and `unsure` ones may
 * only carry one on. `touching` holds the keys of the blobs that are touches already.
 */
export function findThumbs(
  strays: readonly Blob[],
  histories: Histories,
  touching: ReadonlySet<Blob['key']>,
  profile: Profile,
): Record<'sure' | 'unsure', Blob[]> {
  const { cubeMm, pitchMm } = profile;
  const thumbs = { sure: [] as Blob[], unsure: [] as Blob[] };
  const grid = createGrid(strays, 2 * pitchMm);
  for (const blob of strays) {
    if (!isWithin(PRESSED, blob, cubeMm) || wasBulky(histories, blob)) continue;
    // A tracker repeats a lost blob beside the one that replaces it, and that is too close to be another cube.
    const isAlone = within(grid, blob.at, NEIGHBOUR_PITCHES * pitchMm).every(
      ({ at }) => distance(at, blob.at) < cubeMm,
    );
    const isLikely = looksLikeThumb(blob, cubeMm);
    if (touching.has(blob.key)) {
      if (isAlone || isLikely) thumbs.sure.push(blob);
    } else if (isAlone && isLikely) {
      const hasMoved = distance(histories.get(blob.key)?.firstAt ?? blob.at, blob.at) > MOVED_MM;
      const isSure = (hasMoved || isWithin(SURE, blob, cubeMm)) && !mayBeCutOff(blob.at, profile);
      thumbs[isSure ? 'sure' : 'unsure'].push(blob);
    }
  }
  return thumbs;
}

/** Adds a frame in which only `fingers` of the blobs could be fingers. */
export function extendHistories(histories: Histories, blobs: readonly Blob[], fingers: ReadonlySet<Blob>): void {
  for (const blob of blobs) {
    const history = histories.get(blob.key);
    const isBulky = !fingers.has(blob);
    if (!history) histories.set(blob.key, { firstAt: blob.at, bulkyFrames: Number(isBulky) });
    else if (history.bulkyFrames < BULKY_FRAMES) history.bulkyFrames = isBulky ? history.bulkyFrames + 1 : 0;
  }
  // Keys are never reused, so those of blobs that have gone do no harm until they are swept out.
  if (histories.size <= 2 * blobs.length) return;
  const present = new Set(blobs.map(({ key }) => key));
  for (const key of histories.keys()) if (!present.has(key)) histories.delete(key);
}
