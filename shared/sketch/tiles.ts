// Decides which shot each tile of a mosaic comes from. Blending would double a line where shots disagree.
import { centroid, cross, distance, sub, type Vec } from '../geometry.ts';
import type { Frame, View } from './frame.ts';
import { project } from './homography.ts';
import { sample } from './picture.ts';

/** Light this far above a shot's usual halves the shot's worth there, since glare washes ink out. */
const GLARE_LEVELS = 12;
/** A newer shot will do for a tile if it shows it at least this share as well as the best one. */
const GOOD_ENOUGH = 0.3;
/** Paper is 255. A tile has a line if it gets darker than `ink`, and has none if it stays above `paper`. */
const LEVELS = { ink: 190, paper: 210 };
/** The drawing has changed if this many adjoining tiles have a line in one shot and none in another. Fewer are a speck. */
const CHANGED_TILES = 3;
const SAMPLES_ACROSS_TILE = 4;

export interface Tile {
  middle: Vec;
  /** The tile lies on a marker's card or beyond the markers, and so is no part of the drawing. */
  isBlank: boolean;
}

/** How well a view shows a place: by its `detail` alone, and its `worth` once glare is allowed for. 0 is not at all. */
export interface Rating {
  view: View;
  detail: number;
  worth: number;
  /** The paper's brightness there, before the lighting was taken out. */
  brightness: number;
}

export function raterOf(view: View, { poses }: Frame): (at: Vec) => Rating {
  const { shot, toShot: h } = view;
  const { even, light, usualLight, sightings } = shot;
  const places = sightings.flatMap(({ id }) => (poses.has(id) ? [poses.get(id)?.at as Vec] : []));
  const middle = centroid(places);
  const reachMm = Math.max(...places.map((place) => distance(place, middle)));
  return (at) => {
    const pixel = project(h, ...at);
    const [x, y] = pixel;
    const insidePx = Math.min(x, y, even.width - 1 - x, even.height - 1 - y);
    // This is negative for a place behind the camera.
    const pxPerMm2 = cross(sub(project(h, at[0] + 1, at[1]), pixel), sub(project(h, at[0], at[1] + 1), pixel));
    if (!(insidePx > 0 && pxPerMm2 > 0)) return { view, detail: 0, worth: 0, brightness: 0 };
    const brightness = sample(light, (x * light.width) / even.width, (y * light.height) / even.height);
    const glare = Math.max(0, brightness - usualLight) / GLARE_LEVELS;
    // The fit is the less sure, the farther a place is from the shot's markers.
    const doubt = (distance(at, middle) / reachMm) ** 2;
    const detail = (Math.sqrt(pxPerMm2) * Math.min(1, insidePx / 40)) / (1 + doubt);
    return { view, detail, worth: detail / (1 + glare * glare), brightness };
  };
}

/** The darkest level that a view shows in a square, which is `sides` tiles wide. */
function darkestIn({ shot, toShot }: View, [x, y]: Vec, tileMm: number, sides = 1): number {
  const stepMm = tileMm / SAMPLES_ACROSS_TILE;
  const reachMm = (sides * tileMm - stepMm) / 2;
  let darkest = 255;
  for (let row = 0; row < sides * SAMPLES_ACROSS_TILE; row++) {
    for (let column = 0; column < sides * SAMPLES_ACROSS_TILE; column++) {
      const pixel = project(toShot, x - reachMm + column * stepMm, y - reachMm + row * stepMm);
      darkest = Math.min(darkest, sample(shot.even, pixel[0], pixel[1]));
    }
  }
  return darkest;
}

/**
 * For each tile, the view that shows it best. If lines were added or wiped off between the shots,
 * it is the newest that is good enough instead. A tile that no view shows has none.
 */
export function chooseViews(frame: Frame, tiles: readonly Tile[], tileMm: number): View[][] {
  const raters = frame.views.map((view) => raterOf(view, frame));
  const choices = tiles.map(({ middle: at, isBlank }) => {
    const ratings = raters.map((rate) => rate(at));
    const best = ratings.reduce((one, other) => (other.worth > one.worth ? other : one));
    if (best.worth === 0) return null;
    // Glare hides lines but never makes them up, so a shot with glare is believed where it shows one.
    const isGoodEnough = ({ view, detail, worth }: Rating): boolean =>
      worth > GOOD_ENOUGH * best.worth ||
      (detail > GOOD_ENOUGH * best.detail && darkestIn(view, at, tileMm) < LEVELS.ink);
    return { at, isBlank, best: best.view, newest: (ratings.findLast(isGoodEnough) ?? best).view };
  });
  // Shots never line up exactly, so the other one must be blank round the tile too.
  const hasLineOnlyIn = (one: View, other: View, at: Vec): boolean =>
    darkestIn(one, at, tileMm) < LEVELS.ink && darkestIn(other, at, tileMm, 2) > LEVELS.paper;
  const changed = choices.flatMap((choice) => {
    if (!choice || choice.isBlank || choice.best === choice.newest) return [];
    const { at, best, newest } = choice;
    return hasLineOnlyIn(newest, best, at) || hasLineOnlyIn(best, newest, at) ? [at] : [];
  });
  const isRedrawn = changed.some(
    (at) => changed.filter((other) => distance(at, other) < 1.5 * tileMm).length >= CHANGED_TILES,
  );
  return choices.map((choice) => (choice ? [isRedrawn ? choice.newest : choice.best] : []));
}
