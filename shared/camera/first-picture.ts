// The first picture is taken for the bare table. Tokens and markers that lie there are painted out of it, so that they are
// tracked at once. Anything else that lay there is forgotten as a ghost when it goes.
import type { Grey } from '../sketch/picture.ts';
import { quantile } from '../statistics.ts';
import { readCards } from './cards.ts';
import { type Box, createGround, type Ground, refreshCells, wholeBox } from './ground.ts';
import { createJudge, limitsOf } from './judge.ts';
import { createScan, findSeeds, pixelNoise, scanPicture } from './scan.ts';
import { findThings, searchFor } from './search.ts';
import type { Thing } from './things.ts';

/** A cube's size may be off by this share. Lamps' reflections come in all sizes, but not four of a cube's together. */
const CUBE_TOLERANCE = 0.22;
const TOKEN_CUBES = 4;
/** The cubes of a token lie within this many cubes of their neighbours. */
const NEIGHBOUR_CUBES = 2.6;
/** A turned cube's corners and its blur reach this far from its middle, in cubes. */
const CUBE_REACH = 0.85;
const CARD_REACH = 0.55;

function findCubes(picture: Grey, { mmPerPx }: Ground, cubeMm: number): Thing[] {
  const blank = createGround({ ...picture, data: new Uint8Array(picture.data.length) }, mmPerPx, cubeMm);
  const scan = createScan(blank);
  scanPicture(scan, blank, picture);
  const limits = limitsOf(createJudge(), 1, pixelNoise(scan), {});
  const seeds = findSeeds(scan, blank, limits.least, -1);
  const view = { picture, ground: blank };
  return findThings(view, seeds, searchFor(view, [], limits, cubeMm)).filter(
    ({ isClosed, girthMm }) => isClosed && Math.abs(girthMm / cubeMm - 1) <= CUBE_TOLERANCE,
  );
}

function groupOf(cube: Thing, cubes: readonly Thing[], reachPx: number): Set<Thing> {
  const group = new Set([cube]);
  for (const { x, y, sign } of group)
    for (const other of cubes)
      if (other.sign === sign && Math.hypot(other.x - x, other.y - y) <= reachPx) group.add(other);
  return group;
}

/** Fills a box with the median grey on its rim, which a neighbour's corner does not spoil. */
function paintOut(ground: Ground, around: { x: number; y: number }, reachPx: number): void {
  const { greys, width, height } = ground;
  const box: Box = {
    left: Math.max(0, Math.round(around.x - reachPx)),
    top: Math.max(0, Math.round(around.y - reachPx)),
    right: Math.min(width, Math.round(around.x + reachPx)),
    bottom: Math.min(height, Math.round(around.y + reachPx)),
  };
  const rim: number[] = [];
  for (let x = box.left; x < box.right; x++)
    for (const y of [box.top, box.bottom - 1]) rim.push(greys[y * width + x] as number);
  for (let y = box.top; y < box.bottom; y++)
    for (const x of [box.left, box.right - 1]) rim.push(greys[y * width + x] as number);
  const grey = quantile(rim, 0.5);
  for (let y = box.top; y < box.bottom; y++) greys.fill(grey, y * width + box.left, y * width + box.right);
  refreshCells(ground, box);
}

export function paintOutWood(ground: Ground, picture: Grey, cubeMm: number): void {
  for (const card of readCards(picture, wholeBox(picture))) paintOut(ground, card, CARD_REACH * card.length);
  const cubePx = cubeMm / ground.mmPerPx;
  const cubes = findCubes(picture, ground, cubeMm);
  for (const cube of cubes)
    if (groupOf(cube, cubes, NEIGHBOUR_CUBES * cubePx).size >= TOKEN_CUBES) paintOut(ground, cube, CUBE_REACH * cubePx);
}
