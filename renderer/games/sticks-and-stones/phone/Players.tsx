import type { JSX } from 'preact';
import { FULL_HEALTH, isAlive } from '../../../../shared/games/sticks-and-stones/avatars.ts';
import { ROUNDS_TO_WIN } from '../../../../shared/games/sticks-and-stones/match.ts';
import type { Sticks } from '../../../../shared/games/sticks-and-stones/state.ts';
import { classes, Icon, playerName, Rounds, seatColour } from '../../../game-kit/index.ts';
import css from './players.module.css';

/** The clock stands out in a turn's last seconds. */
const HURRY_S = 5;

/** Everybody's health and rounds, with the clock at whoever has the turn. */
export function Players({ state: { avatars, turn, phase, setup }, own }: { state: Sticks; own: number }): JSX.Element {
  const seconds = Math.max(0, Math.ceil(turn.ms / 1000));
  return (
    <ul class={css.players}>
      {avatars.map((avatar, seat) => {
        const hasTurn = phase === 'turn' && seat === turn.seat;
        return (
          <li
            key={seat}
            class={classes(hasTurn && css.hasTurn, !isAlive(avatar) && css.out)}
            style={{ '--accent': seatColour(seat), '--health': avatar.health / FULL_HEALTH }}
            aria-label={playerName(seat)}
            aria-current={hasTurn}
          >
            <b class={classes(seat === own && css.own)}>
              {setup.seats[seat] === 'person' ? seat + 1 : <Icon name="bot" />}
            </b>
            <span data-figure={`health-${seat}`}>{avatar.health}</span>
            <Rounds won={avatar.roundsWon} of={ROUNDS_TO_WIN} />
          </li>
        );
      })}
      <li
        class={classes(css.clock, phase === 'turn' && seconds <= HURRY_S && css.hurry)}
        style={{ '--accent': seatColour(turn.seat) }}
      >
        {phase === 'turn' ? seconds : '–'}
      </li>
    </ul>
  );
}
