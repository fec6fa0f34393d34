// Which part of the field the flat view shows. A phone is small, so it follows the fight until fingers move it.
import {
  type Area,
  add,
  clamp,
  DRAWING_SIZE,
  distance,
  length,
  mix,
  scale,
  sub,
  type Vec,
} from '../../../../shared/game-kit/index.ts';
import { chestOf, isAlive } from '../../../../shared/games/sticks-and-stones/avatars.ts';
import type { Sticks } from '../../../../shared/games/sticks-and-stones/state.ts';
import type { Placement } from './projection.ts';

const [WIDTH, DEPTH] = DRAWING_SIZE;
/** In pixels for each unit. Below `readable` the view follows one fighter, and no longer shows them all. */
const ZOOM = { readable: { upright: 0.55, turned: 0.38 }, closeUp: [0.62, 0.95], most: 1.1, byHand: 3 } as const;
/** A close-up shows about this much of the field from side to side. */
const CLOSE_UP_WIDTH = 480;
/** The room that is kept round the fighters, which holds a stone that is pulled back. */
const ROOM = { beside: 115, above: 190, below: 80 };
/** A close-up looks ahead by this share of its width, towards the foe or along a stone's flight. */
const LOOK_AHEAD = 0.16;
/** It also looks up by this share of its height, as stones fly above the fighters. */
const LOOK_UP = 0.22;
const WATCHED_SPEED = 60;

export interface Framing {
  /** The place that lies in the middle of the window. */
  at: Vec;
  zoom: number;
  /** `hand` stays where fingers have put it. */
  mode: 'follow' | 'whole' | 'hand';
}

type Shot = Pick<Framing, 'at' | 'zoom'>;

/** A zoom of 0 has the first frame jump to its place. */
export const startFraming = (): Framing => ({ at: [0, 0], zoom: 0, mode: 'follow' });

function shotOf(points: readonly Vec[], [width, height]: Vec): Shot {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [from, to]: [Vec, Vec] = [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
  return { at: mix(from, to, 0.5), zoom: Math.min(width / (to[0] - from[0]), height / (to[1] - from[1])) };
}

const roomRound = (feet: Vec): Vec[] => [add(feet, [-ROOM.beside, -ROOM.above]), add(feet, [ROOM.beside, ROOM.below])];

/** Keeps a shot over the field. One that is taller than the field stands on its floor, or else has it in the middle. */
function keptInField({ wing, top }: Sticks, { at, zoom }: Shot, sizePx: Vec, isOnFloor: boolean): Shot {
  const [halfX, halfY] = scale(sizePx, 0.5 / zoom);
  const slack = Math.max(0, WIDTH / 2 + wing - halfX);
  const lowest = isOnFloor ? DEPTH - halfY : Math.max(DEPTH - halfY, (DEPTH + top) / 2);
  return { at: [clamp(at[0], WIDTH / 2 - slack, WIDTH / 2 + slack), clamp(at[1], top + halfY, lowest)], zoom };
}

function nearestFoe({ avatars }: Sticks, seat: number): Vec | undefined {
  const own = avatars[seat]?.at ?? [0, 0];
  const foes = avatars.filter((avatar, other) => other !== seat && isAlive(avatar)).map(chestOf);
  return foes.sort((a, b) => distance(a, own) - distance(b, own))[0];
}

/** Watches the newest stone in the air, and otherwise whoever has the turn. Between turns it stays where it is. */
function closeUp(state: Sticks, framing: Framing, [width, height]: Vec): Shot {
  const { phase, turn, avatars, stones, gestures } = state;
  const zoom = clamp(width / CLOSE_UP_WIDTH, ...ZOOM.closeUp);
  const ahead = (at: Vec, way: number): Shot => ({
    at: add(at, [(Math.sign(way) * LOOK_AHEAD * width) / zoom, (-LOOK_UP * height) / zoom]),
    zoom,
  });
  const stone = stones.findLast(({ movingMs, velocity }) => movingMs !== null && length(velocity) > WATCHED_SPEED);
  if (stone && gestures.length === 0) return ahead(stone.at, stone.velocity[0]);
  const watched = phase === 'cheering' ? avatars.find(isAlive) : phase === 'turn' && avatars[turn.seat];
  if (!watched) return { at: framing.at, zoom };
  return ahead(watched.at, (nearestFoe(state, avatars.indexOf(watched)) ?? watched.at)[0] - watched.at[0]);
}

function wantedShot(state: Sticks, framing: Framing, sizePx: Vec): Shot {
  const isBuilding = state.phase === 'building';
  const fighters = isBuilding ? [] : state.avatars.flatMap(({ at }) => roomRound(at));
  if (framing.mode === 'hand') return keptInField(state, framing, sizePx, false);
  if (framing.mode === 'whole' || isBuilding)
    return keptInField(state, shotOf([[0, 0], DRAWING_SIZE, ...fighters], sizePx), sizePx, false);
  const all = shotOf(fighters, sizePx);
  const shot =
    all.zoom < ZOOM.readable[sizePx[0] > sizePx[1] ? 'turned' : 'upright']
      ? closeUp(state, framing, sizePx)
      : { ...all, zoom: Math.min(ZOOM.most, all.zoom) };
  return keptInField(state, shot, sizePx, true);
}

/** Moves the framing this share of the way to where it should be. */
export function moveFraming(framing: Framing, state: Sticks, sizePx: Vec, share: number): void {
  const { at, zoom } = wantedShot(state, framing, sizePx);
  const step = framing.zoom === 0 || framing.mode === 'hand' ? 1 : share;
  Object.assign(framing, { at: mix(framing.at, at, step), zoom: framing.zoom + (zoom - framing.zoom) * step });
}

export const placementOf = ({ at, zoom }: Shot, window: Area): Placement => ({
  zoom,
  offset: sub(window.at, scale(at, zoom)),
});

/** Moves the place under one pixel to another, and zooms round it, as one finger or two do. */
export function dragFraming(framing: Framing, state: Sticks, window: Area, from: Vec, to: Vec, factor: number): void {
  const least = shotOf(
    [
      [-state.wing, state.top],
      [WIDTH + state.wing, DEPTH],
    ],
    window.size,
  ).zoom;
  const held = add(framing.at, scale(sub(from, window.at), 1 / framing.zoom));
  const zoom = clamp(framing.zoom * factor, Math.min(least, framing.zoom), ZOOM.byHand);
  Object.assign(framing, { at: sub(held, scale(sub(to, window.at), 1 / zoom)), zoom, mode: 'hand' });
}
