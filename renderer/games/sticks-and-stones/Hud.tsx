import type { JSX } from 'preact';
import { type BuildPad, padsOf, type TurnPad } from '../../../shared/games/sticks-and-stones/layout.ts';
import { ROUNDS_TO_WIN, TURN } from '../../../shared/games/sticks-and-stones/match.ts';
import type { Sticks } from '../../../shared/games/sticks-and-stones/state.ts';
import {
  Figure,
  hud,
  type IconRef,
  type PadFace,
  Pads,
  Placed,
  playerName,
  Rounds,
  Sheet,
  seatColour,
} from '../../game-kit/index.ts';
import { ICONS } from './icons.ts';
import { say } from './text.ts';

const PAD_ICONS: Record<BuildPad | TurnPad, IconRef> = {
  pen: 'pen',
  eraser: 'erase',
  rock: ICONS.rock,
  spring: ICONS.drop,
  landscape: 'again',
  clear: 'cross',
  fight: 'play',
  jump: 'up',
  ramp: ICONS.ramp,
  done: 'check',
};

function adviceFor({ phase, turn, stones, setup }: Sticks): string {
  const { advice } = say();
  if (phase === 'building') return advice.build;
  if (phase !== 'turn' || setup.seats[turn.seat] !== 'person') return '';
  if (turn.isRamping) return advice.ramp;
  if (stones.some(({ seat, movingMs }) => seat !== null && movingMs === null)) return advice.pull;
  return turn.stones === TURN.stones ? advice.draw : advice.more;
}

function faceOf({ avatars, turn, phase, setup, tool }: Sticks, name: BuildPad | TurnPad): PadFace {
  const face = { label: say().pads[name], icon: PAD_ICONS[name] };
  if (phase === 'building') return { ...face, look: name === tool || name === 'fight' ? 'lit' : 'plain' };
  const look = (isOpen: boolean, isLit = false): PadFace['look'] =>
    phase !== 'turn' || setup.seats[turn.seat] !== 'person' || !isOpen ? 'idle' : isLit ? 'lit' : 'plain';
  const accent = seatColour(turn.seat);
  const ramps = avatars[turn.seat]?.ramps ?? 0;
  if (name === 'jump') return { ...face, look: look(turn.stride > 0) };
  if (name === 'done') return { ...face, accent, look: look(true, turn.stones < TURN.stones) };
  return { ...face, accent, label: `${face.label} × ${ramps}`, look: look(ramps > 0, turn.isRamping) };
}

function Fight({ state: { avatars, turn } }: { state: Sticks }): JSX.Element {
  const accent = seatColour(turn.seat);
  return (
    <>
      {avatars.map(({ health, roundsWon }, seat) => (
        <Placed key={seat} at={[70 + 116 * seat, 696]} accent={seatColour(seat)}>
          <dl class={hud.figures}>
            <Figure label={playerName(seat)} name={`health-${seat}`}>
              {health}
            </Figure>
          </dl>
          <Rounds won={roundsWon} of={ROUNDS_TO_WIN} />
        </Placed>
      ))}
      <Placed at={[536, 696]} accent={accent}>
        <p class={hud.clock}>{Math.max(0, Math.ceil(turn.ms / 1000))}</p>
      </Placed>
    </>
  );
}

export function Hud({ state }: { state: Sticks }): JSX.Element {
  const advice = adviceFor(state);
  const isBuilding = state.phase === 'building';
  return (
    <Sheet table={state.setup.table}>
      <Placed at={[500, 44]} accent={seatColour(state.turn.seat)}>
        <p key={advice} class={hud.advice}>
          {advice && !isBuilding && <b>{playerName(state.turn.seat)}</b>}
          {advice}
        </p>
      </Placed>
      {!isBuilding && <Fight state={state} />}
      <Pads state={state} pads={padsOf(state)} face={({ name }) => faceOf(state, name)} />
    </Sheet>
  );
}
