import type { JSX } from 'preact';
import type { Vec } from '../../../shared/game-kit/index.ts';
import type { Avatar, WorldState } from '../../../shared/games/arena/world-state.ts';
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

/** The latest tags, each for a moment. */
export function Feed({ world, lines }: { world: WorldState; lines: number }): JSX.Element {
  return (
    <>
      {world.feed.slice(Math.max(0, world.feed.length - lines)).map(
        (line) =>
          world.timeMs - line.timeMs < FEED_MS && (
            <small key={`${line.timeMs} ${line.seat}`} style={{ color: seatColour(world.avatars[line.by]?.team ?? 0) }}>
              {say().tagged(playerName(line.by), playerName(line.seat))}
            </small>
          ),
      )}
    </>
  );
}

export function Supplies({ avatar }: { avatar: Avatar }): JSX.Element {
  return (
    <footer>
      {(['health', 'armour', 'ammo'] as const).map((name) => (
        <span key={name} style={{ color: ITEM_LOOKS[name].colour }}>
          <Icon name={ITEM_LOOKS[name === 'ammo' && avatar.isRapid ? 'weapon' : name].icon} />
          {avatar[name]}
        </span>
      ))}
    </footer>
  );
}

/** Lies over a player's window: the clock, the scoreboard, the feed and what the player has. Without a size it fills what it lies in. */
export function Gauges({ world, seat, size }: { world: WorldState; seat: number; size?: Vec }): JSX.Element | null {
  const avatar = world.avatars[seat];
  if (!avatar) return null;
  const isOut = avatar.status === 'out';
  return (
    <div class={css.gauges} data-seat={seat} style={size && { width: `${size[0]}px`, height: `${size[1]}px` }}>
      <header>
        <i style={{ color: seatColour(avatar.team) }}>{seat + 1}</i>
        <time>{clockOf(world)}</time>
        <Scores world={world} />
      </header>
      {/* A window on the table has room for one line, either of the feed or for being out. */}
      <Feed world={world} lines={size ? Number(!isOut) : world.feed.length} />
      {isOut && <strong>{say().out}</strong>}
      <Supplies avatar={avatar} />
    </div>
  );
}
