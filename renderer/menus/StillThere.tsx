import type { JSX } from 'preact';
import { tellHost } from '../connection/link.ts';
import { modeSetAside } from '../connection/store.ts';
import { askForMs, goOn } from '../flow/idle.ts';
import { page } from '../flow/page.ts';
import { modesOf } from '../game-kit/card.ts';
import { cardOf } from '../games/list.ts';
import { words } from '../theme/words.ts';
import { BothSides } from '../ui/BothSides.tsx';
import { Button } from '../ui/controls.tsx';
import css from './menus.module.css';

const say = words(
  {
    ask: 'Still there?',
    goOn: 'Go on',
    fresh: 'New game',
    takeUp: (title: string) => `Go on with your game: ${title}`,
  },
  {
    ask: 'Noch da?',
    goOn: 'Weiter',
    fresh: 'Neues Spiel',
    takeUp: (title: string) => `Dein Spiel fortsetzen: ${title}`,
  },
);

/** Whoever chooses a new game here counts as a new visitor, so the last visit is set aside with its game. */
function startAfresh(): void {
  tellHost({ type: 'set-aside' });
  page.value = 'home';
}

const Question = (): JSX.Element => (
  <div class={css.question} role="alertdialog" aria-label={say().ask} style={{ '--wait': `${askForMs()}ms` }}>
    <h2>{say().ask}</h2>
    <Button onPress={startAfresh}>{say().fresh}</Button>
    <Button look="primary" icon="play" onPress={goOn}>
      {say().goOn}
    </Button>
  </div>
);

export const StillThere = (): JSX.Element => <BothSides fromMiddle={60} Content={Question} />;

/** Offers the game that was set aside when nobody answered. */
export function TakeUpButton(): JSX.Element | null {
  const mode = modeSetAside.value;
  return mode ? (
    <Button look="gold" icon="play" onPress={() => tellHost({ type: 'take-up' })}>
      {say().takeUp(modesOf(cardOf(mode))[mode]?.title ?? mode)}
    </Button>
  ) : null;
}
