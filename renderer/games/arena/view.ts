import { areaOf, edgeOf, onMap } from '../../../shared/games/arena/layout.ts';
import { MATCH_MS } from '../../../shared/games/arena/match.ts';
import { isIn } from '../../../shared/games/arena/players.ts';
import { flat } from '../../../shared/games/arena/space.ts';
import type { Arena, ArenaEvent, Player } from '../../../shared/games/arena/state.ts';
import { add, rotate } from '../../../shared/geometry.ts';
import { setTension } from '../../audio/sound.ts';
import type { View } from '../../game-kit/screen.ts';
import { animate, drawEffects, type Effects, ripple, soundAt, sparks } from '../../stage/effects.ts';
import type { Scene } from '../../stage/scene.ts';
import { sheetScene } from '../../stage/sheet.ts';
import { GROUND, WHITE } from '../../theme/palette.ts';
import { colourOf, ITEM_LOOKS } from './colours.ts';
import { drawMap } from './map.ts';
import { createSights } from './sights.ts';
import { SOUNDS } from './sounds.ts';

function react(scene: Scene, effects: Effects, state: Arena, event: ArenaEvent): void {
  const { type, seat } = event;
  const at = onMap(flat(event.at));
  const colour = colourOf(state, seat);
  soundAt(scene, SOUNDS[type], at, 2 * seat);
  if (type === 'miss') sparks(effects, scene, at, colour, 5, 26);
  else if (type === 'spawn' || type === 'jump') ripple(effects, at, colour, 55);
  else if (event.type === 'item') ripple(effects, at, ITEM_LOOKS[event.item].colour, 70);
  else if ('by' in event) {
    sparks(effects, scene, at, colour, type === 'kill' ? 70 : 14, type === 'kill' ? 150 : 55);
    if (type === 'kill') ripple(effects, at, WHITE, 130, 600);
    const { at: middle, size } = areaOf(seat, 'window');
    // The window's rim glows in the colour of whoever hit.
    animate(effects, 600, ({ paint }, progress) =>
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
  const effects: Effects = [];
  const sights = createSights();
  return {
    draw(whole, state, events) {
      const scene = sheetScene(whole);
      for (const event of events) react(scene, effects, state, event);
      drawMap(scene, state);
      for (const [seat, player] of state.players.entries()) {
        sights.draw(whole, state, seat, areaOf(seat, 'window'), areaOf(seat, 'radar'), edgeOf(seat).angle);
        drawEdge(scene, state, player, seat);
      }
      drawEffects(effects, scene);
      setTension(0.4 + (0.6 * state.timeMs) / MATCH_MS);
    },
    dispose: sights.dispose,
  };
}
