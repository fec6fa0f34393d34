import type { JSX } from 'preact';
import { fromSheet } from '../../../shared/game-kit/sheet.ts';
import { edgeOf, fromEdge, padOf } from '../../../shared/games/arena/layout.ts';
import type { Arena } from '../../../shared/games/arena/state.ts';
import hud from '../../game-kit/hud.module.css';
import { PadFace, Sheet } from '../../game-kit/Sheet.tsx';
import { classes } from '../../ui/classes.ts';
import { CentreButton } from '../../ui/Facing.tsx';
import { Placed } from '../../ui/Placed.tsx';
import { colourOf } from './colours.ts';
import { Gauges } from './Gauges.tsx';
import { say } from './text.ts';

const ADVICE_UNTIL_MS = 12_000;

function Edge({ state, seat }: { state: Arena; seat: number }): JSX.Element {
  const common = { angle: edgeOf(seat).angle, accent: colourOf(state, seat) };
  return (
    <>
      <Placed at={edgeOf(seat).at} {...common}>
        <Gauges state={state} seat={seat} />
      </Placed>
      {state.setup.seats[seat] === 'person' && (
        <>
          <PadFace pad={padOf(seat, 'fire')} {...common} icon="target" look="lit">
            {say().fire}
          </PadFace>
          <PadFace pad={padOf(seat, 'jump')} {...common} icon="up" look="tinted">
            {say().jump}
          </PadFace>
          <Placed at={padOf(seat, 'dock').at} {...common}>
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
    <>
      <Sheet table={state.setup.table}>
        {state.players.map((_, seat) => (
          <Edge key={seat} state={state} seat={seat} />
        ))}
      </Sheet>
      <CentreButton at={fromSheet(state.setup.table, [962, 712])} />
    </>
  );
}
