import { distance, mix, SHEET, type Vec } from '../../../shared/game-kit/index.ts';
import { type Bench, type BenchOptic, isShelved, knobOf, SHELF_Y } from '../../../shared/games/optical-chess/bench.ts';
import {
  BANDS,
  cornersOf,
  endsOf,
  FLAT_SIZE,
  type Hue,
  TARGET_RADIUS,
} from '../../../shared/games/optical-chess/optics.ts';
import { pulse, type Scene, WHITE } from '../../game-kit/index.ts';
import { clearSpan, drawFlare, drawRay, obstaclesIn } from './light.ts';
import { drawLaser, drawMirrorBar, SILVER } from './pieces.ts';

/** The colour of each of the rules' `WAVELENGTHS`. */
const SPECTRUM = ['#ff2436', '#ff7a1a', '#ffe01f', '#25ff66', '#1fe0ff', '#2f6bff', '#9a3dff'];
const HUES: Record<Hue, string> = { white: '#e8eeff', red: '#ff3d4e', green: '#25ff66', blue: '#4f7bff' };
const GLASS = '#9fd4ff';
const HOLE_GAP = 50;

const colourOfBands = (bands: number): string =>
  SPECTRUM[Math.log2(bands)] ?? HUES[(Object.keys(BANDS) as Hue[]).find((hue) => BANDS[hue] === bands) ?? 'white'];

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

function drawTarget(scene: Scene, { at, isLit, needs }: BenchOptic, colour: string): void {
  const { over } = scene.paint;
  over.disc(at, TARGET_RADIUS, colour, { stroke: 4 });
  over.disc(at, TARGET_RADIUS - 9, isLit ? WHITE : colour, { alpha: isLit ? 1 : 0.35 });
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
  }
}

function drawHandle({ paint }: Scene, part: BenchOptic): void {
  const alpha = part.grips.length > 0 ? 0.9 : 0.45;
  const knob = knobOf(part);
  paint.under.disc(part.at, distance(knob, part.at), GLASS, { stroke: 1, alpha: alpha * 0.3 });
  paint.under.disc(knob, 17, '#1c2650');
  paint.under.disc(knob, 17, GLASS, { stroke: 1.5, alpha });
  paint.icon('again', knob, 22, part.angle, WHITE, alpha + 0.3);
}

export function drawBench(scene: Scene, { parts, rays }: Bench): void {
  const { under, over } = scene.paint;
  for (let x = HOLE_GAP / 2; x < SHEET[0]; x += HOLE_GAP)
    for (let y = HOLE_GAP / 2; y < SHELF_Y; y += HOLE_GAP) under.disc([x, y], 1.8, '#161d3d');
  const hands = obstaclesIn(scene);
  // Rays come in the order of the light, so one that starts where a blocked one would have ended is dark too.
  const dark = new Set<string>();
  for (const { from, to, bands, power, on } of rays) {
    const lit = dark.has(`${from}`) ? 0 : clearSpan(from, to, hands);
    const span = distance(from, to);
    if (lit < span) dark.add(`${to}`);
    if (lit === 0) continue;
    const [colour, tip] = [colourOfBands(bands), mix(from, to, lit / span)];
    const isOneBand = Number.isInteger(Math.log2(bands));
    drawRay(scene, from, tip, colour, Math.sqrt(power) * (isOneBand ? 0.6 : 0.9), isOneBand ? colour : WHITE);
    if ((on >= 0 || lit < span) && span > FLAT_SIZE) drawFlare(scene, tip, colour, 0.3 + 0.4 * power);
  }
  const depth = SHEET[1] - SHELF_Y;
  over.box([SHEET[0] / 2, SHELF_Y + depth / 2], [SHEET[0], depth], '#0b1026');
  over.box([SHEET[0] / 2, SHELF_Y], [SHEET[0], 2], '#3a4a8c');
  for (const part of parts) {
    if (part.isLoose && !isShelved(part)) drawHandle(scene, part);
    drawPart(scene, part);
  }
}
