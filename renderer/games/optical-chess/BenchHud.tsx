import type { JSX } from 'preact';
import { add, controlsOf, distance, type Pad, SHEET_MIDDLE, turnBetween } from '../../../shared/game-kit/index.ts';
import {
  type Bench,
  type BenchOptic,
  benchPads,
  isShelved,
  knobOf,
} from '../../../shared/games/optical-chess/bench.ts';
import { type BenchPad, benchTop, deepened, puzzlesOn } from '../../../shared/games/optical-chess/bench-layout.ts';
import type { Optic } from '../../../shared/games/optical-chess/optics.ts';
import { PUZZLES } from '../../../shared/games/optical-chess/puzzles.ts';
import {
  Coach,
  GOLD,
  Hand,
  hud,
  Icon,
  type IconRef,
  type Move,
  type PadFace,
  Pads,
  Placed,
} from '../../game-kit/index.ts';
import { Enlarged } from './Enlarged.tsx';
import { ICONS } from './icons.ts';
import { say } from './text.ts';

/** The first puzzles are the lesson: a hand shows how each is solved, until it has been. */
const GUIDED = 3;
/** A mirror this near to its place in the known solution only needs turning. */
const IN_PLACE = 70;
const KNOB_STEPS = 8;
/** The free bench explains itself until this many parts have been taken up. */
const FIRST_PICKUPS = 3;

/** The way that a part's knob has to go for the part to lie as in the solution. */
function knobPath(part: Optic, goal: Optic): Move {
  const turn = turnBetween(part.angle, goal.angle, Math.PI);
  const path = Array.from({ length: KNOB_STEPS + 1 }, (_, step) =>
    knobOf({ at: part.at, angle: part.angle + (turn * step) / KNOB_STEPS }),
  );
  return { kind: 'drag', path };
}

function Guide({ state, puzzle }: { state: Bench; puzzle: number }): JSX.Element {
  const part = state.parts.find(({ isLoose }) => isLoose) as BenchOptic;
  const goal = puzzlesOn(state.setup)[puzzle]?.loose[0] as Optic;
  const isHeld = part.grips.length > 0;
  // The loose part is the last of those that the light knows of.
  const isInLight = state.rays.some(({ on }) => on === state.parts.length - 1);
  const needsTurning = part.kind === 'mirror' && isInLight && distance(part.at, goal.at) < IN_PLACE;
  const move: Move = needsTurning ? knobPath(part, goal) : { kind: 'drag', path: [part.at, goal.at] };
  const miss = isHeld || isInLight || isShelved(part) ? null : { reason: 'dark' as const, timeMs: 0 };
  const { guide } = say();
  return (
    <Coach
      lesson={{ step: puzzle, steps: GUIDED, passedMs: state.solvedMs, miss }}
      at={deepened(state.setup, [290, 130])}
      zoom={1.2}
      accent={GOLD}
      text={needsTurning ? guide.turn : guide[part.kind as 'filter' | 'lens' | 'mirror']}
      misses={{ dark: guide.dark }}
      move={isHeld || state.litMs !== null ? null : move}
    />
  );
}

function faceOf({ solved, puzzle, showsMap }: Bench, { name }: Pad<BenchPad>): PadFace {
  const label = (icon?: IconRef, text?: number): JSX.Element => (
    <Enlarged by={1.8}>
      {icon && <Icon name={icon} />}
      {text}
    </Enlarged>
  );
  if (name === 'next' || name === 'previous') return { label: label(name === 'next' ? 'next' : 'back') };
  if (name === 'map') return { label: label(showsMap ? 'cross' : ICONS.map) };
  const index = Number(name);
  if (solved.includes(index)) return { label: label('check', index + 1), accent: GOLD, look: 'lit' };
  if (index === puzzle) return { label: label('play', index + 1), accent: GOLD, look: 'tinted' };
  return { label: label(undefined, index + 1) };
}

function Heading({ state: { puzzle, solved, solvedMs, showsMap } }: { state: Bench }): JSX.Element {
  const doing = solvedMs === null ? say().puzzle((puzzle ?? 0) + 1, PUZZLES.length) : say().solved;
  return <b>{showsMap ? say().solvedOf(solved.length, PUZZLES.length) : doing}</b>;
}

export function BenchHud({ state }: { state: Bench }): JSX.Element {
  const { puzzle, parts, solved, solvedMs, showsMap, figures, setup } = state;
  const isPlayed = setup.seats[0] === 'person' && !showsMap;
  const isGuided = puzzle !== null && puzzle < GUIDED && (solvedMs !== null || !solved.includes(puzzle));
  const mirror = parts.find(({ kind }) => kind === 'mirror');
  const free = controlsOf(setup.table).tokens ? say().freeWithTokens : say().free;
  return (
    <>
      <Placed at={[SHEET_MIDDLE[0], benchTop(setup) + 56]} accent={GOLD}>
        <p class={hud.advice} style={{ '--width': '820px' }}>
          {puzzle === null ? figures.pickups < FIRST_PICKUPS && free : <Heading state={state} />}
        </p>
      </Placed>
      {parts.map(
        (part, index) =>
          !showsMap &&
          isShelved(part) &&
          part.grips.length === 0 && (
            <Placed key={index} at={add(part.at, [0, 40])}>
              <small style={{ fontSize: '16px' }}>{say().parts[part.kind]}</small>
            </Placed>
          ),
      )}
      <Pads state={state} pads={benchPads(state)} face={(pad) => faceOf(state, pad)} />
      {isPlayed && isGuided && <Guide state={state} puzzle={puzzle} />}
      {isPlayed && puzzle === null && figures.pickups === 0 && mirror && (
        <Hand move={{ kind: 'drag', path: [mirror.at, [640, 410]] }} accent={GOLD} />
      )}
    </>
  );
}
