// What the teaching hand shows: in the lesson, and later to whoever seems not to know what to do.
import { add, type Vec } from '../../../shared/game-kit/index.ts';
import { canDrawStone, isRemote } from '../../../shared/games/sticks-and-stones/actions.ts';
import { lob } from '../../../shared/games/sticks-and-stones/aim.ts';
import { chestOf, isAlive } from '../../../shared/games/sticks-and-stones/avatars.ts';
import { heldStones } from '../../../shared/games/sticks-and-stones/gestures.ts';
import { BUILD_PADS, TURN_PADS } from '../../../shared/games/sticks-and-stones/layout.ts';
import { FLOOR_Y, learnerOf, PEBBLE, PLACES, STONE_OFFSET } from '../../../shared/games/sticks-and-stones/lesson.ts';
import type { Sticks, Stone } from '../../../shared/games/sticks-and-stones/state.ts';
import { stepOf } from '../../../shared/games/sticks-and-stones/steps.ts';
import type { Move } from '../../game-kit/index.ts';

/** In reach mode the hand works here, just above the pads. */
const NEAR: Vec = [500, 590];
const HILL: Vec[] = [
  [490, 590],
  [510, 550],
  [550, 530],
  [590, 550],
  [610, 590],
  [560, 596],
  [505, 596],
];
/** The hand's throw leaves at this angle above the level, in radians. */
const ELEVATION = 0.7;
export const NUDGE_AFTER_MS = 5000;

function drawing(state: Sticks): Move {
  const { at, facing } = learnerOf(state);
  const middle = isRemote(state) ? NEAR : add(at, [STONE_OFFSET[0] * facing, STONE_OFFSET[1]]);
  return { kind: 'drag', path: PEBBLE.map((corner) => add(middle, corner)) };
}

/** The pull that the hand shows, which lobs a stone at a foe. */
export function pullAtFoe(state: Sticks, { at, area }: Stone): Vec {
  const self = learnerOf(state);
  const foe = state.avatars.find((other) => other !== self && isAlive(other)) ?? self;
  return lob(at, area, chestOf(foe), ELEVATION);
}

function pulling(state: Sticks, stone: Stone): Move {
  const from = isRemote(state) ? NEAR : stone.at;
  return { kind: 'drag', path: [from, add(from, pullAtFoe(state, stone))] };
}

export function lessonMove(state: Sticks): Move | null {
  const { at, goal } = learnerOf(state);
  const [stone] = heldStones(state);
  if (state.gestures.length > 0 || goal !== null) return null;
  switch (stepOf(state)) {
    case 'land':
      return { kind: 'drag', path: HILL };
    case 'stone':
      return drawing(state);
    case 'throw':
      return stone ? pulling(state, stone) : null;
    case 'walk':
      return { kind: 'tap', at: [PLACES.flag, FLOOR_Y - 20] };
    default:
      return state.turn.isRamping
        ? { kind: 'drag', path: [add(at, [20, -4]), add(at, [150, -70])] }
        : { kind: 'tap', at: TURN_PADS.ramp.at };
  }
}

/** The next move for a person who has done nothing for a while. */
export function nudge(state: Sticks): Move | null {
  const { phase, phaseMs, timeMs, touchedMs, gestures, setup, turn } = state;
  const [stone] = heldStones(state);
  if (Math.min(phaseMs, timeMs - touchedMs) < NUDGE_AFTER_MS || gestures.length > 0) return null;
  if (phase === 'building') return { kind: 'tap', at: BUILD_PADS.fight.at };
  if (phase !== 'turn' || setup.seats[turn.seat] !== 'person' || setup.guests?.[turn.seat] || turn.isRamping)
    return null;
  if (stone) return pulling(state, stone);
  return canDrawStone(state) ? drawing(state) : null;
}
