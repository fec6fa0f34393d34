import type { JSX } from 'preact';
import { fitsTable } from '../../shared/game-kit/entry.ts';
import { gameOf } from '../../shared/games/list.ts';
import { host } from '../connection/store.ts';
import { play } from '../flow/flow.ts';
import { chosenMode, modesOnOffer, page } from '../flow/page.ts';
import { modesOf } from '../game-kit/card.ts';
import { cardOf } from '../games/list.ts';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import css from './menus.module.css';

const say = words(
  { modes: 'Modes', tooSmall: 'Needs a larger table', optionsOf: (title: string) => `Options: ${title}` },
  { modes: 'Spielarten', tooSmall: 'Braucht einen größeren Tisch', optionsOf: (title: string) => `Optionen: ${title}` },
);

/** A card for each mode of the chosen game, unless staff have hidden it. */
export function ModeCards({ compact }: { compact?: boolean }): JSX.Element {
  const fits = fitsTable(gameOf(chosenMode.value), host().table);
  function open(mode: string): void {
    chosenMode.value = mode;
    page.value = 'lobby';
  }
  return (
    <fieldset class={classes(panels.row, css.group)} aria-label={say().modes}>
      {Object.entries(modesOf(cardOf(chosenMode.value)))
        .filter(([mode]) => modesOnOffer().includes(mode))
        .map(([mode, { title, pitch, Art }]) => (
          <div key={mode} class={css.mode}>
            <Button
              class={classes(css.card, compact && css.compact)}
              label={title}
              disabled={!fits}
              onPress={() => play(mode)}
            >
              <Art />
              <b>{title}</b>
              {!compact && <small>{fits ? pitch : say().tooSmall}</small>}
            </Button>
            <Button icon="sliders" label={say().optionsOf(title)} disabled={!fits} onPress={() => open(mode)} />
          </div>
        ))}
    </fieldset>
  );
}
