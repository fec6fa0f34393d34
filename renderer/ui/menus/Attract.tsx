import type { JSX } from 'preact';
import type { GameState } from '../../../shared/games/game.ts';
import { tableAngle } from '../../../shared/table.ts';
import { play } from '../../flow.ts';
import { screenOf } from '../../games/list.ts';
import { fit } from '../../stage/fit.ts';
import { host } from '../../store.ts';
import { words } from '../../words.ts';
import { BothSides } from '../BothSides.tsx';
import { Logo, WoodenToken } from '../bricks.tsx';
import { Button } from '../controls.tsx';
import { tableMiddle } from '../Facing.tsx';
import { Placed } from '../Placed.tsx';
import css from './menus.module.css';

const say = words(
  { invite: 'Put down a token or touch the table', skip: 'Skip' },
  { invite: 'Leg einen Stein hin oder tipp auf den Tisch', skip: 'Los' },
);

const Invitation = (): JSX.Element => (
  <div class={css.invitation}>
    <Logo />
    <WoodenToken shape="T" />
    <span>{say().invite}</span>
  </div>
);

/** Invites passers-by while the bots play. */
export const Attract = (): JSX.Element => <BothSides fromMiddle={62} Content={Invitation} />;

export function SkipLesson({ state }: { state: GameState }): JSX.Element {
  const { mode } = state.setup;
  return (
    <Placed
      at={screenOf(mode)?.skipAt?.(state) ?? tableMiddle()}
      angle={tableAngle(host().table)}
      zoom={fit.value.zoom}
    >
      <Button class={css.skip} first onPress={() => play(mode)}>
        {say().skip}
      </Button>
    </Placed>
  );
}
