import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Options } from '../../shared/game-kit/game.ts';
import { bestOf, PLACES, tableName } from '../../shared/stored/ranking.ts';
import { host } from '../connection/store.ts';
import { chosenMode, scoredModes } from '../flow/page.ts';
import { nextOptions } from '../flow/visit.ts';
import { modesOf } from '../game-kit/card.ts';
import { cardOf } from '../games/list.ts';
import { figure, words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Choice } from '../ui/controls.tsx';
import { FitText } from '../ui/FitText.tsx';
import panels from '../ui/panel.module.css';
import { BackButton } from './buttons.tsx';
import css from './menus.module.css';
import { OptionRows } from './OptionRows.tsx';

const say = words(
  { title: 'High scores', mode: 'Mode', today: 'Today', ever: 'All time', unsigned: 'Anonymous' },
  { title: 'Bestenliste', mode: 'Spielart', today: 'Heute', ever: 'Ewig', unsigned: 'Anonym' },
);

/** The best scores of today and of all time, side by side. `own` is the id of a score to highlight. */
export function ScoreLists({ table, own }: { table: string; own?: number }): JSX.Element {
  const { scores, status } = host();
  return (
    <div class={classes(panels.row, css.scores)}>
      {[status.today, undefined].map((day) => {
        const best = bestOf(scores[table] ?? [], day);
        return (
          <ol key={day ?? ''} aria-label={day ? say().today : say().ever}>
            <h3>{day ? say().today : say().ever}</h3>
            {Array.from({ length: PLACES }, (_, place) => best[place]).map((entry, place) => (
              <li key={place} class={entry && entry.id === own ? css.own : ''}>
                <i>{place + 1}</i>
                <FitText>{entry ? entry.name || say().unsigned : '–'}</FitText>
                <b>{entry && figure(entry.score)}</b>
              </li>
            ))}
          </ol>
        );
      })}
    </div>
  );
}

/** The high scores. Choosing a mode or an option here only picks a list, and does not change the next game. */
export function Scores(): JSX.Element {
  const [picked, pickMode] = useState(chosenMode.value);
  const [pickedOptions, pickOptions] = useState<Options>({});
  const modes = scoredModes().map((name) => [name, modesOf(cardOf(name))[name]?.title ?? name] as const);
  const mode = (modes.find(([name]) => name === picked) ?? modes[0])?.[0] ?? picked;
  const options = { ...nextOptions(mode), ...pickedOptions };
  return (
    <section class={panels.panel}>
      <h2>{say().title}</h2>
      <Choice label={say().mode} value={mode} options={modes} onChange={pickMode} />
      <OptionRows
        mode={mode}
        options={options}
        only={({ ranked }) => ranked === true}
        onChange={(name, value) => pickOptions({ ...pickedOptions, [name]: value })}
      />
      <ScoreLists table={tableName({ mode, options })} />
      <BackButton />
    </section>
  );
}
