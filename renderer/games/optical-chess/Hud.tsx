import type { JSX } from 'preact';
import { add, listPads } from '../../../shared/game-kit/index.ts';
import { type Bench, benchPads, isShelved } from '../../../shared/games/optical-chess/bench.ts';
import { isInCheck, LASER, moverOf, pieceOf } from '../../../shared/games/optical-chess/board.ts';
import { announces, canConfirm, chessPads } from '../../../shared/games/optical-chess/chess.ts';
import { type ChessPad, forSeat } from '../../../shared/games/optical-chess/layout.ts';
import { PUZZLES } from '../../../shared/games/optical-chess/puzzles.ts';
import { symbolsOf } from '../../../shared/games/optical-chess/roles.ts';
import type { Optical } from '../../../shared/games/optical-chess/rules.ts';
import type { Chess } from '../../../shared/games/optical-chess/state.ts';
import { PROMPTS, TEACH_PADS, type Teaching } from '../../../shared/games/optical-chess/teach.ts';
import { classes, GOLD, hud, type PadFace, Pads, Placed, Sheet } from '../../game-kit/index.ts';
import { colourOf } from './colours.ts';
import { say } from './text.ts';

function adviceFor(state: Chess, seat: number): keyof ReturnType<typeof say>['advice'] | null {
  const { position } = state;
  if (state.ending || state.setup.seats[seat] !== 'person') return null;
  if (state.fixes.length > 0) return 'fix';
  if (state.undoFor === 1 - seat) return 'asked';
  if (moverOf(position) !== seat) return null;
  if (state.trial) return canConfirm(state) ? 'tried' : 'unsafe';
  if (announces(state) && isInCheck(position)) return 'checked';
  return position.ply < 2 ? 'king' : position.cells.includes(pieceOf(seat, LASER)) ? 'move' : 'laser';
}

function faceOf(state: Chess, seat: number, name: ChessPad): PadFace {
  const face = { label: say()[name], accent: colourOf(seat) };
  if (name === 'claim') return face;
  if (name === 'confirm')
    return { ...face, icon: 'check', look: moverOf(state.position) === seat && canConfirm(state) ? 'lit' : 'idle' };
  if (state.undoFor === 1 - seat) return { ...face, label: say().agree, look: 'lit' };
  return { ...face, look: state.undoFor === seat || state.history.length <= seat ? 'idle' : 'plain' };
}

function Panel({ state, seat }: { state: Chess; seat: number }): JSX.Element {
  const common = { angle: seat * Math.PI, accent: colourOf(seat) };
  const isMover = moverOf(state.position) === seat;
  const advice = adviceFor(state, seat);
  if (state.setup.lesson)
    return (
      <Placed at={forSeat(seat, [500, 700])} {...common}>
        <p key={state.history.length} class={hud.lesson}>
          <b>{state.history.length + 1}</b>
          {say().lesson[state.history.length]}
        </p>
      </Placed>
    );
  return (
    <>
      {advice && (
        <Placed at={forSeat(seat, [68, 388])} {...common}>
          <p key={advice} class={classes(hud.advice, hud.narrow)}>
            {isMover && <b>{say().yourMove}</b>}
            {say().advice[advice]}
          </p>
        </Placed>
      )}
      <Pads
        state={state}
        pads={chessPads(state).filter((pad) => pad.seat === seat)}
        face={({ name }) => faceOf(state, seat, name)}
      />
    </>
  );
}

function BenchHud({ state }: { state: Bench }): JSX.Element {
  const { puzzle, parts, solvedMs, figures } = state;
  return (
    <>
      <Placed at={[500, 44]} accent={GOLD}>
        <p class={hud.advice} style={{ '--width': '820px' }}>
          {puzzle !== null && <b>{solvedMs === null ? say().puzzle(puzzle + 1, PUZZLES.length) : say().solved}</b>}
          {puzzle === null ? figures.pickups < 3 && say().free : puzzle === 0 && say().goal}
        </p>
      </Placed>
      {parts.map(
        (part, index) =>
          isShelved(part) &&
          part.grips.length === 0 && (
            <Placed key={index} at={add(part.at, [0, 37])}>
              <small style={{ fontSize: '14px' }}>{say().parts[part.kind]}</small>
            </Placed>
          ),
      )}
      <Pads state={state} pads={benchPads(state)} face={({ name }) => ({ icon: name === 'next' ? 'next' : 'back' })} />
    </>
  );
}

const TEACH_FACES = { forget: { icon: 'erase' }, done: { icon: 'check', look: 'lit' } } as const;

function TeachingHud({ state }: { state: Teaching }): JSX.Element {
  return (
    <>
      <Placed at={[500, 90]}>
        <p class={hud.advice}>{say().teach}</p>
      </Placed>
      {PROMPTS.map((at, index) => (
        <Placed key={index} at={add(at, [0, 96])}>
          <p class={hud.advice} style={{ '--width': '220px' }}>
            {say().markers}: {symbolsOf(state.setup.memory, index).join(', ') || '–'}
          </p>
        </Placed>
      ))}
      <Pads
        state={state}
        pads={listPads(TEACH_PADS)}
        face={({ name }) => ({ label: say()[name], ...TEACH_FACES[name] })}
      />
    </>
  );
}

export function Hud({ state }: { state: Optical }): JSX.Element {
  return (
    <Sheet table={state.setup.table}>
      {state.kind === 'chess' && [0, 1].map((seat) => <Panel key={seat} state={state} seat={seat} />)}
      {state.kind === 'bench' && <BenchHud state={state} />}
      {state.kind === 'teaching' && <TeachingHud state={state} />}
    </Sheet>
  );
}
