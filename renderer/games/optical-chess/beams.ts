import { distance, mix, type Vec } from '../../../shared/game-kit/index.ts';
import { beamOf, inwards, KING, kindOf, type Piece } from '../../../shared/games/optical-chess/board.ts';
import { centreOf } from '../../../shared/games/optical-chess/layout.ts';
import { type Scene, seatColour, sparks } from '../../game-kit/index.ts';
import { clearSpan, drawFlare, drawPattern, drawRay, obstaclesIn } from './light.ts';

/** The speed of light on screen. It is slow enough for the eye to follow a new beam from mirror to mirror. */
const LIGHT_PER_MS = 2.2;
const FINGER_RADIUS = 15;
const MUZZLE = 0.38;
const KING_RADIUS = 32;
const SPARKS_PER_MS = 0.02;
const PATTERN_SIZE = 17;
/** The ray itself is dimmed, so that its pattern stands out. */
const RAY_POWER = 0.55;

/** A beam as it was last drawn, and how far along it the light has got. */
export interface Beam {
  points: Vec[];
  reach: number;
}

export function pointsOf(cells: readonly Piece[], seat: number): Vec[] {
  const places = beamOf(cells, seat);
  return places.map((place, index) => {
    const at = centreOf(place);
    if (index === 0) return mix(at, centreOf(place + inwards(place)), MUZZLE);
    const before = centreOf(places[index - 1] ?? place);
    return kindOf(cells[place] ?? 0) === KING ? mix(at, before, KING_RADIUS / distance(at, before)) : at;
  });
}

/** The length that two beams have in common. */
function sharedSpan(a: readonly Vec[], b: readonly Vec[]): number {
  let span = 0;
  for (const [index, from] of a.entries()) {
    const [other, nextA, nextB] = [b[index], a[index + 1], b[index + 1]];
    if (!other || distance(from, other) > 0) break;
    if (!nextA || !nextB) return nextA || nextB ? span : Infinity;
    const [spanA, spanB] = [distance(from, nextA), distance(from, nextB)];
    if (distance(nextA, nextB) <= Math.abs(spanA - spanB) + 1) span += Math.min(spanA, spanB);
  }
  return span;
}

export function drawBeam(scene: Scene, beam: Beam, points: Vec[], seat: number, power: number): void {
  const colour = seatColour(seat);
  const obstacles = obstaclesIn(scene, FINGER_RADIUS);
  beam.reach = scene.calm
    ? Infinity
    : Math.min(beam.reach, sharedSpan(beam.points, points)) + scene.stepMs * LIGHT_PER_MS;
  beam.points = points;
  let travelled = 0;
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index] as Vec;
    const span = distance(from, to);
    const lit = Math.min(beam.reach - travelled, clearSpan(from, to, obstacles));
    const tip = mix(from, to, lit / span);
    drawFlare(scene, from, colour, index === 0 ? 0.6 : 1);
    for (let layer = 0; layer < power && lit > 0; layer++)
      drawRay(scene, from, tip, colour, RAY_POWER * Math.min(1, power - layer));
    drawPattern(scene, from, tip, seat === 0 ? 'round' : 'square', colour, PATTERN_SIZE);
    travelled += lit;
    if (lit < span || index === points.length - 2) {
      drawFlare(scene, tip, colour, 1.2 * power);
      sparks(scene, tip, colour, scene.stepMs * SPARKS_PER_MS * power ** 2, 45 * power);
      break;
    }
  }
  beam.reach = travelled;
}
