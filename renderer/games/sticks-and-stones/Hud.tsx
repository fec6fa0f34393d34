import type { JSX } from 'preact';
import { controlsOf } from '../../../shared/game-kit/index.ts';
import { canDrawStone, isRemote } from '../../../shared/games/sticks-and-stones/actions.ts';
import { heldStones } from '../../../shared/games/sticks-and-stones/gestures.ts';
import { type BuildPad, padsOf, seatingOf, type TurnPad } from '../../../shared/games/sticks-and-stones/layout.ts';
import { ROUNDS_TO_WIN, TURN, tableSeatsOf } from '../../../shared/games/sticks-and-stones/match.ts';
import type { Sticks } from '../../../shared/games/sticks-and-stones/state.ts';
import { stepOf } from '../../../shared/games/sticks-and-stones/steps.ts';
import {
  Coach,
  Figure,
  Hand,
  hud,
  type PadFace,
  Pads,
  Placed,
  playerName,
  Rounds,
  Sheet,
  seatColour,
} from '../../game-kit/index.ts';
import { PAD_ICONS } from './icons.ts';
import { lessonMove, nudge } from './moves.ts';
import { say } from './text.ts';

/** The lesson's banner and hand are larger than the sheet's own text, as they are the first thing to be seen. */
const COACH_ZOOM = 1.3;
const ADVICE_ZOOM = 1.15;

/** The words for drawing a stone, pulling it, walking and building a ramp, with this table's controls. */
function movesFor(state: Sticks): Record<'stone' | 'throw' | 'walk' | 'ramp', string> {
  const { moves, remote, mouse } = say();
  return { ...moves, ...(controlsOf(state.setup.table).mouse && mouse), ...(isRemote(state) && remote) };
}

function adviceFor(state: Sticks): string {
  const { phase, turn, setup } = state;
  const { advice } = say();
  const moves = movesFor(state);
  const { mouse, tokens } = controlsOf(setup.table);
  const [sweep] = state.sweeps;
  if (phase === 'building' && sweep) return advice.scanning(playerName(sweep.seat), Math.round(100 * sweep.coverage));
  if (phase === 'building' && state.lift > 0) return advice.lifted;
  if (phase === 'building') return mouse ? advice.buildByMouse : tokens ? advice.buildWithThings : advice.build;
  if (phase !== 'turn' || setup.seats[turn.seat] !== 'person') return '';
  if (setup.guests?.[turn.seat]) return advice.onPhone;
  if (turn.isRamping) return moves.ramp;
  if (heldStones(state).length > 0) return moves.throw;
  if (!canDrawStone(state)) return '';
  return turn.stones === TURN.stones ? `${moves.stone} ${moves.walk}` : advice.more;
}

function lessonText(state: Sticks): string {
  const step = stepOf(state) ?? 'land';
  const { lesson } = say();
  if (step === 'land') return lesson.land;
  if (step === 'walk') return controlsOf(state.setup.table).mouse ? lesson.clickFlag : lesson.tapFlag;
  return step === 'ramp' && !state.turn.isRamping ? lesson.rampPad : movesFor(state)[step];
}

function faceOf(state: Sticks, name: BuildPad | TurnPad): PadFace {
  const { avatars, turn, phase, tool, lift } = state;
  const face = { label: say().pads[name], icon: PAD_ICONS[name] };
  if (name === 'lift') return { ...face, look: lift > 0 ? 'lit' : 'tinted' };
  if (name === 'undo') return { ...face, look: 'tinted' };
  if (phase === 'building') return { ...face, look: name === tool || name === 'fight' ? 'lit' : 'plain' };
  const look = (isOpen: boolean, isLit = false): PadFace['look'] =>
    phase !== 'turn' || !tableSeatsOf(state).includes(turn.seat) || !isOpen ? 'idle' : isLit ? 'lit' : 'plain';
  const accent = seatColour(turn.seat);
  const ramps = avatars[turn.seat]?.ramps ?? 0;
  if (name === 'jump') return { ...face, look: look(turn.stride > 0) };
  if (name === 'done') return { ...face, accent, look: look(true, turn.stones < TURN.stones) };
  return { ...face, accent, label: `${face.label} × ${ramps}`, look: look(ramps > 0, turn.isRamping) };
}

function Fight({ state: { avatars, turn, outcome } }: { state: Sticks }): JSX.Element {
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
      {!outcome && (
        <Placed at={[536, 696]} accent={accent}>
          <p class={hud.clock}>{Math.max(0, Math.ceil(turn.ms / 1000))}</p>
        </Placed>
      )}
    </>
  );
}

function Advice({ state }: { state: Sticks }): JSX.Element {
  const advice = adviceFor(state);
  const accent = seatColour(state.turn.seat);
  const move = nudge(state);
  return (
    <>
      <Placed at={[500, 48]} accent={accent} zoom={ADVICE_ZOOM}>
        <p key={state.sweeps.length > 0 || advice} class={hud.advice}>
          {advice && state.phase !== 'building' && <b>{playerName(state.turn.seat)}</b>}
          {advice}
        </p>
      </Placed>
      {move && <Hand move={move} accent={accent} />}
    </>
  );
}

export function Hud({ state }: { state: Sticks }): JSX.Element {
  const { lesson, phase, setup, turn, outcome } = state;
  return (
    <Sheet table={seatingOf(setup)}>
      {phase !== 'building' && !lesson && <Fight state={state} />}
      {!outcome && <Pads state={state} pads={padsOf(state)} face={({ name }) => faceOf(state, name)} />}
      {lesson ? (
        <Coach
          lesson={lesson}
          at={[500, 250]}
          zoom={COACH_ZOOM}
          accent={seatColour(turn.seat)}
          text={lessonText(state)}
          misses={{ ...say().misses, other: lessonText(state) }}
          move={lessonMove(state)}
        />
      ) : (
        <Advice state={state} />
      )}
    </Sheet>
  );
}
