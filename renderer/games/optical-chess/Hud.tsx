import type { JSX } from 'preact';
import { add, type Seating } from '../../../shared/game-kit/index.ts';
import { boardSheet, facingSheet } from '../../../shared/games/optical-chess/layout.ts';
import { symbolsOf } from '../../../shared/games/optical-chess/roles.ts';
import type { Optical } from '../../../shared/games/optical-chess/rules.ts';
import { PROMPTS, type Teaching, teachPads } from '../../../shared/games/optical-chess/teach.ts';
import { hud, Pads, Placed, Sheet } from '../../game-kit/index.ts';
import { BenchHud } from './BenchHud.tsx';
import { ChessHud } from './ChessHud.tsx';
import { say } from './text.ts';

export const sheetOf = ({ kind, setup }: Optical): Seating =>
  kind === 'chess' ? boardSheet(setup) : kind === 'bench' ? facingSheet(setup) : setup.table;

const TEACH_FACES = {
  forget: { icon: 'erase' },
  keep: { icon: 'back' },
  really: { icon: 'erase' },
  done: { icon: 'check', look: 'lit' },
} as const;

function TeachingHud({ state }: { state: Teaching }): JSX.Element {
  return (
    <>
      <Placed at={[500, 90]}>
        <p class={hud.advice}>{state.isAsking ? say().askForget : say().teach}</p>
      </Placed>
      {PROMPTS.map((at, index) => (
        <Placed key={index} at={add(at, [0, 96])}>
          <p class={hud.advice} style={{ '--width': '220px' }}>
            {say().markers}: {symbolsOf(state.setup.memory, index).join(', ') || '–'}
          </p>
        </Placed>
      ))}
      <Pads state={state} pads={teachPads(state)} face={({ name }) => ({ label: say()[name], ...TEACH_FACES[name] })} />
    </>
  );
}

export function Hud({ state }: { state: Optical }): JSX.Element {
  return (
    <Sheet table={sheetOf(state)}>
      {state.kind === 'chess' && <ChessHud state={state} />}
      {state.kind === 'bench' && <BenchHud state={state} />}
      {state.kind === 'teaching' && <TeachingHud state={state} />}
    </Sheet>
  );
}
