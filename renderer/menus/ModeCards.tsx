import type { JSX } from 'preact';
import { fitsTable } from '../../shared/game-kit/entry.ts';
import { gameOf } from '../../shared/games/list.ts';
import { seatsOf } from '../../shared/match/visit.ts';
import { host, visit } from '../connection/store.ts';
import { askIfPlaying } from '../flow/asking.ts';
import { openOptions, play } from '../flow/flow.ts';
import { chosenMode, modesOnOffer } from '../flow/page.ts';
import { modesOf, type Poster } from '../game-kit/card.ts';
import { cardOf, seatLook } from '../games/list.ts';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button, Icon } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import css from './cards.module.css';

const say = words(
  { modes: 'Modes', tooSmall: 'Needs a larger table', optionsOf: (title: string) => `Options: ${title}` },
  { modes: 'Spielarten', tooSmall: 'Braucht einen größeren Tisch', optionsOf: (title: string) => `Optionen: ${title}` },
);

/** Shows without words who would play: a person or a robot for each seat. */
const Players = ({ mode }: { mode: string }): JSX.Element => (
  <span class={css.players}>
    {seatsOf(visit.value, mode).map((who, seat) => (
      <span key={seat} style={{ color: seatLook(mode, seat).colour }}>
        <Icon name={who === 'person' ? 'person' : 'bot'} />
      </span>
    ))}
  </span>
);

const offeredPosters = (): [string, Poster][] =>
  Object.entries(modesOf(cardOf(chosenMode.value))).filter(([mode]) => modesOnOffer().includes(mode));

/** A card for each mode of the chosen game, which starts it. The small button below it opens the mode's options. */
export function ModeCards(): JSX.Element {
  const fits = fitsTable(gameOf(chosenMode.value), host().table);
  return (
    <fieldset class={classes(panels.row, css.group)} aria-label={say().modes}>
      {offeredPosters().map(([mode, { title, pitch, Art }], index) => (
        <div key={mode} class={css.mode}>
          <Button class={css.card} label={title} disabled={!fits} first={index === 0} onPress={() => play(mode)}>
            <Art />
            <b>{title}</b>
            <small>{fits ? pitch : say().tooSmall}</small>
            <span class={css.play}>
              <Icon name="play" />
            </span>
          </Button>
          <Button class={css.options} label={say().optionsOf(title)} disabled={!fits} onPress={() => openOptions(mode)}>
            <Players mode={mode} />
            <Icon name="sliders" />
          </Button>
        </div>
      ))}
    </fieldset>
  );
}

/** The same modes in the pause menu, where starting one ends the paused game. */
export const ModeChips = (): JSX.Element => (
  <fieldset class={classes(panels.row, css.group)} aria-label={say().modes}>
    {offeredPosters().map(([mode, { title, Art }]) => (
      <Button key={mode} class={css.chip} onPress={() => askIfPlaying(() => play(mode))}>
        <Art />
        {title}
      </Button>
    ))}
  </fieldset>
);
