// The words over the field: what to do now, what has just happened, and why there is no overlay.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { chestOf, isAlive } from '../../../../shared/games/sticks-and-stones/avatars.ts';
import { heldStones } from '../../../../shared/games/sticks-and-stones/gestures.ts';
import { isWet } from '../../../../shared/games/sticks-and-stones/water.ts';
import { classes, Icon, playerName, seatColour } from '../../../game-kit/index.ts';
import { ICONS } from '../icons.ts';
import { say as sayOnTable } from '../text.ts';
import css from './advice.module.css';
import { usePhone } from './context.ts';
import type { Phone, Toast } from './phone.ts';
import { LESSON, nextStep } from './Teacher.tsx';
import { say } from './text.ts';

const TOAST_MS: Record<Toast['kind'], number> = { big: 2200, refusal: 2200, news: 6000 };

function adviceFor(phone: Phone): string {
  const { viewfinder, prediction } = phone;
  const { state, seat } = prediction;
  const { advice, sweep, steps } = say();
  const other = state.sweeps.find((one) => one.seat !== seat);
  const self = state.avatars[seat];
  if (viewfinder.mode !== 'off' && viewfinder.status === 'loading') return advice.loading;
  if (viewfinder.status === 'handing-in') return advice.handingIn;
  if (viewfinder.mode === 'sweep') return sweep[viewfinder.sweep?.advice ?? 'few-markers'];
  if (state.phase === 'building') {
    if (other) return sayOnTable().advice.scanning(playerName(other.seat), Math.round(100 * other.coverage));
    return !state.board ? advice.build : viewfinder.mode === 'off' ? advice.look : advice.ready;
  }
  if (state.phase !== 'turn') return '';
  if (state.turn.seat === seat && heldStones(state).some(({ isBomb }) => isBomb)) return sayOnTable().hints.bomb;
  if (state.turn.seat === seat && self && isWet(state.water, chestOf(self))) return sayOnTable().hints.water;
  if (state.turn.seat === seat) return steps[nextStep(phone) ?? 'none'];
  if (state.setup.guests?.[state.turn.seat]?.isAway) return advice.away(playerName(state.turn.seat));
  return self && !isAlive(self) ? advice.out : advice.turnOf(playerName(state.turn.seat));
}

export function Advice(): JSX.Element | null {
  const phone = usePhone();
  const { prediction, learnt } = phone;
  const { phase, turn } = prediction.state;
  const advice = adviceFor(phone);
  const isOwnTurn = phase === 'turn' && turn.seat === prediction.seat;
  if (!advice) return null;
  return (
    <p
      role="status"
      class={classes(css.advice, isOwnTurn && css.yours)}
      style={phase === 'turn' ? { '--accent': seatColour(turn.seat) } : {}}
    >
      {isOwnTurn && <b>{say().yourTurn}</b>} {advice}
      {isOwnTurn && !learnt.has('walk') && (
        <span class={css.steps}>
          {LESSON.map((step) => (
            <i key={step} class={classes(learnt.has(step) && css.learnt)} />
          ))}
        </span>
      )}
    </p>
  );
}

/** Shows for a while. Give it the toast's id as its key. */
export function ToastLine({ toast: { text, colour, kind } }: { toast: Toast }): JSX.Element | null {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsOver(true), TOAST_MS[kind]);
    return () => clearTimeout(timer);
  }, [kind]);
  if (isOver) return null;
  return (
    <p role="alert" class={classes(css.toast, kind === 'big' && css.big)} style={{ '--accent': colour }}>
      {text}
    </p>
  );
}

export function Searching({ isLost }: { isLost: boolean }): JSX.Element {
  const { searching } = say();
  return (
    <p role="alert" class={css.searching}>
      <Icon name={ICONS.scan} />
      <b>{isLost ? searching.lost : searching.first}</b>
      {searching.advice}
    </p>
  );
}
