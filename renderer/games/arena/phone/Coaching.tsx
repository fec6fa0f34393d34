// The words that teach a visitor who has never played: each lies where its move is made, until the move has been tried.
import type { JSX } from 'preact';
import { FULL } from '../../../../shared/games/arena/players.ts';
import type { Avatar, GuestWorld } from '../../../../shared/games/arena/world-state.ts';
import { classes } from '../../../game-kit/index.ts';
import { say as sayOfArena } from '../text.ts';
import css from './phone.module.css';
import { say } from './text.ts';
import type { Thumbs } from './thumbs.ts';

/** Advice on items is for those who have been tagged fewer times than this. The others know it. */
const NEWCOMER_DEATHS = 3;

function adviceFor({ health, ammo, deaths }: Avatar): string | undefined {
  if (deaths >= NEWCOMER_DEATHS) return undefined;
  if (health <= FULL.health / 4) return say().hurt;
  return ammo === 0 ? say().empty : undefined;
}

interface CoachingProps {
  world: GuestWorld;
  avatar: Avatar;
  thumbs: Thumbs;
  hasTilt: boolean;
  /** A line that goes before any advice. */
  notice: string | undefined;
}

export function Coaching({ world, avatar, thumbs: { hasBegun, tried }, hasTilt, notice }: CoachingProps): JSX.Element {
  if (avatar.status === 'out')
    return (
      <p class={css.banner}>
        <strong>{sayOfArena().out}</strong>
        {say().back}
      </p>
    );
  const line = notice ?? adviceFor(avatar);
  return (
    <>
      {!hasBegun && (
        <p class={css.banner}>
          {world.setup.mode === 'arena-teams' ? say().teamGoal : say().goal}
          <strong>{say().begin}</strong>
        </p>
      )}
      {(avatar.isCarried || !tried.has('walk')) && (
        <p class={classes(css.hint, css.left)}>{avatar.isCarried ? say().carried : say().walk}</p>
      )}
      {!(tried.has('look') && tried.has('fire')) && (
        <p class={classes(css.hint, css.right)}>
          {!tried.has('look') && <span>{hasTilt ? say().turn : say().drag}</span>}
          {!tried.has('fire') && <span>{say().tap}</span>}
        </p>
      )}
      {line && <p class={css.advice}>{line}</p>}
    </>
  );
}
