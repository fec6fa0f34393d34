// Reads printed markers: dark squares on light cards, at any angle, mirrored or not.
import {
  add,
  centroid,
  clamp,
  cross,
  distance,
  heading,
  QUARTER_TURN,
  rotate,
  scale,
  sub,
  type Vec,
} from '../geometry.ts';
import type { Grey } from '../sketch/picture.ts';
import { APPEARANCES, codeOf, MARKER_CELLS } from './marker-codes.ts';
import { type PixelBox, type Quad, quadAt } from './marker-outline.ts';

export interface MarkerReading {
  symbol: number;
  /** The marker's middle in pixels. The middle of the first pixel is at 0.5, 0.5. */
  at: Vec;
  /**
   * Where the print's left-to-right direction points in the picture, clockwise from the picture's. That direction is
   * fixed to the card, so an alignment turns it into the right angle whether the view is mirrored or not.
   */
  angle: number;
  /** The side of the black square. */
  sidePx: number;
}

/** Only every so many rows are searched for ink. Even the smallest marker gets several tries. */
const ROW_STEP = 4;
/** Ink is darker than its paper by this many grey levels, and reflects at most this share of the paper's light. */
const MIN_CONTRAST = 20;
const MAX_INK_SHARE = 0.85;
/** Each cell must be clearly black or white: this share of the contrast away from the grey between them. */
const MIN_CLARITY = 0.1;
/** Ink within this many sides of a marker's middle belongs to that marker. */
const REACH_SIDES = 0.75;
const LAST = MARKER_CELLS - 1;

const isInkBeside = (ink: number, paper: number): boolean => paper - ink >= MIN_CONTRAST && ink < MAX_INK_SHARE * paper;

/** The grey in the middle of a cell. The cells just outside the marker are its card. */
function greyOfCell({ width, height, data }: Grey, quad: Quad, column: number, row: number): number {
  const u = (column + 0.5) / MARKER_CELLS;
  const v = (row + 0.5) / MARKER_CELLS;
  const along = (axis: 0 | 1): number =>
    (1 - v) * ((1 - u) * quad[0][axis] + u * quad[1][axis]) + v * ((1 - u) * quad[3][axis] + u * quad[2][axis]) - 0.5;
  const x = clamp(along(0), 0, width - 1.001);
  const y = clamp(along(1), 0, height - 1.001);
  const pixel = Math.floor(y) * width + Math.floor(x);
  const right = x - Math.floor(x);
  const lower = y - Math.floor(y);
  const upperGrey = (1 - right) * (data[pixel] as number) + right * (data[pixel + 1] as number);
  const lowerGrey = (1 - right) * (data[pixel + width] as number) + right * (data[pixel + width + 1] as number);
  return (1 - lower) * upperGrey + lower * lowerGrey;
}

/** The greys along the four sides of the square of cells from `first` to `last`, without its corners. */
function ring(picture: Grey, quad: Quad, first: number, last: number): number[] {
  const greys: number[] = [];
  for (let cell = 1; cell < LAST; cell++) {
    greys.push(greyOfCell(picture, quad, cell, first), greyOfCell(picture, quad, cell, last));
    greys.push(greyOfCell(picture, quad, first, cell), greyOfCell(picture, quad, last, cell));
  }
  return greys;
}

const mean = (greys: readonly number[]): number => greys.reduce((sum, grey) => sum + grey, 0) / greys.length;

/** No wrong cell is forgiven: a marker that is missed is read in the next picture, while a wrong one makes a move. */
function decode(picture: Grey, quad: Quad): MarkerReading | undefined {
  const border = ring(picture, quad, 0, LAST);
  const [ink, paper] = [mean(border), mean(ring(picture, quad, -1, MARKER_CELLS))];
  const [middle, margin] = [(ink + paper) / 2, MIN_CLARITY * (paper - ink)];
  if (!isInkBeside(ink, paper) || Math.max(...border) > middle) return undefined;
  let isClear = true;
  const code = codeOf((column, row) => {
    const grey = greyOfCell(picture, quad, column, row);
    isClear &&= Math.abs(grey - middle) >= margin;
    return grey > middle;
  });
  const appearance = isClear && APPEARANCES.get(code);
  if (!appearance) return undefined;
  const across = scale(add(sub(quad[1], quad[0]), sub(quad[2], quad[3])), 0.5);
  const down = scale(add(sub(quad[3], quad[0]), sub(quad[2], quad[1])), 0.5);
  const { symbol, along } = appearance;
  // Both pairs of sides have a say in the angle, which cancels the skew of pixels that are not square.
  const angle = heading(rotate(along, heading(add(across, rotate(down, -QUARTER_TURN)))));
  return { symbol, at: centroid(quad), angle, sidePx: Math.sqrt(Math.abs(cross(across, down))) };
}

/** Tries each dark stretch of a row that has light on both sides, with a threshold that suits the light just there. */
function searchRow(picture: Grey, box: PixelBox, y: number, found: MarkerReading[]): void {
  const { data } = picture;
  const start = y * picture.width;
  let paper = 0;
  let paperX = box.left;
  let ink = 0;
  let isInInk = false;
  for (let x = box.left; x < box.right; x++) {
    const grey = data[start + x] as number;
    if (isInInk) {
      ink = Math.min(ink, grey);
      if (!isInkBeside(ink, grey)) continue;
      const threshold = (ink + paper) / 2;
      let edgeX = paperX;
      while ((data[start + edgeX] as number) >= threshold) edgeX++;
      tryEdge(picture, box, [edgeX, y], threshold, found);
      isInInk = false;
      paper = 0;
    }
    if (grey >= paper) {
      paper = grey;
      paperX = x;
    } else if (isInkBeside(grey, paper)) {
      isInInk = true;
      ink = grey;
    }
  }
}

function tryEdge(picture: Grey, box: PixelBox, edge: Vec, threshold: number, found: MarkerReading[]): void {
  const isKnown = (place: Vec): boolean => found.some(({ at, sidePx }) => distance(at, place) < REACH_SIDES * sidePx);
  if (isKnown(edge)) return;
  const quad = quadAt(picture, box, edge[0], edge[1], threshold);
  const marker = quad && decode(picture, quad);
  if (marker && !isKnown(marker.at)) found.push(marker);
}

/** Every marker whose black square lies inside a box of whole pixels, with some of its card. */
export function readMarkers(picture: Grey, { left, top, right, bottom }: PixelBox): MarkerReading[] {
  const box = {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(picture.width, right),
    bottom: Math.min(picture.height, bottom),
  };
  const found: MarkerReading[] = [];
  for (let y = box.top + ROW_STEP; y < box.bottom - 1; y += ROW_STEP) searchRow(picture, box, y, found);
  return found;
}
