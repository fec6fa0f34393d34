import { distance, mix, SHEET, type Vec } from '../../../shared/game-kit/index.ts';
import { type Bench, type BenchOptic, isShelved, knobOf } from '../../../shared/games/optical-chess/bench.ts';
import { benchEdges, benchTop } from '../../../shared/games/optical-chess/bench-layout.ts';
import {
  BANDS,
  cornersOf,
  endsOf,
  FLAT_SIZE,
  type Hue,
  TARGET_RADIUS,
} from '../../../shared/games/optical-chess/optics.ts';
import { SHELF_Y } from '../../../shared/games/optical-chess/puzzle-parts.ts';
import { PUZZLES } from '../../../shared/games/optical-chess/puzzles.ts';
import { GOLD, hintOnce, pulse, type Scene, WHITE } from '../../game-kit/index.ts';
import { clearSpan, drawFlare, drawMark, drawPattern, drawRay, type Mark, obstaclesIn } from './light.ts';
import { drawLaser, drawMirrorBar, SILVER } from './pieces.ts';
import { say } from './text.ts';

/** The colour of each of the rules' `WAVELENGTHS`. */
const SPECTRUM = ['#ff2436', '#ff7a1a', '#ffe01f', '#25ff66', '#1fe0ff', '#2f6bff', '#9a3dff'];
const HUES: Record<Hue, string> = { white: '#e8eeff', red: '#ff3d4e', green: '#25ff66', blue: '#4f7bff' };
const MARKS: Partial<Record<Hue, Mark>> = { red: 'square', green: 'round', blue: 'cross' };
const GLASS = '#9fd4ff';
const HOLE_GAP = 50;
const PROGRESS = { y: 20, gap: 24, radius: 7 };

const colourOfBands = (bands: number): string =>
  SPECTRUM[Math.log2(bands)] ?? HUES[(Object.keys(BANDS) as Hue[]).find((hue) => BANDS[hue] === bands) ?? 'white'];

const markOfBands = (bands: number): Mark | undefined =>
  MARKS[(Object.keys(MARKS) as Hue[]).find((hue) => (bands & ~BANDS[hue]) === 0) ?? 'white'];

function drawPrism({ paint }: Scene, part: BenchOptic, zoom: number): void {
  for (const [share, alpha] of [
    [1, 1],
    [0.86, 0.35],
    [0.6, 0.12],
  ] as const) {
    const corners = cornersOf(part).map((corner) => mix(part.at, corner, share * zoom));
    for (const [index, corner] of corners.entries())
      paint.over.line(corner, corners[(index + 1) % 3] as Vec, 2.5, GLASS, { alpha });
  }
  paint.under.disc(part.at, 8, GLASS, { glow: 60 * zoom, alpha: 0.3 });
}

function drawTarget(scene: Scene, { at, isLit, needs, hue = 'white' }: BenchOptic, colour: string): void {
  const { over } = scene.paint;
  over.disc(at, TARGET_RADIUS, colour, { stroke: 4 });
  const mark = MARKS[hue];
  if (mark) drawMark(over, mark, at, 17, 0, isLit ? WHITE : colour);
  else over.disc(at, 8, WHITE, isLit ? {} : { stroke: 2 });
  if (needs) over.disc(at, TARGET_RADIUS + 7, colour, { stroke: 2 });
  over.disc(at, TARGET_RADIUS, colour, { glow: isLit ? 90 : 18 + 14 * pulse(scene, 1600), alpha: isLit ? 1 : 0.4 });
}

function drawPart(scene: Scene, part: BenchOptic): void {
  const { over } = scene.paint;
  const { at, angle, kind } = part;
  const colour = HUES[part.hue ?? 'white'];
  const zoom = isShelved(part) ? 0.62 : 1;
  const size = (part.size ?? FLAT_SIZE) * zoom;
  if (kind === 'lamp') drawLaser(scene, at, angle, colour, 1, ((part.size ?? 14) + 10) * zoom);
  else if (kind === 'mirror') drawMirrorBar(scene, at, size, angle);
  else if (kind === 'prism') drawPrism(scene, part, zoom * zoom ** 0.4);
  else if (kind === 'target') drawTarget(scene, part, colour);
  else if (kind === 'wall') over.line(...endsOf(part), 12, '#3a4677');
  else {
    const [tint, width] = kind === 'filter' ? [colour, 12] : [GLASS, kind === 'lens' ? 22 : 9];
    const radius = kind === 'lens' ? width / 2 : 2;
    over.box(at, [size, width], tint, { angle, radius, alpha: 0.28 });
    over.box(at, [size, width], tint, { angle, radius, stroke: 2 });
    if (kind === 'lens') over.box(at, [size * 0.6, 8], WHITE, { angle, radius: 4, alpha: 0.25 });
    const [from, to] = endsOf({ ...part, size });
    for (const share of kind === 'splitter' ? [0.1, 0.3, 0.5, 0.7, 0.9] : [])
      over.box(mix(from, to, share), [size / 10, 4], SILVER, { angle });
    const mark = MARKS[part.hue ?? 'white'];
    if (mark) for (const share of [0.15, 0.85]) drawMark(over, mark, mix(from, to, share), 17, angle, colour);
  }
}

function drawHandle({ paint }: Scene, part: BenchOptic): void {
  const alpha = part.grips.length > 0 ? 0.9 : 0.45;
  const knob = knobOf(part);
  paint.under.disc(part.at, distance(knob, part.at), GLASS, { stroke: 1, alpha: alpha * 0.3 });
  paint.under.disc(knob, 22, '#1c2650');
  paint.under.disc(knob, 22, GLASS, { stroke: 1.5, alpha });
  paint.icon('again', knob, 28, part.angle, WHITE, alpha + 0.3);
}

/** How far a ray goes before it leaves the bench. */
function spanOnBench(from: Vec, to: Vec, [left, right]: Vec, top: number): number {
  const shareTo = (axis: 0 | 1, low: number, high: number): number =>
    to[axis] < low || to[axis] > high ? ((to[axis] < low ? low : high) - from[axis]) / (to[axis] - from[axis]) : 1;
  return distance(from, to) * Math.max(0, Math.min(shareTo(0, left, right), shareTo(1, top, SHELF_Y)));
}

function drawLight(scene: Scene, { rays, puzzle, setup }: Bench): void {
  const [hands, edges, top] = [obstaclesIn(scene), benchEdges(setup), benchTop(setup)];
  // Rays come in the order of the light, so one that starts where a blocked one would have ended is dark too.
  const dark = new Set<string>();
  for (const { from, to, bands, power, on } of rays) {
    const clear = dark.has(`${from}`) ? 0 : clearSpan(from, to, hands);
    const span = distance(from, to);
    if (clear < span) dark.add(`${to}`);
    const lit = Math.min(clear, spanOnBench(from, to, edges, top));
    if (lit === 0) continue;
    const [colour, tip] = [colourOfBands(bands), mix(from, to, lit / span)];
    const isOneBand = Number.isInteger(Math.log2(bands));
    drawRay(scene, from, tip, colour, Math.sqrt(power) * (isOneBand ? 0.6 : 0.9), isOneBand ? colour : WHITE);
    // Only in a puzzle does anything depend on telling the colours apart.
    const mark = puzzle !== null && markOfBands(bands);
    if (mark) drawPattern(scene, from, tip, mark, colour, 9 + 5 * power);
    if ((on >= 0 || clear < span) && span > FLAT_SIZE) drawFlare(scene, tip, colour, 0.3 + 0.4 * power);
  }
}

/** Draws a dot for each puzzle, filled once it is solved, and a ring round the one at hand. */
function drawProgress({ paint: { over } }: Scene, { puzzle, solved, setup }: Bench): void {
  for (const index of PUZZLES.keys()) {
    const at: Vec = [SHEET[0] / 2 + (index - (PUZZLES.length - 1) / 2) * PROGRESS.gap, benchTop(setup) + PROGRESS.y];
    if (solved.includes(index)) over.disc(at, PROGRESS.radius, GOLD);
    else over.disc(at, PROGRESS.radius - 2, '#6f7fc4', { stroke: 2 });
    if (index === puzzle) over.disc(at, PROGRESS.radius + 5, WHITE, { stroke: 2 });
  }
}

/** Explains a new kind of part, and a ring that light reaches in vain. */
function explain(scene: Scene, { parts, rays }: Bench): void {
  const { hints } = say();
  for (const { kind, at } of parts)
    if (kind === 'splitter' || kind === 'prism') hintOnce(scene, `optics ${kind}`, { at, angle: 0, text: hints[kind] });
  const out = parts.filter((part) => !isShelved(part));
  if (!out.some(({ isLoose }) => isLoose) || parts.some(({ grips }) => grips.length > 0)) return;
  for (const [index, { kind, at, isLit, hue = 'white' }] of out.entries()) {
    const arriving = kind === 'target' && !isLit ? rays.filter(({ on }) => on === index) : [];
    const why = arriving.some(({ bands }) => bands & ~BANDS[hue]) ? 'colour' : 'faint';
    if (arriving.length > 0) hintOnce(scene, `optics ${why}`, { at, angle: 0, text: hints[why] });
  }
}

export function drawBench(scene: Scene, state: Bench): void {
  const { under, over } = scene.paint;
  const [left, right] = benchEdges(state.setup);
  const [top, depth] = [benchTop(state.setup), SHEET[1] - SHELF_Y];
  under.box([SHEET[0] / 2, (top + SHEET[1]) / 2], [right - left, SHEET[1] - top], '#1c2650', { stroke: 2 });
  over.box([SHEET[0] / 2, SHELF_Y + depth / 2], [right - left, depth], '#0b1026');
  over.box([SHEET[0] / 2, SHELF_Y], [right - left, 2], '#3a4a8c');
  if (state.puzzle !== null) drawProgress(scene, state);
  if (state.showsMap) return;
  for (let x = left + HOLE_GAP / 2; x < right; x += HOLE_GAP)
    for (let y = top + HOLE_GAP / 2; y < SHELF_Y; y += HOLE_GAP) under.disc([x, y], 1.8, '#161d3d');
  drawLight(scene, state);
  for (const part of state.parts) {
    if (part.isLoose && !isShelved(part)) drawHandle(scene, part);
    drawPart(scene, part);
  }
  if (state.puzzle !== null) explain(scene, state);
}
