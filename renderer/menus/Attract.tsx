import type { JSX } from 'preact';
import type { GameState } from '../../shared/game-kit/game.ts';
import { tableAngle } from '../../shared/table.ts';
import { host } from '../connection/store.ts';
import { play } from '../flow/flow.ts';
import { pausePlaceOf } from '../game-kit/screen.ts';
import { screenOf } from '../games/list.ts';
import { fit } from '../stage/fit.ts';
import { words } from '../theme/words.ts';
import { BothSides } from '../ui/BothSides.tsx';
import { Logo, WoodenToken } from '../ui/bricks.tsx';
import { Button } from '../ui/controls.tsx';
import { tableMiddle } from '../ui/Facing.tsx';
import { Placed } from '../ui/Placed.tsx';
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
  const screen = screenOf(mode);
  return (
    <Placed
      at={screen ? pausePlaceOf(screen, state) : tableMiddle()}
      angle={tableAngle(host().table)}
      zoom={fit.value.zoom}
    >
      <Button class={css.skip} first onPress={() => play(mode)}>
        {say().skip}
      </Button>
    </Placed>
  );
}
