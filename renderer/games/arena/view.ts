import { add, rotate } from '../../../shared/game-kit/index.ts';
import { areaOf, edgeOf, onMap } from '../../../shared/games/arena/layout.ts';
import { MATCH_MS } from '../../../shared/games/arena/match.ts';
import { isIn } from '../../../shared/games/arena/players.ts';
import { flat } from '../../../shared/games/arena/space.ts';
import type { Arena, ArenaEvent, Player } from '../../../shared/games/arena/state.ts';
import { GROUND, ripple, type Scene, setTension, soundAt, sparks, type View, WHITE } from '../../game-kit/index.ts';
import { colourOf, ITEM_LOOKS } from './colours.ts';
import { drawMap } from './map.ts';
import { SOUNDS } from './sounds.ts';
import { createWorld, type ShowWorld } from './world.ts';

function react(scene: Scene, state: Arena, event: ArenaEvent): void {
  const { type, seat } = event;
  const at = onMap(flat(event.at));
  const colour = colourOf(state, seat);
  soundAt(scene, SOUNDS[type], at, 2 * seat);
  if (type === 'miss') sparks(scene, at, colour, 5, 26);
  else if (type === 'spawn' || type === 'jump') ripple(scene, at, colour, 55);
  else if (event.type === 'item') ripple(scene, at, ITEM_LOOKS[event.item].colour, 70);
  else if ('by' in event) {
    sparks(scene, at, colour, type === 'kill' ? 70 : 14, type === 'kill' ? 150 : 55);
    if (type === 'kill') ripple(scene, at, WHITE, 130, 600);
    const { at: middle, size } = areaOf(seat, 'window');
    // The window's rim glows in the colour of whoever hit.
    scene.animate(600, ({ paint }, progress) =>
      paint.over.box(middle, size, colourOf(state, event.by), {
        angle: edgeOf(seat).angle,
        stroke: 2,
        glow: 30,
        alpha: 0.55 * (1 - progress),
      }),
    );
  }
}

function drawEdge({ paint }: Scene, state: Arena, player: Player, seat: number): void {
  const { angle } = edgeOf(seat);
  const colour = colourOf(state, seat);
  const [window, radar, dock] = [areaOf(seat, 'window'), areaOf(seat, 'radar'), areaOf(seat, 'dock')];
  if (!isIn(state, player)) paint.over.box(window.at, window.size, GROUND, { angle, alpha: 0.7 });
  paint.over.box(window.at, window.size, colour, { angle, radius: 3, stroke: 3 });
  paint.over.box(radar.at, radar.size, WHITE, { angle, radius: 2, stroke: 1.5, alpha: 0.8 });
  paint.over.disc(radar.at, 11, WHITE, { stroke: 1, alpha: 0.7 });
  if (state.setup.seats[seat] !== 'person') return;
  const { yaw } = player.controls.weapon;
  const tip = add(dock.at, rotate([45, 0], yaw));
  paint.under.disc(dock.at, dock.size[0] / 2 - 4, '#0b1026');
  paint.under.disc(dock.at, dock.size[0] / 2 - 4, colour, { stroke: 2, alpha: 0.7 });
  paint.under.line(add(dock.at, rotate([28, 0], yaw)), tip, 6, colour);
  paint.under.disc(tip, 17, colour);
  paint.icon('next', tip, 24, yaw, GROUND);
}

export function createView(): View<Arena> {
  const worlds: ShowWorld[] = [];
  return (scene, state, events) => {
    for (const event of events) react(scene, state, event);
    drawMap(scene, state);
    for (const [seat, player] of state.players.entries()) {
      const { angle } = edgeOf(seat);
      worlds[seat] ??= createWorld(seat);
      worlds[seat](scene, state, { ...areaOf(seat, 'window'), angle }, { ...areaOf(seat, 'radar'), angle });
      drawEdge(scene, state, player, seat);
    }
    setTension(0.4 + (0.6 * state.timeMs) / MATCH_MS);
  };
}
