// The words that teach a visitor who has never played. There is one line at a time, until its move has been tried.
import type { JSX } from 'preact';
import { FULL } from '../../../../shared/games/arena/players.ts';
import type { Avatar, GuestWorld } from '../../../../shared/games/arena/world-state.ts';
import { say as sayOfArena } from '../text.ts';
import css from './phone.module.css';
import { say } from './text.ts';
import type { Thumbs } from './thumbs.ts';

/** Advice on items is for those who have been tagged fewer times than this. The others know it. */
const NEWCOMER_DEATHS = 3;

const MOVES = ['look', 'walk', 'fire'] as const;

function adviceFor({ health, ammo, deaths, isCarried }: Avatar): string | undefined {
  if (deaths < NEWCOMER_DEATHS && health <= FULL.health / 4) return say().hurt;
  if (deaths < NEWCOMER_DEATHS && ammo === 0) return say().empty;
  return isCarried ? say().carried : undefined;
}

interface CoachingProps {
  world: GuestWorld;
  avatar: Avatar;
  thumbs: Thumbs;
  hasTilt: boolean;
  /** A line that goes before any advice. */
  notice: string | undefined;
}

export function Coaching({
  world,
  avatar,
  thumbs: { hasBegun, tried },
  hasTilt,
  notice,
}: CoachingProps): JSX.Element | null {
  if (avatar.status === 'out')
    return (
      <p class={css.banner}>
        <strong>{sayOfArena().out}</strong>
        {say().back}
      </p>
    );
  const move = MOVES.find((one) => !tried.has(one) && !(one === 'walk' && avatar.isCarried));
  const teaching = move && { look: hasTilt ? say().turn : say().drag, walk: say().walk, fire: say().tap }[move];
  const line = notice ?? (hasBegun ? (teaching ?? adviceFor(avatar)) : undefined);
  if (line) return <p class={css.advice}>{line}</p>;
  return hasBegun ? null : (
    <p class={css.banner}>
      {world.setup.mode === 'arena-teams' ? say().teamGoal : say().goal}
      <strong>{say().begin}</strong>
    </p>
  );
}
