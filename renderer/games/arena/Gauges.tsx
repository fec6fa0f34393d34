import type { JSX } from 'preact';
import { MATCH_MS, scoresOf } from '../../../shared/games/arena/match.ts';
import { isIn } from '../../../shared/games/arena/players.ts';
import { type Arena, teamOf } from '../../../shared/games/arena/state.ts';
import { Icon, playerName } from '../../game-kit/index.ts';
import { colourOf, ITEM_LOOKS } from './colours.ts';
import css from './gauges.module.css';
import { say } from './text.ts';

const FEED_MS = 4000;

function clockOf({ timeMs }: Arena): string {
  const seconds = Math.max(0, Math.ceil((MATCH_MS - timeMs) / 1000));
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** Lies over a player's window: the clock, the scoreboard, the feed and what the player has. */
export function Gauges({ state, seat }: { state: Arena; seat: number }): JSX.Element | null {
  const player = state.players[seat];
  if (!player) return null;
  return (
    <div class={css.gauges} data-seat={seat}>
      <header>
        <time>{clockOf(state)}</time>
        {scoresOf(state).map(
          (score, other) =>
            teamOf(state, other) === other && (
              <b key={other} style={{ background: colourOf(state, other) }}>
                {score}
              </b>
            ),
        )}
      </header>
      {state.feed.map(
        (line) =>
          state.timeMs - line.timeMs < FEED_MS && (
            <small key={`${line.timeMs} ${line.seat}`} style={{ color: colourOf(state, line.by) }}>
              {say().tagged(playerName(line.by), playerName(line.seat))}
            </small>
          ),
      )}
      {!isIn(state, player) && <strong>{say().out}</strong>}
      <footer>
        {(['health', 'armour', 'ammo'] as const).map((name) => (
          <span key={name} style={{ color: ITEM_LOOKS[name].colour }}>
            <Icon name={ITEM_LOOKS[name === 'ammo' && player.isRapid ? 'weapon' : name].icon} />
            {player[name]}
          </span>
        ))}
      </footer>
    </div>
  );
}
