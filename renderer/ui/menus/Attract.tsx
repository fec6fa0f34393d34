import type { JSX } from 'preact';
import type { GameState } from '../../../shared/games/game.ts';
import { add, rotate } from '../../../shared/geometry.ts';
import { tableAngle } from '../../../shared/table.ts';
import { play } from '../../flow.ts';
import { screenOf } from '../../games/list.ts';
import { fit } from '../../stage/fit.ts';
import { host } from '../../store.ts';
import { words } from '../../words.ts';
import { Logo, WoodenToken } from '../bricks.tsx';
import { classes } from '../classes.ts';
import { Button } from '../controls.tsx';
import { tableMiddle } from '../Facing.tsx';
import { Placed } from '../Placed.tsx';
import stage from '../stage.module.css';
import css from './menus.module.css';

const say = words(
  { invite: 'Put down a token or touch the table', skip: 'Skip' },
  { invite: 'Leg einen Stein hin oder tipp auf den Tisch', skip: 'Los' },
);

const FROM_THE_MIDDLE = 62;

/** Invites passers-by on both long sides while the bots play. */
export function Attract(): JSX.Element {
  const { zoom } = fit.value;
  return (
    <div class={classes(stage.veil, stage.clear)}>
      {[0, Math.PI]
        .map((turn) => tableAngle(host().table) + turn)
        .map((angle) => (
          <Placed
            key={angle}
            at={add(tableMiddle(), rotate([0, FROM_THE_MIDDLE * zoom], angle))}
            angle={angle}
            zoom={zoom}
          >
            <div class={css.invitation}>
              <Logo />
              <WoodenToken shape="T" />
              <span>{say().invite}</span>
            </div>
          </Placed>
        ))}
    </div>
  );
}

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
