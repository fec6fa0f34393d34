import type { JSX } from 'preact';
import type { Pad } from '../../../shared/game-kit/index.ts';
import { areaOf, edgeOf, fromEdge, padsOf } from '../../../shared/games/arena/layout.ts';
import type { Arena } from '../../../shared/games/arena/state.ts';
import { classes, hud, type PadFace, Pads, Placed, Sheet } from '../../game-kit/index.ts';
import { colourOf } from './colours.ts';
import { Gauges } from './Gauges.tsx';
import { say } from './text.ts';

const ADVICE_UNTIL_MS = 12_000;

function faceOf(state: Arena, { name, seat = 0 }: Pad<'fire' | 'jump'>): PadFace | null {
  if (state.setup.seats[seat] !== 'person') return null;
  const common = { label: say()[name], accent: colourOf(state, seat) };
  return name === 'fire' ? { ...common, icon: 'target', look: 'lit' } : { ...common, icon: 'up', look: 'tinted' };
}

function Edge({ state, seat }: { state: Arena; seat: number }): JSX.Element {
  const common = { angle: edgeOf(seat).angle, accent: colourOf(state, seat) };
  return (
    <>
      <Placed at={edgeOf(seat).at} {...common}>
        <Gauges state={state} seat={seat} />
      </Placed>
      {state.setup.seats[seat] === 'person' && (
        <>
          <Placed at={areaOf(seat, 'dock').at} {...common}>
            <p class={classes(hud.advice, hud.soft)}>{say().aim}</p>
          </Placed>
          {state.timeMs < ADVICE_UNTIL_MS && (
            <Placed at={fromEdge(seat, state.players.length > 2 ? [0, -22] : [-385, -190])} {...common}>
              <p
                class={hud.advice}
                style={{ '--width': state.players.length > 2 ? '320px' : '200px', fontSize: '17px' }}
              >
                {say().advice}
              </p>
            </Placed>
          )}
        </>
      )}
    </>
  );
}

export function Hud({ state }: { state: Arena }): JSX.Element {
  return (
    <Sheet table={state.setup.table}>
      {state.players.map((_, seat) => (
        <Edge key={seat} state={state} seat={seat} />
      ))}
      <Pads state={state} pads={padsOf(state)} face={(pad) => faceOf(state, pad)} />
    </Sheet>
  );
}
