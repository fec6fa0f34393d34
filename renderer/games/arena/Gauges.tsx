import type { JSX } from 'preact';
import type { Vec } from '../../../shared/game-kit/index.ts';
import { MATCH_MS, scoresOf } from '../../../shared/games/arena/match.ts';
import { isIn } from '../../../shared/games/arena/players.ts';
import { type Arena, teamOf } from '../../../shared/games/arena/state.ts';
import { Icon, playerName } from '../../game-kit/index.ts';
import { colourOf, ITEM_LOOKS } from './colours.ts';
import css from './gauges.module.css';
import { say } from './text.ts';

const FEED_MS = 4000;

export function clockOf({ timeMs, lesson }: Arena): string {
  const seconds = Math.max(0, Math.ceil((MATCH_MS - (lesson ? 0 : timeMs)) / 1000));
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** Each player's score, or each team's, in its colour. */
export function Scores({ state }: { state: Arena }): JSX.Element {
  return (
    <>
      {scoresOf(state).map(
        (score, other) =>
          teamOf(state, other) === other && (
            <b key={other} style={{ background: colourOf(state, other) }}>
              {score}
            </b>
          ),
      )}
    </>
  );
}

/** Lies over a player's window: the clock, the scoreboard, the feed and what the player has. Without a size it fills what it lies in. */
export function Gauges({ state, seat, size }: { state: Arena; seat: number; size?: Vec }): JSX.Element | null {
  const player = state.players[seat];
  if (!player) return null;
  // A window on the table has room for one line, either of the feed or for being out.
  const feed = !size ? state.feed : isIn(state, player) ? state.feed.slice(-1) : [];
  return (
    <div class={css.gauges} data-seat={seat} style={size && { width: `${size[0]}px`, height: `${size[1]}px` }}>
      <header>
        <i style={{ color: colourOf(state, seat) }}>{seat + 1}</i>
        <time>{clockOf(state)}</time>
        <Scores state={state} />
      </header>
      {feed.map(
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
