import { Fragment, type JSX } from 'preact';
import { add, mix, type Vec } from '../../../shared/game-kit/index.ts';
import { isModern } from '../../../shared/games/tumtris/declarations.ts';
import { incomingRows } from '../../../shared/games/tumtris/garbage.ts';
import { APRON, middleOf, toTable } from '../../../shared/games/tumtris/layout.ts';
import { boardsFor } from '../../../shared/games/tumtris/reach.ts';
import { roundsToWin } from '../../../shared/games/tumtris/rounds.ts';
import type { Board, LaidToken, Tumtris } from '../../../shared/games/tumtris/state.ts';
import {
  classes,
  DANGER,
  Figure,
  figure,
  GOLD,
  hud,
  Placed,
  Rounds,
  seatColour,
  WHITE,
  WoodenToken,
} from '../../game-kit/index.ts';
import css from './hud.module.css';
import { beside, type Places, placesOf, seatAngle } from './places.ts';
import { say } from './text.ts';

/** Hints are for the first moments of a game, when somebody may not know yet. */
const HINTS_UNTIL_MS = 90_000;

const zoomOf = ({ pitchMm }: Board): number => pitchMm / 50;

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

function Figures({
  state,
  places: { board, score, next, mending },
  seat,
}: {
  state: Tumtris;
  places: Places;
  seat: number;
}): JSX.Element {
  const common = { zoom: zoomOf(board), accent: seatColour(seat) };
  const rounds = roundsToWin(state);
  return (
    <>
      <Placed {...score} {...common} zoom={common.zoom * Math.min(1, board.cols / (board.kind === 'well' ? 8 : 14))}>
        <dl class={classes(hud.figures, css[board.kind])}>
          <Figure label={say().score} name="score">
            {figure(board.score)}
          </Figure>
          <Figure label={say()[board.kind]} name="clears">
            {board.clears}
          </Figure>
          {mending && isModern(state) && (
            <Figure label={say().level} name="level">
              {state.level}
            </Figure>
          )}
        </dl>
      </Placed>
      <Placed {...next} {...common} class={hud.caption}>
        {say().next}
      </Placed>
      {rounds > 1 && (
        <Placed
          at={beside(board, next, [0, board.angle === state.boards[1 - seat]?.angle ? board.rows - 1.6 : -1.2])}
          angle={next.angle}
          {...common}
        >
          <Rounds won={board.roundsWon} of={rounds} />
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

/** Players at the square's other two sides get the score at their own edge. */
function SideScores({ state, board }: { state: Tumtris; board: Board }): JSX.Element {
  return (
    <>
      {board.seats.slice(2).map((seat) => {
        const angle = seatAngle(state, seat);
        return (
          <Placed
            key={seat}
            at={beside(board, { at: board.at, angle }, [0, board.cols / 2 + 2.72])}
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

function Hints({ state, board }: { state: Tumtris; board: Board }): JSX.Element {
  const [x] = middleOf(board);
  const piece = board.misplaced.at(-1);
  const hints = [
    incomingRows(board) > 0 && {
      text: say().incoming,
      cell: [x, board.rows * 0.42] as const,
      accent: DANGER,
      seat: board.index,
    },
    board.bank.length > 0 && {
      text: say().tap,
      cell: [x - 1.3, board.rows - 0.72] as const,
      accent: GOLD,
      seat: board.index,
    },
    piece && { text: say().lift, cell: mix(piece.at, middleOf(board), 0.12), accent: WHITE, seat: piece.seat },
  ];
  return (
    <>
      {hints.map(
        (hint) =>
          hint &&
          state.setup.seats[hint.seat] === 'person' && (
            <Placed
              key={hint.text}
              at={toTable(board, hint.cell)}
              angle={seatAngle(state, hint.seat)}
              zoom={zoomOf(board)}
              accent={hint.accent}
            >
              <p class={css.hint}>{hint.text}</p>
            </Placed>
          ),
      )}
    </>
  );
}

function Lesson({ state, board }: { state: Tumtris; board: Board }): JSX.Element {
  const { lesson } = say();
  const step = state.figures.grabs === 0 ? 0 : board.pieces[0]?.motion.kind === 'held' ? 1 : 2;
  const text = lesson[state.setup.options.control === 'touch' ? 'touch' : 'tokens'][step] ?? lesson[board.kind];
  return (
    <>
      {board.seats.slice(0, 2).map((seat) => {
        const angle = seatAngle(state, seat);
        // Out of the piece's way: over a well's apron, or in the far half of a square.
        const offset: Vec = board.kind === 'well' ? [0, (board.rows + APRON) / 2 - 0.1] : [0, seat === 0 ? -2.9 : 4.6];
        return (
          <Placed
            key={seat}
            at={beside(board, { at: board.at, angle }, offset)}
            angle={angle}
            zoom={zoomOf(board)}
            accent={seatColour(seat)}
          >
            <p key={step} class={hud.lesson}>
              <b>{step + 1}</b>
              {text}
            </p>
          </Placed>
        );
      })}
    </>
  );
}

export function Hud({ state }: { state: Tumtris }): JSX.Element {
  return (
    <>
      {placesOf(state).map((places, seat) => (
        <Figures key={seat} state={state} places={places} seat={seat} />
      ))}
      {state.boards.map((board) => (
        <Fragment key={board.index}>
          <SideScores state={state} board={board} />
          {state.setup.lesson ? (
            <Lesson state={state} board={board} />
          ) : (
            state.timeMs < HINTS_UNTIL_MS && <Hints state={state} board={board} />
          )}
        </Fragment>
      ))}
      {state.tokens.map((token) => (
        <Wanted key={token.id} state={state} token={token} />
      ))}
    </>
  );
}
