// Draws the map in the middle of the table, which shows the arena from above.

import { add, FULL_TURN, QUARTER_TURN, rotate, scale, type Vec } from '../../../shared/game-kit/index.ts';
import { ASSIST_RANGE, isAssisted } from '../../../shared/games/arena/assist.ts';
import { EDGES } from '../../../shared/games/arena/edges.ts';
import { handleOf, hasKnob, noseOf } from '../../../shared/games/arena/grips.ts';
import { blocksOf, bulkOf, radiusIn } from '../../../shared/games/arena/hall.ts';
import { ITEM, placeOf } from '../../../shared/games/arena/items.ts';
import { HANDLE, onMap, perMetreOf, stationOf } from '../../../shared/games/arena/layout.ts';
import { STAR_RADIUS, starOf } from '../../../shared/games/arena/lesson.ts';
import { scoresOf } from '../../../shared/games/arena/match.ts';
import { FULL, isIn, isOut, isSafe, liftOf, muzzleOf, OUT_MS } from '../../../shared/games/arena/players.ts';
import { pointerOf } from '../../../shared/games/arena/shots.ts';
import { along, flat } from '../../../shared/games/arena/space.ts';
import { type Arena, ITEMS, isHeld, type Player, stepOf, teamOf } from '../../../shared/games/arena/state.ts';
import { wallTeamsOf } from '../../../shared/games/arena/world-state.ts';
import { DANGER, GOLD, GROUND, type Layer, pulse, type Scene, seatColour, WHITE } from '../../game-kit/index.ts';
import { BLOCK_COLOUR, colourOf, ITEM_LOOKS } from './colours.ts';
import { ICONS, NUMBERS } from './icons.ts';

const GRID = '#141c44';
const ITEM_RADIUS = 0.55;
const RING_MARGIN = 14;
const HEALTH_BEADS = 4;
const CLOCK_BEADS = 20;

/** Draws a share of a ring of beads, clockwise from the top as seen at `angle`. */
function drawClock(layer: Layer, at: Vec, radius: number, share: number, colour: string, angle: number): void {
  for (let bead = 0; bead < share * CLOCK_BEADS; bead++)
    layer.disc(add(at, rotate([0, -radius], angle + (FULL_TURN * bead) / CLOCK_BEADS)), 3, colour);
}

function drawGround({ paint: { under } }: Scene, state: Arena): void {
  const perMetre = perMetreOf(state);
  const on = (at: Vec): Vec => onMap(state, at);
  const [x, z] = state.hall.half;
  under.box(on([0, 0]), scale(state.hall.half, 2 * perMetre), '#080c20');
  for (let metre = -Math.floor(x); metre < x; metre++) under.line(on([metre, -z]), on([metre, z]), 1, GRID);
  for (let metre = -Math.floor(z); metre < z; metre++) under.line(on([-x, metre]), on([x, metre]), 1, GRID);
  const corners = [on([x, z]), on([-x, z]), on([-x, -z]), on([x, -z])];
  for (const [edge, colour] of wallTeamsOf(state).map(seatColour).entries())
    under.line(corners[edge] as Vec, corners[(edge + 1) % EDGES.length] as Vec, 2, colour, { glow: 8, alpha: 0.7 });
  for (const { at, half } of blocksOf(state.hall)) {
    under.box(on(at), scale(half, 2 * perMetre), '#1c2660', { radius: 6 });
    under.box(on(at), scale(half, 2 * perMetre), BLOCK_COLOUR, { radius: 6, stroke: 3 });
  }
}

function drawItems(scene: Scene, state: Arena): void {
  const { setup, hall, itemsMs, timeMs } = state;
  const { under, icon } = scene.paint;
  const radius = ITEM_RADIUS * bulkOf(hall) ** 2 * perMetreOf(state);
  const { angle } = stationOf(setup, 0);
  for (const [index, item] of ITEMS.entries()) {
    const { colour, icon: name } = ITEM_LOOKS[item];
    const at = onMap(state, placeOf(hall, item));
    const waitMs = (itemsMs[index] ?? 0) - timeMs;
    if (waitMs > 0) drawClock(under, at, radius, 1 - waitMs / ITEM.backMs, colour, angle);
    else under.disc(at, radius, colour, { stroke: 1, glow: 8 + 6 * pulse(scene, 1800), alpha: 0.8 });
    icon(name, at, 1.25 * radius, angle, colour, waitMs > 0 ? 0.25 : 1);
  }
}

function drawStar(scene: Scene, state: Arena): void {
  const { setup } = state;
  const at = onMap(state, starOf(setup));
  const radius = STAR_RADIUS * perMetreOf(state);
  scene.paint.under.disc(at, 0.8 * radius, GOLD, { stroke: 2, glow: 10 + 14 * pulse(scene, 1200) });
  scene.paint.icon(ICONS.star, at, radius, stationOf(setup, 0).angle, GOLD);
}

/** A person's ring, which calls for a hand while nothing holds it, and how far the weapon fires by itself. */
function drawHandle(scene: Scene, state: Arena, player: Player, seat: number): void {
  const { under, icon } = scene.paint;
  const colour = colourOf(state, seat);
  const handle = handleOf(state, seat);
  const call = isHeld(state, seat, 'body') || player.phone ? 0 : pulse(scene, 1400);
  // In a small hall the map is magnified, and the avatar would cover its ring.
  const radius = Math.max(HANDLE.radius, radiusIn(state.hall) * perMetreOf(state) + RING_MARGIN);
  under.disc(handle.at, radius, colour, { alpha: 0.08 + 0.14 * call });
  under.disc(handle.at, radius, colour, { stroke: 2.5, alpha: 0.8 });
  if (isOut(state, player))
    drawClock(
      under,
      handle.at,
      HANDLE.radius - 10,
      1 - (player.spawnMs - state.timeMs) / OUT_MS,
      colour,
      stationOf(state.setup, seat).angle,
    );
  if (!hasKnob(state, seat)) return;
  under.disc(noseOf(handle), 18, colour, { alpha: 0.3 });
  icon('eye', noseOf(handle), 24, handle.angle + QUARTER_TURN, colour);
}

/** A headset's player who is tagged out or away still stands somewhere. */
function drawAbsent({ paint }: Scene, state: Arena, player: Player, seat: number): void {
  if (isIn(state, player)) return;
  const [at, radius, colour] = [
    onMap(state, player.at),
    radiusIn(state.hall) * perMetreOf(state),
    colourOf(state, seat),
  ];
  paint.under.disc(at, radius, colour, { stroke: 2.5, alpha: 0.6 });
  paint.icon(
    isOut(state, player) ? (NUMBERS[seat] ?? 'person') : 'pause',
    at,
    1.2 * radius,
    stationOf(state.setup, 0).angle,
    colour,
    0.6,
  );
}

/** The line of fire. It is short and faint while the weapon aims by itself, and bright under a hand. */
function drawAim({ paint }: Scene, state: Arena, player: Player, seat: number): void {
  const [muzzle, pointer] = [muzzleOf(state.hall, player), pointerOf(state, seat, player)];
  const [from, to] = [flat(muzzle.at), flat(pointer.at)];
  const isByHand =
    state.setup.seats[seat] === 'person' && (isHeld(state, seat, 'weapon') || isHeld(state, seat, 'point'));
  const isBeyond = isAssisted(state, player) && Math.hypot(to[0] - from[0], to[1] - from[1]) > ASSIST_RANGE;
  const end = onMap(state, isBeyond ? add(from, rotate([ASSIST_RANGE, 0], muzzle.yaw)) : to);
  paint.under.line(onMap(state, from), end, isByHand ? 3 : 1.5, colourOf(state, seat), {
    alpha: isByHand ? 0.8 : 0.35,
  });
  if (!isBeyond) paint.over.disc(end, 4, pointer.seat === null ? DANGER : WHITE, { glow: 9 });
}

function drawAvatar({ paint: { under, icon } }: Scene, state: Arena, player: Player, seat: number): void {
  const { setup } = state;
  const colour = colourOf(state, seat);
  const at = onMap(state, player.at);
  const radius = radiusIn(state.hall) * perMetreOf(state) * (1 + 0.35 * liftOf(player.jumpMs));
  // A bot's number is there for people to read.
  const { angle } = stationOf(setup, setup.seats[seat] === 'person' ? seat : 0);
  under.disc(at, radius, colour, { glow: 18, alpha: 0.6 });
  under.line(at, add(at, rotate([1.6 * radius, 0], player.controls.weapon.yaw)), 0.4 * radius, WHITE);
  under.disc(at, radius, colour);
  icon(NUMBERS[seat] ?? 'person', at, 1.5 * radius, angle, GROUND);
  if (player.armour > 0 || isSafe(state, player))
    under.disc(at, radius + 7, isSafe(state, player) ? WHITE : ITEM_LOOKS.armour.colour, { stroke: 3.5 });
  // Health and crown lie beyond the avatar, where its player's finger does not hide them.
  const beyond = (across: number, gap: number): Vec => add(at, rotate([across, -radius - gap], angle));
  for (let bead = 0; bead < HEALTH_BEADS; bead++) {
    const isLit = player.health > (bead * FULL.health) / HEALTH_BEADS;
    const place = beyond(15 * (bead - (HEALTH_BEADS - 1) / 2), 17);
    under.box(place, [12, 8], isLit ? ITEM_LOOKS.health.colour : '#39406e', { angle, radius: 3 });
  }
  const scores = scoresOf(state);
  const isLeading = scores.every(
    (score, other) => teamOf(state, other) === teamOf(state, seat) || score < (scores[seat] ?? 0),
  );
  if (isLeading && !state.lesson) icon(ICONS.crown, beyond(0, 37), 28, angle, GOLD);
}

export function drawMap(scene: Scene, state: Arena): void {
  drawGround(scene, state);
  drawItems(scene, state);
  if (stepOf(state) === 'walk') drawStar(scene, state);
  for (const [seat, player] of state.players.entries()) {
    if (player.headset) drawAbsent(scene, state, player, seat);
    else if (state.setup.seats[seat] === 'person') drawHandle(scene, state, player, seat);
    if (isIn(state, player)) drawAim(scene, state, player, seat);
  }
  for (const [seat, player] of state.players.entries()) if (isIn(state, player)) drawAvatar(scene, state, player, seat);
  for (const { at, way, seat } of state.shots) {
    const [tail, tip] = [onMap(state, flat(along(at, way, -0.45))), onMap(state, flat(at))];
    scene.paint.over.line(tail, tip, 6, colourOf(state, seat), { glow: 18 });
    scene.paint.over.line(tail, tip, 4, WHITE);
  }
}
