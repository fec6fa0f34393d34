// Looks for printed markers wherever the picture has changed over an area as large as their card.
import type { Grey } from '../sketch/picture.ts';
import type { Box, Ground } from './ground.ts';
import { CARD_MM, MARKER_MM } from './marker-codes.ts';
import { readMarkers } from './markers.ts';
import type { Scan } from './scan.ts';

/** A card's place in pixels. `length` is its diagonal. */
export interface Card {
  symbol: number;
  x: number;
  y: number;
  angle: number;
  length: number;
}

/** Steps that lie within this many cells of each other belong to one region. */
const GAP_CELLS = 3;
const LEAST_REGION_MM = 0.6 * CARD_MM;

export const readCards = (picture: Grey, box: Box): Card[] =>
  readMarkers(picture, box).map(({ symbol, at: [x, y], angle, sidePx }) => ({
    symbol,
    x,
    y,
    angle,
    length: (Math.SQRT2 * sidePx * CARD_MM) / MARKER_MM,
  }));

/** The boxes round the groups of steps, in cells. The steps come row by row, so a box that they have passed is done. */
function regionsOf({ steps, stepCount }: Scan, { columns }: Ground): Box[] {
  const done: Box[] = [];
  const open: Box[] = [];
  for (let step = 0; step < stepCount; step++) {
    const column = (steps[step] as number) % columns;
    const row = ((steps[step] as number) - column) / columns;
    let own: Box | undefined;
    for (let index = open.length - 1; index >= 0; index--) {
      const box = open[index] as Box;
      if (row >= box.bottom + GAP_CELLS) done.push(...open.splice(index, 1));
      else if (column >= box.left - GAP_CELLS && column < box.right + GAP_CELLS) {
        if (own) open.splice(index, 1);
        own ??= box;
        own.left = Math.min(own.left, box.left, column);
        own.right = Math.max(own.right, box.right, column + 1);
        own.top = Math.min(own.top, box.top);
        own.bottom = row + 1;
      }
    }
    if (!own) open.push({ left: column, top: row, right: column + 1, bottom: row + 1 });
  }
  return [...done, ...open];
}

export function findCards(picture: Grey, ground: Ground, scan: Scan): Card[] {
  const { cellPx, mmPerPx } = ground;
  const cards: Card[] = [];
  for (const { left, top, right, bottom } of regionsOf(scan, ground)) {
    if (Math.min(right - left, bottom - top) * cellPx * mmPerPx < LEAST_REGION_MM) continue;
    const box = {
      left: (left - 2) * cellPx,
      top: (top - 2) * cellPx,
      right: (right + 1) * cellPx,
      bottom: (bottom + 2) * cellPx,
    };
    const isNew = ({ x, y, length }: Card): boolean =>
      cards.every((card) => Math.hypot(card.x - x, card.y - y) > length / 4);
    cards.push(...readCards(picture, box).filter(isNew));
  }
  return cards;
}

/** A card that cannot be read is taken to slide on for this long, so that its smeared print does not turn into touches. */
const UNREAD_MS = 500;
/** Its place grows less certain with each picture, by this share of its step. */
const SPREAD_SHARE = 0.8;

/** Where a card is, or should be by now. `dx` and `dy` are its step from picture to picture. */
export interface RecentCard extends Card {
  dx: number;
  dy: number;
  readMs: number;
}

export function recallCards(recent: readonly RecentCard[], cards: readonly Card[], tMs: number): RecentCard[] {
  const unread = recent.filter(({ readMs }) => tMs - readMs < UNREAD_MS);
  const read = cards.map((card): RecentCard => {
    const index = unread.findIndex(
      ({ symbol, x, y, length }) => symbol === card.symbol && Math.hypot(x - card.x, y - card.y) < length / 2,
    );
    const [old = card] = index < 0 ? [] : unread.splice(index, 1);
    return { ...card, dx: card.x - old.x, dy: card.y - old.y, readMs: tMs };
  });
  const slid = unread.map((card) => ({
    ...card,
    x: card.x + card.dx,
    y: card.y + card.dy,
    length: card.length + 2 * SPREAD_SHARE * Math.hypot(card.dx, card.dy),
  }));
  return [...read, ...slid];
}
