import { DRAWING_SIZE, type Drawing, type Vec } from '../../game-kit/index.ts';

const [WIDTH, DEPTH] = DRAWING_SIZE;
const STEP = 10;

const sample = (from: number, to: number, height: (x: number) => number): Vec[] =>
  Array.from({ length: (to - from) / STEP + 1 }, (_, index) => from + index * STEP).map((x) => [
    x,
    Math.round(height(x)),
  ]);

const ground = (height: (x: number) => number): Vec[] => [...sample(0, WIDTH, height), [WIDTH, DEPTH], [0, DEPTH]];
const bump = (x: number, middle: number, width: number): number => Math.exp(-(((x - middle) / width) ** 2));
/** The distance from the middle. Landscapes are made from it, so they are symmetric and favour neither seat. */
const off = (x: number): number => Math.abs(x - WIDTH / 2);

function island(middle: number, half: number, y: number): Vec[] {
  const top = sample(middle - half, middle + half, (x) => y - 14 * bump(x, middle, half * 0.7));
  const keel = sample(
    middle - half,
    middle + half,
    (x) => y + 8 + half * 0.55 * (1 - Math.abs(x - middle) / half) ** 0.8,
  );
  return [...top, ...keel.reverse()];
}

const battlement = (x: number, middle: number, half: number, height: number): number =>
  Math.abs(x - middle) > half ? 0 : height + (Math.floor(Math.abs(x - middle) / 20) % 2) * 16;

export const LANDSCAPES = {
  hills: [ground((x) => 540 - 190 * bump(x, 500, 105) - 95 * bump(off(x), 400, 120) + 5 * Math.cos(off(x) / 21))],
  islands: [
    ground((x) => 590 - 90 * bump(off(x), 470, 150)),
    island(500, 110, 330),
    island(260, 70, 440),
    island(740, 70, 440),
  ],
  castle: [
    ground((x) => 520 + 60 * bump(off(x), 190, 50) - battlement(x, 500, 70, 170) - battlement(off(x), 300, 20, 45)),
  ],
  valley: [ground((x) => 360 + 225 * bump(x, 500, 240) + 6 * Math.cos(off(x) / 17)), island(500, 60, 300)],
  blank: [],
} satisfies Record<string, Drawing>;

const SKY_ISLANDS = { first: -110, every: 330, clearOfTop: 260 };

/** Pairs of islands for the sky above the sheet, up to a field's `top`. None lies over a start. */
export function skyIslands(top: number): Drawing {
  const { first, every, clearOfTop } = SKY_ISLANDS;
  return Array.from({ length: Math.floor((first - top - clearOfTop) / every) + 1 }, (_, pair) =>
    [240, WIDTH - 240].map((x) => island(x, pair % 2 ? 60 : 90, first - pair * every)),
  ).flat();
}

export type LandscapeName = keyof typeof LANDSCAPES;
