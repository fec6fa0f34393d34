import type { JSX } from 'preact';
import {
  add,
  controlsOf,
  heading,
  rotate,
  type Setup,
  sheetZoom,
  sub,
  type Vec,
} from '../../../shared/game-kit/index.ts';
import { handleOf, hasWoodenBody } from '../../../shared/games/arena/grips.ts';
import { areaOf, layoutOf, onMap, stationOf } from '../../../shared/games/arena/layout.ts';
import { dummyOf, learnerOf, shootingPlace, starOf } from '../../../shared/games/arena/lesson.ts';
import { startOf } from '../../../shared/games/arena/players.ts';
import { waypoint } from '../../../shared/games/arena/space.ts';
import { type Arena, holdOf, isHeld, type Player, stepOf } from '../../../shared/games/arena/state.ts';
import { placed } from '../../../shared/games/arena/station.ts';
import { Coach, type Move } from '../../game-kit/index.ts';
import { colourOf } from './colours.ts';
import { say } from './text.ts';

/** The hand touches a dial or a stick this far from its middle, as a share of its width. */
const RIM = 0.34;
/** The banner lies this many metres from the map's middle: away from the learner, or towards them for the long walk. */
const BANNER_METRES = { far: 2.2, near: 3.6 };

const onRim = ({ at, size }: { at: Vec; size: Vec }, from: Vec, to: Vec): Vec =>
  add(at, rotate([RIM * size[0], 0], heading(sub(to, from))));

const walksByWood = (state: Arena, seat: number): boolean =>
  hasWoodenBody(state, seat) || !controlsOf(state.setup.table).fingers;

/** How a seat walks to a place, with whatever it steers by. */
export function walkMove(state: Arena, seat: number, goal: Vec): Move {
  const { setup } = state;
  const { at } = state.players[seat] as Player;
  const station = stationOf(setup, seat);
  const path = [handleOf(state, seat).at, onMap(state, goal)];
  const pitch = setup.table.pitchMm / sheetZoom(layoutOf(setup).sheet);
  if (walksByWood(state, seat)) return { kind: 'slide', path, token: { pitch } };
  if (!station.parts.stick) return { kind: 'drag', path };
  return { kind: 'hold', at: onRim(placed(station, station.parts.stick), at, waypoint(state.hall, at, goal)) };
}

function moveOf(state: Arena, seat: number): Move | null {
  const { setup } = state;
  const { at } = state.players[seat] as Player;
  const step = stepOf(state);
  if (step === 'jump') return { kind: 'tap', at: areaOf(setup, seat, 'jump').at };
  if (step === 'aim')
    return isHeld(state, seat, 'weapon')
      ? null
      : { kind: 'hold', at: onRim(areaOf(setup, seat, 'dial'), at, dummyOf(state).at) };
  if (step === 'walk' && holdOf(state, seat, 'body')?.wood === null) return null;
  return walkMove(state, seat, step === 'walk' ? starOf(setup) : shootingPlace(dummyOf(state).at, at));
}

function bannerAt(state: Arena, setup: Setup, seat: number): Vec {
  const { angle } = stationOf(setup, seat);
  // It keeps to the half of the map in which the step is not played.
  const isLearnerNear = rotate(state.players[seat]?.at ?? startOf(setup, seat), -angle)[1] > 0;
  const step = stepOf(state);
  const isFar = step === 'walk' || (step !== 'tag' && isLearnerNear);
  return onMap(state, rotate([0, isFar ? -BANNER_METRES.far : BANNER_METRES.near], angle));
}

export function Lesson({ state }: { state: Arena }): JSX.Element | null {
  const { setup, lesson } = state;
  const step = stepOf(state);
  if (!lesson || !step) return null;
  const seat = learnerOf(setup);
  const { angle, parts } = stationOf(setup, seat);
  const walk = walksByWood(state, seat) ? 'slide' : parts.stick ? 'push' : 'walk';
  return (
    <Coach
      lesson={lesson}
      at={bannerAt(state, setup, seat)}
      angle={angle}
      accent={colourOf(state, seat)}
      text={say().steps[step === 'walk' ? walk : step]}
      misses={{ wide: say().wide }}
      move={moveOf(state, seat)}
    />
  );
}
