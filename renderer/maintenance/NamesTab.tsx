import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Score } from '../../shared/stored/ranking.ts';
import { tellHost } from '../connection/link.ts';
import { host } from '../connection/store.ts';
import { words } from '../theme/words.ts';
import { Button } from '../ui/controls.tsx';
import { usePages } from '../ui/Pager.tsx';
import panels from '../ui/panel.module.css';
import css from './maintenance.module.css';

const say = words(
  { remove: 'Tap a name to remove it. Its score stays.', noNames: 'No score has a name.' },
  {
    remove: 'Tipp auf einen Namen, um ihn zu entfernen. Die Punkte bleiben.',
    noNames: 'Kein Eintrag hat einen Namen.',
  },
);

const NAMES_ON_A_PAGE = 15;

/** Lists the scores that have a name, newest first, as the newest is the one that somebody has just complained of. */
const namedScores = (): Score[] =>
  Object.values(host().scores)
    .flat()
    .filter(({ name }) => name)
    .sort((a, b) => b.day.localeCompare(a.day));

export function NamesTab(): JSX.Element {
  // The list stays as it was when the tab opened, so no other name moves under a finger that taps again.
  const [listed] = useState(namedScores);
  const [onPage, pager] = usePages(listed, NAMES_ON_A_PAGE);
  const remaining = new Set(namedScores().map(({ id }) => id));
  return (
    <>
      <p class={panels.pitch}>{listed.length > 0 ? say().remove : say().noNames}</p>
      <div class={css.names}>
        {onPage.map(({ id, name }) => (
          <Button
            key={id}
            icon="cross"
            disabled={!remaining.has(id)}
            onPress={() => tellHost({ type: 'remove-name', id })}
          >
            <span>{name}</span>
          </Button>
        ))}
      </div>
      {pager}
    </>
  );
}
