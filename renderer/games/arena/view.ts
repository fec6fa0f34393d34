import { peopleIn } from '../../../shared/game-kit/index.ts';
import { guestAt, isAtTable } from '../../../shared/games/arena/guests.ts';
import { areaOf, layoutOf, onMap, stationOf } from '../../../shared/games/arena/layout.ts';
import { MATCH_MS } from '../../../shared/games/arena/match.ts';
import { OPENING_MS } from '../../../shared/games/arena/players.ts';
import { flat } from '../../../shared/games/arena/space.ts';
import { type Arena, type ArenaEvent, playedMsOf } from '../../../shared/games/arena/state.ts';
import { takesPart, type WorldState, worldOf } from '../../../shared/games/arena/world-state.ts';
import {
  callOut,
  comet,
  GOLD,
  hintOnce,
  ripple,
  type Scene,
  sayWhyNot,
  setTension,
  soundAt,
  sparks,
  type View,
  WHITE,
} from '../../game-kit/index.ts';
import { colourOf, ITEM_LOOKS } from './colours.ts';
import { giveHints } from './hints.ts';
import { drawMap } from './map.ts';
import { headViewpoint, radarViewpoint } from './poses.ts';
import { SOUNDS } from './sounds.ts';
import { drawStation, radarOf } from './stations.ts';
import { say } from './text.ts';
import { addOwnWeapon, createWorld, type World } from './world.ts';

const MIN_STREAK = 3;
const LAST_SECONDS = [30, 10];

function showHit(scene: Scene, state: Arena, { type, at: point, seat, by }: Extract<ArenaEvent, { by: number }>): void {
  const { setup } = state;
  const at = onMap(state, flat(point));
  const colour = colourOf(state, by);
  const window = areaOf(setup, seat, 'window');
  sparks(scene, at, colourOf(state, seat), type === 'kill' ? 70 : 14, type === 'kill' ? 190 : 70);
  // The window's rim glows in the colour of whoever hit.
  scene.animate(600, ({ paint }, progress) =>
    paint.over.box(window.at, window.size, colour, {
      angle: window.angle,
      stroke: 2,
      glow: 30,
      alpha: 0.55 * (1 - progress),
    }),
  );
  if (type !== 'kill') return;
  ripple(scene, at, WHITE, 160, 600);
  comet(scene, at, areaOf(setup, by, 'window').at, colour, 700);
  if (setup.seats[by] !== 'person') return;
  const streak = state.players[by]?.streak ?? 0;
  const detail = streak >= MIN_STREAK ? say().streak(streak) : undefined;
  callOut(scene, { at, angle: stationOf(setup, by).angle, text: '+1', detail, colour, size: 'big' });
}

function react(scene: Scene, state: Arena, event: ArenaEvent): void {
  const { type, seat } = event;
  const { angle } = stationOf(state.setup, seat);
  if (event.type === 'refused') {
    sayWhyNot(scene, { at: event.place, angle, text: say().refusals[event.reason] });
    return;
  }
  const at = onMap(state, flat(event.at));
  const colour = colourOf(state, seat);
  const isPerson = isAtTable(state, seat);
  soundAt(scene, SOUNDS[event.type], at, 2 * seat);
  if (type === 'miss') sparks(scene, at, colour, 5, 34);
  else if (type === 'spawn' || type === 'jump') ripple(scene, at, colour, 70);
  else if ('by' in event) showHit(scene, state, event);
  else if (type === 'shielded') {
    ripple(scene, at, WHITE, 40);
    if (isPerson && !state.lesson) hintOnce(scene, 'arena shielded', { at, angle, text: say().hints.shielded });
  } else if (event.type === 'item') {
    const look = ITEM_LOOKS[event.item];
    ripple(scene, at, look.colour, 90);
    if (isPerson) callOut(scene, { at, angle, text: say().items[event.item].name, colour: look.colour, size: 'small' });
  }
}

/** Calls out the moments of the match that have come since `lastMs`, towards the first person. */
function announce(scene: Scene, state: Arena, lastMs: number): void {
  const { setup, lesson } = state;
  const moments = [
    { ms: OPENING_MS, text: say().go },
    ...LAST_SECONDS.map((seconds) => ({ ms: MATCH_MS - 1000 * seconds, text: say().lastSeconds(seconds) })),
  ];
  const moment = moments.findLast(({ ms }) => lastMs < ms && ms <= playedMsOf(state));
  if (!moment || lesson) return;
  const { angle } = stationOf(setup, peopleIn(setup)[0] ?? 0);
  callOut(scene, { at: layoutOf(setup).map.at, angle, text: moment.text, colour: GOLD, size: 'big' });
}

/** Shows a seat's view in its station's window. A guest's view is private, so it is not shown. */
function showWindow(scene: Scene, state: Arena, world: WorldState, shown: World, seat: number): void {
  const avatar = world.avatars[seat];
  if (!avatar || guestAt(state, seat)) return;
  const { eye, muzzle } = avatar;
  const radar = radarOf(state, seat);
  if (takesPart(avatar)) addOwnWeapon(shown, muzzle, colourOf(state, seat));
  shown.draw(world, { eye, muzzle, nowMs: scene.nowMs, calm: scene.calm });
  scene.show(shown.group, headViewpoint(eye, areaOf(state.setup, seat, 'window')));
  if (radar) scene.show(shown.group, radarViewpoint(muzzle, radar));
}

export function createView(): View<Arena> {
  const worlds: World[] = [];
  let lastMs: number | undefined;
  return (scene, state, events) => {
    for (const event of events) react(scene, state, event);
    announce(scene, state, lastMs ?? playedMsOf(state));
    lastMs = playedMsOf(state);
    giveHints(scene, state);
    drawMap(scene, state);
    const world = worldOf(state);
    for (const [seat, player] of state.players.entries()) {
      worlds[seat] ??= createWorld(seat);
      showWindow(scene, state, world, worlds[seat], seat);
      drawStation(scene, state, player, seat);
    }
    setTension(0.4 + (0.6 * lastMs) / MATCH_MS);
  };
}
