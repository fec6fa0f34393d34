import type { JSX } from 'preact';
import { clamp, controlsOf, type Lesson } from '../../../shared/game-kit/index.ts';
import { moverOf } from '../../../shared/games/optical-chess/board.ts';
import { askedMove, askedTap, canConfirm, chessPads, isSameMove } from '../../../shared/games/optical-chess/chess.ts';
import {
  CELL,
  type ChessPad,
  facingOf,
  panelPart,
  seenBy,
  woodFits,
} from '../../../shared/games/optical-chess/layout.ts';
import type { Chess } from '../../../shared/games/optical-chess/state.ts';
import { isPerson } from '../../../shared/games/optical-chess/wood.ts';
import {
  Coach,
  classes,
  Hand,
  hud,
  Icon,
  type IconRef,
  type PadFace,
  Pads,
  Placed,
  seatColour,
} from '../../game-kit/index.ts';
import { type Advice, adviceFor } from './advice.ts';
import { Enlarged } from './Enlarged.tsx';
import { ICONS } from './icons.ts';
import { pressVerb, say } from './text.ts';

/** The advice grows with its panel, from a zoom of 1 at this width and height. */
const ADVICE = { width: 170, height: 90, maxZoom: 1.45 };
const COACH_ZOOM = 1.2;
const WIDE_PAD = 230;

function faceOf(state: Chess, seat: number, name: ChessPad): PadFace | null {
  if (!isPerson(state, seat) || state.ending) return null;
  const [width] = panelPart(state.setup, seat, name).size;
  const face = (text: string, icon: IconRef, look: PadFace['look']): PadFace => ({
    accent: seatColour(seat),
    look,
    // A narrow pad has room for an icon only above its label, and only the confirm pad is tall enough for that.
    ...(width >= WIDE_PAD
      ? {
          label: (
            <Enlarged by={1.5}>
              <Icon name={icon} /> {text}
            </Enlarged>
          ),
        }
      : { label: text, ...(name === 'confirm' && { icon }) }),
  });
  if (name === 'claim') return face(say().claim, 'trophy', 'plain');
  if (name === 'confirm')
    return face(say().confirm, 'check', moverOf(state.position) === seat && canConfirm(state) ? 'lit' : 'idle');
  if (state.undoFor === 1 - seat) return face(say().agree, ICONS.undo, 'lit');
  return face(say().undo, ICONS.undo, state.undoFor === seat || state.history.length <= seat ? 'idle' : 'plain');
}

function SeatAdvice({ state, seat, advice }: { state: Chess; seat: number; advice: Advice }): JSX.Element {
  const { setup, position } = state;
  const { at, angle, size } = panelPart(setup, seat, 'advice');
  const zoom = clamp(Math.min(size[0] / ADVICE.width, size[1] / ADVICE.height), 1, ADVICE.maxZoom);
  const { tokens, fingers } = controlsOf(setup.table);
  const style = { maxWidth: `${size[0] / zoom}px` };
  return (
    <Placed at={at} angle={angle} zoom={zoom} accent={seatColour(seat)}>
      <p key={advice} class={classes(hud.advice, hud.narrow)} style={style}>
        {moverOf(position) === seat && <b>{say().yourMove}</b>}
        {say().advice(pressVerb())[advice]}
      </p>
      {advice === 'king' && tokens && fingers && !woodFits(setup) && (
        <p class={classes(hud.advice, hud.soft)} style={{ ...style, fontSize: '14px' }}>
          {say().woodTooLarge}
        </p>
      )}
    </Placed>
  );
}

function ChessCoach({ state, lesson }: { state: Chess; lesson: Lesson<'elsewhere'> }): JSX.Element {
  const { setup, trial } = state;
  const [at, move, texts] = [askedTap(state), askedMove(state), say().lesson(pressVerb())];
  const isReady = !move || isSameMove(trial, move);
  const text = isReady ? texts.confirm[lesson.step] : trial ? texts.turn : texts.steps[lesson.step];
  return (
    <Coach
      lesson={lesson}
      at={seenBy(setup, 0, [0, -3.9 * CELL])}
      angle={facingOf(setup, 0)}
      zoom={COACH_ZOOM}
      accent={seatColour(0)}
      text={text ?? ''}
      misses={{ elsewhere: texts.elsewhere }}
      move={at ? { kind: 'tap', at } : null}
    />
  );
}

export function ChessHud({ state }: { state: Chess }): JSX.Element {
  const { setup, position, lesson } = state;
  const mover = moverOf(position);
  // The lesson has no step for the king, so a hand shows how to place it.
  const showsHand = position.ply < 2 && isPerson(state, mover);
  const first = canConfirm(state) ? panelPart(setup, mover, 'confirm').at : seenBy(setup, mover, [CELL, 2 * CELL]);
  return (
    <>
      {[0, 1].map((seat) => {
        const advice = adviceFor(state, seat);
        return advice && <SeatAdvice key={seat} state={state} seat={seat} advice={advice} />;
      })}
      <Pads state={state} pads={chessPads(state)} face={({ name, seat = 0 }) => faceOf(state, seat, name)} />
      {lesson && <ChessCoach state={state} lesson={lesson} />}
      {showsHand && (
        <Hand move={{ kind: 'tap', at: first }} angle={facingOf(setup, mover)} accent={seatColour(mover)} />
      )}
    </>
  );
}
