// Where avatars enter the world: at the start of a round, or when somebody joins.
import { DRAWING_SIZE, type Vec } from '../../game-kit/index.ts';
import { FULL_HEALTH, isAlive } from './avatars.ts';
import { editLand, groundOf, surfaceBelow } from './land.ts';
import { stroke } from './mask.ts';
import type { Avatar, Sticks } from './state.ts';

const RAMPS = 2;
/** Where the avatars start, as shares of a drawing's width, on any table. The places change hands each round. */
const STARTS = { 2: [0.12, 0.88], 3: [0.12, 0.88, 0.5], 4: [0.1, 0.9, 0.37, 0.63] } as Record<number, number[]>;
/** A start has at least this much open sky above it, or a shaft is cut. */
export const SKY = 170;
export const SHAFT_RADIUS = 60;

export const createAvatar = (): Avatar => ({
  at: [DRAWING_SIZE[0] / 2, 0],
  velocity: [0, 0],
  facing: 1,
  goal: null,
  health: FULL_HEALTH,
  ramps: RAMPS,
  bombs: 0,
  roundsWon: 0,
  idleTurns: 0,
});

export const startOf = ({ avatars: { length }, round }: Sticks, seat: number): number =>
  DRAWING_SIZE[0] * (STARTS[length]?.[(seat + round) % length] ?? 0.5);

export const needsShaft = (state: Sticks, x: number): boolean =>
  surfaceBelow(groundOf(state), x, state.top) < state.top + SKY;

/** The avatar that would enter at `x`, once any shaft is cut. */
export const entering = (state: Sticks, x: number): Avatar => ({
  ...createAvatar(),
  at: [x, surfaceBelow(groundOf(state), x, state.top + SKY)],
  facing: x < DRAWING_SIZE[0] / 2 ? 1 : -1,
});

/** Gives each of these seats a fresh avatar at its x. */
export function placeAvatars(state: Sticks, places: ReadonlyMap<number, number>): void {
  const shafts = [...places.values()]
    .filter((x) => needsShaft(state, x))
    .map((x): Vec[] => [
      [x, state.top],
      [x, state.top + SKY - SHAFT_RADIUS],
    ]);
  if (shafts.length > 0)
    editLand(state, (mask) => shafts.reduce((cut, one) => stroke(cut, one, SHAFT_RADIUS, 0), mask));
  for (const [seat, x] of places) {
    const { roundsWon, idleTurns } = state.avatars[seat] ?? createAvatar();
    state.avatars[seat] = { ...entering(state, x), roundsWon, idleTurns };
  }
}

/** A new seat enters at the start furthest from everybody, with the health of whoever has the most. */
export function seatPlayer(state: Sticks, seat: number): void {
  const { avatars, phase } = state;
  const taken = avatars[seat];
  if (taken) taken.idleTurns = 0;
  else if (phase === 'building') avatars.push(createAvatar());
  else {
    const living = avatars.filter(isAlive);
    const room = (x: number): number => Math.min(DRAWING_SIZE[0], ...living.map(({ at }) => Math.abs(at[0] - x)));
    const places = Object.values(STARTS).flatMap((shares) => shares.map((share) => share * DRAWING_SIZE[0]));
    placeAvatars(state, new Map([[seat, places.reduce((best, x) => (room(x) > room(best) ? x : best))]]));
    const joined = avatars[seat] as Avatar;
    if (living.length > 0) joined.health = Math.max(...living.map(({ health }) => health));
    state.events.push({ type: 'jump', at: joined.at });
  }
}
