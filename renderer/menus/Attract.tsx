import type { JSX } from 'preact';
import type { GameState } from '../../shared/game-kit/game.ts';
import { sheetAngle } from '../../shared/game-kit/sheet.ts';
import { keptOnTable } from '../../shared/table.ts';
import { tellHost } from '../connection/link.ts';
import { guests } from '../connection/store.ts';
import { controls } from '../game-kit/controls.ts';
import { pausePlaceOf } from '../game-kit/screen.ts';
import { screenOf } from '../games/list.ts';
import { QrCode } from '../invitations/QrCode.tsx';
import { fit } from '../stage/fit.ts';
import { words } from '../theme/words.ts';
import { BothSides } from '../ui/BothSides.tsx';
import { Logo, WoodenToken } from '../ui/bricks.tsx';
import { Button, Icon } from '../ui/controls.tsx';
import { tableMiddle } from '../ui/Facing.tsx';
import { Placed } from '../ui/Placed.tsx';
import cards from './cards.module.css';
import css from './menus.module.css';

const say = words(
  {
    invite: 'Put down a token or touch the table',
    touch: 'Touch the table to play',
    click: 'Click anywhere to play',
    skip: 'Skip',
  },
  {
    invite: 'Leg einen Stein hin oder tipp auf den Tisch',
    touch: 'Tipp auf den Tisch und spiel mit',
    click: 'Klick irgendwohin und spiel mit',
    skip: 'Überspringen',
  },
);

function Invitation(): JSX.Element {
  const { tokens, mouse } = controls();
  const way = mouse ? 'click' : tokens ? 'invite' : 'touch';
  const [invitation] = guests.value.invitations;
  return (
    <div class={css.invitation} data-way={way}>
      <Logo />
      {way === 'invite' ? <WoodenToken shape="T" /> : <Icon name="target" />}
      <span>{say()[way]}</span>
      {invitation && (
        <div class={css.scan}>
          <Icon name="phone" />
          <QrCode invitation={invitation} />
        </div>
      )}
    </div>
  );
}

/** Invites passers-by while the bots play. */
export const Attract = (): JSX.Element => <BothSides fromMiddle={62} Content={Invitation} />;

/** As in the style sheet. */
const SKIP_WIDTH = 88;

export function SkipLesson({ state }: { state: GameState }): JSX.Element {
  const { mode, table } = state.setup;
  const screen = screenOf(mode);
  const { zoom } = fit.value;
  const at = keptOnTable(table, screen ? pausePlaceOf(screen, state) : tableMiddle(), (zoom * SKIP_WIDTH) / 2);
  return (
    <Placed at={at} angle={sheetAngle(table)} zoom={zoom}>
      <Button
        class={cards.skip}
        icon="skip"
        first
        onPress={() => tellHost({ type: 'start', mode, side: table.side ?? 0 })}
      >
        <small>{say().skip}</small>
      </Button>
    </Placed>
  );
}
