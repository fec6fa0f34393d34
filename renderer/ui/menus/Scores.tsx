import type { JSX } from 'preact';
import { bestOf, PLACES, tableName } from '../../../shared/ranking.ts';
import { chosenMode, optionsOf, scoredModes } from '../../flow.ts';
import { cardOf } from '../../games/list.ts';
import { host } from '../../store.ts';
import { figure, words } from '../../words.ts';
import { classes } from '../classes.ts';
import { Choice } from '../controls.tsx';
import panels from '../panel.module.css';
import css from './menus.module.css';
import { BackButton, OptionRows } from './parts.tsx';

const say = words(
  { title: 'High scores', mode: 'Mode', today: 'Today', ever: 'All time', unsigned: 'Anonymous' },
  { title: 'Bestenliste', mode: 'Spielart', today: 'Heute', ever: 'Ewig', unsigned: 'Anonym' },
);

/** Today's best and all time's, side by side. `own` is the id of a score to pick out. */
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
                <span>{entry ? entry.name || say().unsigned : '–'}</span>
                <b>{entry && figure(entry.score)}</b>
              </li>
            ))}
          </ol>
        );
      })}
    </div>
  );
}

export function Scores(): JSX.Element {
  const modes = scoredModes().map((name) => [name, cardOf(name).modes()[name]?.title ?? name] as const);
  const mode = (modes.find(([name]) => name === chosenMode.value) ?? modes[0])?.[0] ?? chosenMode.value;
  return (
    <section class={panels.panel}>
      <h2>{say().title}</h2>
      <Choice
        label={say().mode}
        value={mode}
        options={modes}
        onChange={(next) => {
          chosenMode.value = next;
        }}
      />
      <OptionRows mode={mode} only={({ ranked }) => ranked === true} />
      <ScoreLists table={tableName({ mode, options: optionsOf(mode) })} />
      <BackButton />
    </section>
  );
}
