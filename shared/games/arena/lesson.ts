// The lesson: walk to a star, tag a rival who stands still, aim by hand, and jump.
import {
  add,
  advanceLesson,
  distance,
  FULL_TURN,
  missStep,
  passStep,
  peopleIn,
  rotate,
  type Setup,
  type Vec,
} from '../../game-kit/index.ts';
import { FULL_HALL } from './hall.ts';
import { stationOf } from './layout.ts';
import { FULL, JUMP, rivalsOf, startOf, steer } from './players.ts';
import { isClear, standable } from './space.ts';
import { type Arena, type Player, type Step, stepOf } from './state.ts';

/** The star lies this many metres to the right of the learner's start, and ahead of it. */
const STAR: Vec = [2.2, -1.4];
export const STAR_RADIUS = 0.9;
/** The metres between learner and rival at which the lesson has them shoot, and the directions that it tries. */
const SHOOTING = { metres: 3, directions: 12 };
/** This many shots past the rival are a miss, and earn advice. */
const WIDE_SHOTS = 4;

export const learnerOf = (setup: Setup): number => peopleIn(setup)[0] ?? 0;

export const starOf = (setup: Setup): Vec =>
  standable(FULL_HALL, add(startOf(setup, learnerOf(setup)), rotate(STAR, stationOf(setup, learnerOf(setup)).angle)));

export const dummyOf = (state: Arena): Player => rivalsOf(state, learnerOf(state.setup))[0] as Player;

/** Of the places with a clear shot at `target`, the one nearest to `from`. */
export function shootingPlace(target: Vec, from: Vec): Vec {
  const places = Array.from({ length: SHOOTING.directions }, (_, index) =>
    add(target, rotate([SHOOTING.metres, 0], (FULL_TURN * index) / SHOOTING.directions)),
  ).filter((at) => distance(at, standable(FULL_HALL, at)) === 0 && isClear(FULL_HALL, at, target));
  return places.sort((a, b) => distance(a, from) - distance(b, from))[0] ?? from;
}

function setUp(state: Arena, step: Step | undefined): void {
  const [learner, dummy] = [state.players[learnerOf(state.setup)] as Player, dummyOf(state)];
  state.shots = [];
  for (const player of state.players) Object.assign(player, { shots: 0, hits: 0, spawnMs: 0, health: FULL.health });
  if (step === 'tag') dummy.health = FULL.health / 2;
  if (step !== 'aim') return;
  dummy.at = shootingPlace(learner.at, [0, 0]);
  steer(dummy, { at: dummy.at });
}

const IS_PASSED: Record<Step, (player: Player, setup: Setup) => boolean> = {
  walk: ({ at }, setup) => distance(at, starOf(setup)) < STAR_RADIUS,
  tag: ({ kills }) => kills > 0,
  aim: ({ hits }) => hits > 0,
  jump: ({ jumpMs }) => jumpMs < JUMP.ms,
};

/** Any person at the table can pass a step. */
export function teach(state: Arena, lesson: NonNullable<Arena['lesson']>): void {
  const { setup, timeMs } = state;
  const people = state.players.filter((_, seat) => setup.seats[seat] === 'person');
  const step = stepOf(state);
  for (const player of people) {
    player.ammo = FULL.ammo;
    if (step && IS_PASSED[step](player, setup)) passStep(lesson, timeMs);
    else if (step === 'aim' && player.shots > WIDE_SHOTS && !lesson.miss) missStep(lesson, timeMs, 'wide');
  }
  const next = advanceLesson(lesson, timeMs);
  if (next === 'next') setUp(state, stepOf(state));
  if (next === 'over' || people.length === 0) state.outcome = { winner: null };
}
