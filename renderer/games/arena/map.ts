// Draws the map in the middle of the table, which shows the arena from above.

import { add, rotate, scale } from '../../../shared/game-kit/index.ts';
import { HANDLE, MAP, MAP_SCALE, onMap } from '../../../shared/games/arena/layout.ts';
import { FULL, feetOf, ITEM_PLACES, isIn, isSafe, muzzleOf } from '../../../shared/games/arena/players.ts';
import { pointerOf } from '../../../shared/games/arena/shots.ts';
import { along, BLOCKS, BODY, flat, HALF } from '../../../shared/games/arena/space.ts';
import { type Arena, ITEMS, type Player } from '../../../shared/games/arena/state.ts';
import { handleOf, noseOf } from '../../../shared/games/arena/table.ts';
import { DANGER, GROUND, pulse, type Scene, seatColour, WHITE } from '../../game-kit/index.ts';
import { BLOCK_COLOUR, colourOf, ITEM_LOOKS } from './colours.ts';

const RADIUS = BODY.radius * MAP_SCALE;
const HALF_VIEW = 0.84;
const GRID = '#141c44';

function drawGround(scene: Scene, { itemsMs, timeMs }: Arena): void {
  const { under, icon } = scene.paint;
  const [x, z] = HALF;
  under.box(MAP.at, MAP.size, '#080c20');
  for (let metre = -Math.floor(x); metre < x; metre++) under.line(onMap([metre, -z]), onMap([metre, z]), 1, GRID);
  for (let metre = -Math.floor(z); metre < z; metre++) under.line(onMap([-x, metre]), onMap([x, metre]), 1, GRID);
  const walls = [
    [
      [-x, z],
      [x, z],
    ],
    [
      [-x, -z],
      [x, -z],
    ],
    [
      [-x, -z],
      [-x, z],
    ],
    [
      [x, -z],
      [x, z],
    ],
  ] as const;
  for (const [seat, [from, to]] of walls.entries())
    under.line(onMap(from), onMap(to), 2, seatColour(seat), { glow: 8, alpha: 0.7 });
  for (const { at, half } of BLOCKS) {
    under.box(onMap(at), scale(half, 2 * MAP_SCALE), '#1c2660', { radius: 4 });
    under.box(onMap(at), scale(half, 2 * MAP_SCALE), BLOCK_COLOUR, { radius: 4, stroke: 2.5 });
  }
  for (const [index, item] of ITEMS.entries()) {
    const { colour, icon: name } = ITEM_LOOKS[item];
    const at = onMap(ITEM_PLACES[index] ?? [0, 0]);
    const isThere = timeMs >= (itemsMs[index] ?? 0);
    under.disc(at, 21, colour, { stroke: 1, glow: 8 + 6 * pulse(scene, 1800), alpha: isThere ? 0.8 : 0.15 });
    icon(name, at, 26, at[1] < MAP.at[1] ? Math.PI : 0, colour, isThere ? 1 : 0.15);
  }
}

function drawPlayer({ paint }: Scene, state: Arena, player: Player, seat: number): void {
  const { under, over } = paint;
  const colour = colourOf(state, seat);
  const handle = handleOf(player);
  const at = onMap(player.at);
  const isPerson = state.setup.seats[seat] === 'person';
  if (isPerson) under.disc(handle.at, HANDLE.radius, colour, { stroke: 2, alpha: 0.7 });
  // The knob for turning is left out while a token steers, as turning the token does the same.
  if (isPerson && !state.holds.some((hold) => hold.seat === seat && hold.part === 'body' && hold.wood !== null)) {
    under.disc(noseOf(handle), 14, colour, { alpha: 0.3 });
    paint.icon('eye', noseOf(handle), 20, handle.angle + Math.PI / 2, colour);
  }
  if (!isIn(state, player)) return;
  const [muzzle, pointer] = [muzzleOf(player), pointerOf(state, seat, player)];
  const radius = RADIUS * (1 + 0.35 * feetOf(player)[1]);
  for (const side of [-HALF_VIEW, HALF_VIEW])
    under.line(at, add(at, rotate([52, 0], handle.angle + side)), 1.2, colour, { alpha: 0.45 });
  under.line(onMap(flat(muzzle.at)), onMap(flat(pointer.at)), 1, colour, { alpha: 0.35 });
  over.disc(onMap(flat(pointer.at)), 3, pointer.seat === null ? DANGER : WHITE, { glow: 9 });
  over.line(at, add(at, rotate([radius + 13, 0], muzzle.yaw)), 7, WHITE);
  over.disc(at, radius, colour, { glow: 18, alpha: 0.6 });
  over.disc(at, radius, GROUND);
  over.disc(at, radius, colour, { stroke: 3 });
  over.disc(at, (radius - 4) * Math.sqrt(player.health / FULL.health), colour);
  if (player.armour > 0 || isSafe(state, player))
    over.disc(at, radius + 6, isSafe(state, player) ? WHITE : ITEM_LOOKS.armour.colour, { stroke: 2 });
}

export function drawMap(scene: Scene, state: Arena): void {
  drawGround(scene, state);
  for (const [seat, player] of state.players.entries()) drawPlayer(scene, state, player, seat);
  for (const { at, way, seat } of state.shots) {
    const [tail, tip] = [onMap(flat(along(at, way, -0.45))), onMap(flat(at))];
    scene.paint.over.line(tail, tip, 4, colourOf(state, seat), { glow: 16 });
    scene.paint.over.line(tail, tip, 2.5, WHITE);
  }
}
