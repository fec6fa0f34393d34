import type { JSX } from 'preact';
import { prefer } from '../connection/link.ts';
import { modeSetAside } from '../connection/store.ts';
import { chosenMode, modesOnOffer, page, scoredModes } from '../flow/page.ts';
import { modesOf } from '../game-kit/card.ts';
import { CARDS, cardOf } from '../games/list.ts';
import { words } from '../theme/words.ts';
import { Logo } from '../ui/bricks.tsx';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { QuitButton, ReachButton, SettingsButton } from './buttons.tsx';
import css from './cards.module.css';
import { ModeCards } from './ModeCards.tsx';
import { TakeUpButton } from './StillThere.tsx';

const say = words<{ games: string; scores: string; other: 'en' | 'de'; otherName: string }>(
  { games: 'Games', scores: 'High scores', other: 'de', otherName: 'Deutsch' },
  { games: 'Spiele', scores: 'Bestenliste', other: 'en', otherName: 'English' },
);

function GameTabs(): JSX.Element | null {
  const offered = CARDS.filter((card) => modesOnOffer().some((mode) => cardOf(mode) === card));
  if (offered.length < 2) return null;
  return (
    <fieldset class={classes(panels.row, css.group)} aria-label={say().games}>
      {offered.map((card) => {
        const { title, Art } = card.poster();
        const choose = (): void => {
          chosenMode.value = Object.keys(modesOf(card))[0] ?? chosenMode.value;
        };
        return (
          <Button key={card.id} class={css.tab} selected={card === cardOf(chosenMode.value)} onPress={choose}>
            <Art />
            {title}
          </Button>
        );
      })}
    </fieldset>
  );
}

export function Home(): JSX.Element {
  return (
    <nav class={classes(panels.panel, css.home)}>
      <div class={css.top}>{modeSetAside.value ? <TakeUpButton /> : <Logo />}</div>
      <GameTabs />
      <ModeCards />
      <div class={classes(panels.row, panels.small)}>
        <ReachButton />
        {scoredModes().length > 0 && (
          <Button
            icon="trophy"
            onPress={() => {
              page.value = 'scores';
            }}
          >
            {say().scores}
          </Button>
        )}
        <SettingsButton />
        <Button onPress={() => prefer({ language: say().other })}>{say().otherName}</Button>
        <QuitButton />
      </div>
    </nav>
  );
}
