import type { JSX } from 'preact';
import type { Vec } from '../../../shared/game-kit/index.ts';
import type { WorldState } from '../../../shared/games/arena/world-state.ts';
import { Icon, playerName, seatColour } from '../../game-kit/index.ts';
import { ITEM_LOOKS } from './colours.ts';
import css from './gauges.module.css';
import { say } from './text.ts';

const FEED_MS = 4000;

export const clockOf = ({ secondsLeft }: WorldState): string =>
  `${Math.floor(secondsLeft / 60)}:${`${secondsLeft % 60}`.padStart(2, '0')}`;

/** Each player's score, or each team's, in its colour. */
export function Scores({ world }: { world: WorldState }): JSX.Element {
  return (
    <>
      {world.avatars.map(
        ({ score, team }, other) =>
          team === other && (
            <b key={other} style={{ background: seatColour(team) }}>
              {score}
            </b>
          ),
      )}
    </>
  );
}

/** Lies over a player's window: the clock, the scoreboard, the feed and what the player has. Without a size it fills what it lies in. */
export function Gauges({ world, seat, size }: { world: WorldState; seat: number; size?: Vec }): JSX.Element | null {
  const player = world.avatars[seat];
  if (!player) return null;
  // A window on the table has room for one line, either of the feed or for being out.
  const feed = !size ? world.feed : player.status !== 'out' ? world.feed.slice(-1) : [];
  return (
    <div class={css.gauges} data-seat={seat} style={size && { width: `${size[0]}px`, height: `${size[1]}px` }}>
      <header>
        <i style={{ color: seatColour(player.team) }}>{seat + 1}</i>
        <time>{clockOf(world)}</time>
        <Scores world={world} />
      </header>
      {feed.map(
        (line) =>
          world.timeMs - line.timeMs < FEED_MS && (
            <small key={`${line.timeMs} ${line.seat}`} style={{ color: seatColour(world.avatars[line.by]?.team ?? 0) }}>
              {say().tagged(playerName(line.by), playerName(line.seat))}
            </small>
          ),
      )}
      {player.status === 'out' && <strong>{say().out}</strong>}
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
