// Draws what lies at a seat's edge: the window's frame, the gun radar, the dial and the stick.
import { type Area, add, QUARTER_TURN, rotate, scale, sub } from '../../../shared/game-kit/index.ts';
import { EDGES } from '../../../shared/games/arena/edges.ts';
import { guestAt, isAtTable } from '../../../shared/games/arena/guests.ts';
import { areaOf, stationOf } from '../../../shared/games/arena/layout.ts';
import { isIn } from '../../../shared/games/arena/players.ts';
import { type Arena, holdOf, isHeld, type Player } from '../../../shared/games/arena/state.ts';
import { placed } from '../../../shared/games/arena/station.ts';
import { GROUND, type Scene, type Viewport, WHITE } from '../../game-kit/index.ts';
import { colourOf } from './colours.ts';
import { ICONS } from './icons.ts';

/** The radar's size as a share of the window's shorter side, and how far it lies above the gauges. */
const RADAR = { size: [0.5, 0.38], margin: [5, 32] } as const;

/** The gun radar appears once a person has aimed by hand, as it only then shows anything that the window does not. */
export function radarOf(state: Arena, seat: number): Viewport | undefined {
  if (!isAtTable(state, seat) || state.players[seat]?.aimedMs === null) return undefined;
  const window = areaOf(state.setup, seat, 'window');
  const size = scale(RADAR.size, Math.min(...window.size));
  return placed(window, { at: sub(scale(sub(window.size, size), 0.5), RADAR.margin), size });
}

/** Draws a round control, and gives the radius at which its marks lie. */
function drawRound({ paint }: Scene, { at, size }: Area, colour: string, isInUse: boolean): number {
  const radius = Math.min(...size) / 2 - 2;
  paint.under.disc(at, radius, '#0b1026');
  paint.under.disc(at, radius, colour, { stroke: isInUse ? 4 : 2, alpha: isInUse ? 1 : 0.7 });
  return radius - 15;
}

export function drawStation(scene: Scene, state: Arena, player: Player, seat: number): void {
  const { paint } = scene;
  const station = stationOf(state.setup, seat);
  const { angle } = station;
  const colour = colourOf(state, seat);
  const [window, dial] = [areaOf(state.setup, seat, 'window'), areaOf(state.setup, seat, 'dial')];
  const radar = radarOf(state, seat);
  const guest = guestAt(state, seat);
  if (guest) {
    paint.under.box(window.at, window.size, '#0b1026', { angle, radius: 3 });
    paint.icon(ICONS[guest.device], window.at, 0.45 * Math.min(...window.size), angle, colour);
  }
  if (!isIn(state, player)) paint.over.box(window.at, window.size, GROUND, { angle, alpha: 0.7 });
  paint.over.box(window.at, window.size, colour, { angle, radius: 3, stroke: 3 });
  if (radar) {
    paint.over.box(radar.at, radar.size, WHITE, { angle, radius: 2, stroke: 1.5, alpha: 0.8 });
    paint.over.disc(radar.at, 9, WHITE, { stroke: 1, alpha: 0.7 });
  }
  if (!isAtTable(state, seat)) return;

  const { yaw } = player.controls.weapon;
  const tip = add(dial.at, rotate([drawRound(scene, dial, colour, isHeld(state, seat, 'weapon')), 0], yaw));
  paint.under.disc(tip, 14, colour);
  paint.icon('next', tip, 20, yaw, GROUND);
  if (!station.parts.stick) return;

  const stick = placed(station, station.parts.stick);
  const push = holdOf(state, seat, 'body')?.push;
  const rim = drawRound(scene, stick, colour, push !== undefined);
  for (const way of EDGES.map((turns) => turns * QUARTER_TURN))
    paint.icon('next', add(stick.at, rotate([rim + 2, 0], way)), 20, way, colour);
  if (push) paint.under.disc(add(stick.at, scale(push, rim)), 16, colour, { alpha: 0.5 });
}
