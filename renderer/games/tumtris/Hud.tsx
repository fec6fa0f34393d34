import type { JSX } from 'preact';
import { add, scale, type Vec } from '../../../shared/game-kit/index.ts';
import { isModern } from '../../../shared/games/tumtris/declarations.ts';
import { fittingPitchMm } from '../../../shared/games/tumtris/frames.ts';
import { middleOf, seatAngle, toTable } from '../../../shared/games/tumtris/layout.ts';
import { boardsFor } from '../../../shared/games/tumtris/reach.ts';
import { roundsToWin } from '../../../shared/games/tumtris/rounds.ts';
import { type Board, boardOf, type LaidToken, type Tumtris } from '../../../shared/games/tumtris/state.ts';
import {
  classes,
  Figure,
  figure,
  hud,
  Placed,
  Rounds,
  seatColour,
  tokensTooLarge,
  WoodenToken,
} from '../../game-kit/index.ts';
import css from './hud.module.css';
import { Lesson } from './Lesson.tsx';
import { beside, type Places, placesOf } from './places.ts';
import { say } from './text.ts';

/** A game says for this long that the tokens are too large. */
const PITCH_NOTE_MS = 9000;

const zoomOf = ({ unitMm }: Board): number => unitMm / 50;

function Wanted({ state, token }: { state: Tumtris; token: LaidToken }): JSX.Element | null {
  const { mismatch } = token;
  const board = mismatch?.told ? state.boards[mismatch.board] : undefined;
  const piece = board?.pieces.find(({ id }) => id === mismatch?.piece);
  if (!board || !piece || !boardsFor(state, token).includes(board)) return null;
  const at = toTable(board, add(piece.at, [0, piece.at[1] < 4 ? 2.8 : -2.8]));
  return (
    <Placed at={at} angle={seatAngle(state, piece.seat)} zoom={zoomOf(board)}>
      <p class={css.wanted}>
        <WoodenToken shape={piece.shape} />
        {say().wanted}
      </p>
    </Placed>
  );
}

function Figures({ state, places, seat }: { state: Tumtris; places: Places; seat: number }): JSX.Element {
  const { board, score, next, rounds, mending, run } = places;
  const common = { zoom: zoomOf(board), accent: seatColour(seat) };
  const isInApron = board.apron > 0;
  return (
    <>
      <Placed
        {...score}
        {...common}
        zoom={common.zoom * (isInApron ? Math.min(1, board.cols / 8, board.apron / 1.15) : 1)}
      >
        <dl class={classes(hud.figures, isInApron && css.apron, run === 'column' && css.column)}>
          <Figure label={say().score} name="score">
            {figure(board.score)}
          </Figure>
          <Figure label={say()[board.kind]} name="clears">
            {board.clears}
          </Figure>
          {board.kind === 'square' && isModern(state) && (
            <Figure label={say().level} name="level">
              {state.level}
            </Figure>
          )}
        </dl>
      </Placed>
      <Placed {...next} {...common} class={hud.caption}>
        {say().next}
      </Placed>
      {rounds && roundsToWin(state) > 1 && (
        <Placed {...rounds} {...common}>
          <Rounds won={board.roundsWon} of={roundsToWin(state)} />
        </Placed>
      )}
      {mending && isModern(state) && (
        <>
          <Placed {...mending.patches} {...common} class={hud.caption}>
            {say().patches}
          </Placed>
          <Placed {...mending.lives} {...common} class={hud.caption}>
            {say().lives}
          </Placed>
        </>
      )}
    </>
  );
}

/** Players who stand behind a flank get the score at their own edge. */
function SideScores({ state, board }: { state: Tumtris; board: Board }): JSX.Element | null {
  if (board.flank[0] === 0) return null;
  const outwards: Vec = [0, -board.flank[0] + (1.22 * board.unitMm) / board.pitchMm];
  return (
    <>
      {board.seats.slice(2).map((seat) => {
        const angle = seatAngle(state, seat);
        return (
          <Placed
            key={seat}
            at={beside(board, { at: board.at, angle }, outwards)}
            angle={angle}
            zoom={zoomOf(board)}
            accent={seatColour(seat)}
            class={classes(hud.caption, css.side)}
          >
            {figure(board.score)}
          </Placed>
        );
      })}
    </>
  );
}

/** Says which pitch would fit, if the boards had to be scaled for fingers. */
function PitchNote({ state }: { state: Tumtris }): JSX.Element | null {
  const { setup, lesson } = state;
  const cells = scale(setup.table.sizeMm, 1 / (fittingPitchMm(setup) + 1e-6));
  const text = tokensTooLarge({ minCells: [Math.max(...cells), Math.min(...cells)] }, setup.table);
  const isDue = setup.seats.includes('person') && (lesson || state.timeMs < PITCH_NOTE_MS);
  if (!text || !isDue || state.outcome || setup.options.control === 'touch') return null;
  const board = boardOf(state, 0);
  const row = board.kind === 'square' ? 0.3 : lesson ? 0.1 : 0.7 * board.rows;
  return (
    <Placed at={toTable(board, [middleOf(board)[0], row])} angle={board.angle} zoom={board.pitchMm / 50}>
      <p class={css.pitch}>{text}</p>
    </Placed>
  );
}

export function Hud({ state }: { state: Tumtris }): JSX.Element {
  return (
    <>
      {placesOf(state).map((places, seat) => (
        <Figures key={seat} state={state} places={places} seat={seat} />
      ))}
      {!state.lesson && <SideScores state={state} board={boardOf(state, 0)} />}
      <PitchNote state={state} />
      <Lesson state={state} />
      {state.tokens.map((token) => (
        <Wanted key={token.id} state={state} token={token} />
      ))}
    </>
  );
}
