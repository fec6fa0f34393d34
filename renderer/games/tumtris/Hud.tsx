import { Fragment, type JSX } from 'preact';
import { toTable } from '../../../shared/games/tumtris/layout.ts';
import type { LaidToken, Tumtris } from '../../../shared/games/tumtris/state.ts';
import { add } from '../../../shared/geometry.ts';
import { seatColour } from '../../palette.ts';
import { WoodenToken } from '../../ui/bricks.tsx';
import { CentreButton } from '../../ui/Facing.tsx';
import { Placed } from '../../ui/Placed.tsx';
import { figure, words } from '../../words.ts';
import { placesOf } from './places.ts';
import './hud.css';

const say = words(
  { score: 'Score', well: 'Rows', square: 'Squares', next: 'Next', wanted: 'Needs this token' },
  { score: 'Punkte', well: 'Reihen', square: 'Quadrate', next: 'Gleich', wanted: 'Braucht diesen Stein' },
);

function Wanted({ state, token: { mismatch } }: { state: Tumtris; token: LaidToken }): JSX.Element | null {
  const board = mismatch?.told ? state.boards[mismatch.board] : undefined;
  const piece = board?.pieces.find(({ id }) => id === mismatch?.piece);
  if (!board || !piece) return null;
  const at = toTable(board, add(piece.at, [0, piece.at[1] < 4 ? 2.8 : -2.8]));
  return (
    <Placed at={at} angle={board.angle} zoom={board.pitchMm / 50}>
      <p class="wanted">
        <WoodenToken shape={piece.shape} />
        {say().wanted}
      </p>
    </Placed>
  );
}

export function Hud({ state }: { state: Tumtris }): JSX.Element {
  const zoom = state.setup.table.pitchMm / 50;
  return (
    <>
      {placesOf(state).map(({ board, score, next }, seat) => (
        <Fragment key={seat}>
          <Placed {...score} zoom={zoom} accent={seatColour(seat)}>
            <dl class={`figures ${board.kind}`}>
              <div>
                <dt>{say().score}</dt>
                <dd data-figure="score">{figure(board.score)}</dd>
              </div>
              <div>
                <dt>{say()[board.kind]}</dt>
                <dd data-figure="clears">{board.clears}</dd>
              </div>
            </dl>
          </Placed>
          <Placed {...next} zoom={zoom} accent={seatColour(seat)} class="caption">
            {say().next}
          </Placed>
        </Fragment>
      ))}
      <CentreButton />
      {state.tokens.map((token) => (
        <Wanted key={token.id} state={state} token={token} />
      ))}
    </>
  );
}
