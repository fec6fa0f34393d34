// The lesson: draw land, draw a stone, throw it, walk, and build a ramp. Nothing in it is timed, and nobody hits back.
import {
  add,
  advanceLesson,
  DRAWING_SIZE,
  FULL_TURN,
  missStep,
  passStep,
  rotate,
  type Vec,
} from '../../game-kit/index.ts';
import { FULL_HEALTH } from './avatars.ts';
import { landFrom } from './inking.ts';
import { editLand, setLand } from './land.ts';
import { clearBox, GRAIN } from './mask.ts';
import { TURN, tableSeatsOf } from './match.ts';
import { createAvatar, placeAvatars } from './starts.ts';
import type { Avatar, Sticks } from './state.ts';
import { stepOf } from './steps.ts';
import { AREA, addStone, shapeOf } from './stones.ts';

type Lesson = NonNullable<Sticks['lesson']>;

const [WIDTH, DEPTH] = DRAWING_SIZE;
export const FLOOR_Y = 600;
/** Where the learner, the first of those who are thrown at, and the flag to walk to stand. */
export const PLACES = { learner: 300, foe: 690, flag: 410, gap: 70 };
/** The stretch of the field in which they practise. Between the flag and the foes, land stays up to `hillTop`. */
const CLEARING = { left: 140, right: 860, hillFrom: 470, hillTop: 520 };
/** The learner has arrived within this distance of the flag. */
const AT_FLAG = 45;
/** The step is passed with a hit, or else with this many throws, so that nobody is stuck. */
const MOST_THROWS = 3;
/** A stone that has been slow for this long has stopped, and is not just at the top of its arc. */
const SPENT_MS = 150;
/** Where the hand draws its stone, and where a new one appears after a miss, from the learner's feet. */
export const STONE_OFFSET: Vec = [50, -105];

export const PEBBLE: Vec[] = Array.from({ length: 13 }, (_, corner) =>
  rotate([corner % 2 ? 25 : 28, 0], (corner * FULL_TURN) / 12),
);

const band = (left: number, top: number, right: number, bottom: number): Vec[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export const learnerOf = ({ avatars, turn }: Sticks): Avatar => avatars[turn.seat] as Avatar;

/** What was drawn goes if it is in the way, so that every later step can be done as the hand shows it. */
function startPractice(state: Sticks): void {
  const seats = state.avatars.map((_, seat) => seat).filter((seat) => seat !== state.turn.seat);
  const places = new Map(seats.map((seat, index) => [seat, PLACES.foe + index * PLACES.gap]));
  editLand(state, (mask) => {
    clearBox(mask, [CLEARING.left, mask.top], [CLEARING.right, CLEARING.hillTop]);
    return clearBox(mask, [CLEARING.left, CLEARING.hillTop], [CLEARING.hillFrom, FLOOR_Y - GRAIN]);
  });
  placeAvatars(state, places.set(state.turn.seat, PLACES.learner));
  state.phase = 'turn';
}

export function setUpStep(state: Sticks): void {
  const step = stepOf(state);
  Object.assign(state, { gestures: [], jobs: [], turn: { ...TURN, seat: tableSeatsOf(state)[0] ?? 0 } });
  if (step === 'land') setLand(state, landFrom(state, [band(0, FLOOR_Y, WIDTH, DEPTH)]));
  else if (step === 'stone') startPractice(state);
  else if (step === 'walk') state.stones = [];
  if (step !== 'stone') state.turn.stones = 0;
}

/** Says how a throw has missed, and gives a new stone. */
function judgeThrow(state: Sticks, lesson: Lesson): void {
  const { avatars, stones, figures, timeMs } = state;
  const [stone] = stones;
  if (avatars.some(({ health }) => health < FULL_HEALTH)) passStep(lesson, timeMs);
  else if (stone && stone.movingMs !== null && stone.at[0] > PLACES.foe + avatars.length * PLACES.gap) {
    state.stones = [];
    missStep(lesson, timeMs, 'long');
  } else if (stone?.movingMs && stone.at[0] < PLACES.foe && (stone.slowMs > SPENT_MS || stone.at[0] < 0)) {
    state.stones = [];
    missStep(lesson, timeMs, 'short');
  }
  if (state.stones.length > 0 || lesson.passedMs !== null) return;
  if (figures.throws >= MOST_THROWS) passStep(lesson, timeMs);
  else addStone(state, shapeOf(PEBBLE, AREA.most), add(learnerOf(state).at, STONE_OFFSET), state.turn.seat);
}

function judge(state: Sticks, lesson: Lesson): void {
  const { at, goal, ramps } = learnerOf(state);
  const step = stepOf(state);
  state.turn.stride = TURN.stride;
  const isPassed = {
    land: state.isDrawn,
    stone: state.stones.length > 0,
    throw: false,
    walk: goal === null && Math.abs(at[0] - PLACES.flag) < AT_FLAG,
    ramp: ramps < createAvatar().ramps,
  };
  if (step === 'throw') judgeThrow(state, lesson);
  else if (step && isPassed[step]) passStep(lesson, state.timeMs);
}

export function tickLesson(state: Sticks, lesson: Lesson): void {
  judge(state, lesson);
  const next = advanceLesson(lesson, state.timeMs);
  if (next === 'next') setUpStep(state);
  else if (next === 'over') state.outcome = { winner: null };
}
