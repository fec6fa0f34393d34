import type { JSX } from 'preact';
import { fromSheet } from '../../../shared/game-kit/sheet.ts';
import { BUILD_PADS, TURN_PADS } from '../../../shared/games/sticks-and-stones/layout.ts';
import { ROUNDS_TO_WIN, TURN } from '../../../shared/games/sticks-and-stones/match.ts';
import type { Sticks } from '../../../shared/games/sticks-and-stones/state.ts';
import { Figure, Rounds } from '../../game-kit/Figure.tsx';
import hud from '../../game-kit/hud.module.css';
import { playerName } from '../../game-kit/players.ts';
import { PadFace, Sheet } from '../../game-kit/Sheet.tsx';
import type { IconName } from '../../theme/icons.ts';
import { seatColour } from '../../theme/palette.ts';
import { CentreButton } from '../../ui/Facing.tsx';
import { Placed } from '../../ui/Placed.tsx';
import { say } from './text.ts';

type BuildPad = keyof typeof BUILD_PADS;

const BUILD_ICONS: Record<BuildPad, IconName> = {
  pen: 'pen',
  eraser: 'erase',
  rock: 'rock',
  spring: 'drop',
  landscape: 'again',
  clear: 'cross',
  fight: 'play',
};

function adviceFor({ phase, turn, stones, setup }: Sticks): string {
  const { advice } = say();
  if (phase === 'building') return advice.build;
  if (phase !== 'turn' || setup.seats[turn.seat] !== 'person') return '';
  if (turn.isRamping) return advice.ramp;
  if (stones.some(({ seat, movingMs }) => seat !== null && movingMs === null)) return advice.pull;
  return turn.stones === TURN.stones ? advice.draw : advice.more;
}

function Fight({ state: { avatars, turn, phase, setup } }: { state: Sticks }): JSX.Element {
  const accent = seatColour(turn.seat);
  const look = (isOpen: boolean, isLit = false): 'idle' | 'lit' | 'plain' =>
    phase !== 'turn' || setup.seats[turn.seat] !== 'person' || !isOpen ? 'idle' : isLit ? 'lit' : 'plain';
  const ramps = avatars[turn.seat]?.ramps ?? 0;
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
      <PadFace pad={TURN_PADS.jump} icon="up" look={look(turn.stride > 0)}>
        {say().pads.jump}
      </PadFace>
      <PadFace pad={TURN_PADS.ramp} icon="ramp" accent={accent} look={look(ramps > 0, turn.isRamping)}>
        {say().pads.ramp} × {ramps}
      </PadFace>
      <PadFace pad={TURN_PADS.done} icon="check" accent={accent} look={look(true, turn.stones < TURN.stones)}>
        {say().pads.done}
      </PadFace>
    </>
  );
}

export function Hud({ state }: { state: Sticks }): JSX.Element {
  const advice = adviceFor(state);
  const isBuilding = state.phase === 'building';
  return (
    <>
      <Sheet table={state.setup.table}>
        <Placed at={[500, 44]} accent={seatColour(state.turn.seat)}>
          <p key={advice} class={hud.advice}>
            {advice && !isBuilding && <b>{playerName(state.turn.seat)}</b>}
            {advice}
          </p>
        </Placed>
        {isBuilding ? (
          (Object.keys(BUILD_PADS) as BuildPad[]).map((name) => (
            <PadFace
              key={name}
              pad={BUILD_PADS[name]}
              icon={BUILD_ICONS[name]}
              look={name === state.tool || name === 'fight' ? 'lit' : 'plain'}
            >
              {say().pads[name]}
            </PadFace>
          ))
        ) : (
          <Fight state={state} />
        )}
      </Sheet>
      <CentreButton at={fromSheet(state.setup.table, [958, 42])} />
    </>
  );
}
