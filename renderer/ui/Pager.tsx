import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '../theme/words.ts';
import css from './controls.module.css';
import { Button } from './controls.tsx';

const say = words(
  { previous: 'Previous page', next: 'Next page' },
  { previous: 'Vorige Seite', next: 'Nächste Seite' },
);

/** Gives one page of a list, and the row of buttons that turns the pages, which is null while there is only one. */
export function usePages<T>(items: readonly T[], perPage: number): [page: T[], pager: JSX.Element | null] {
  const [turnedTo, turnTo] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / perPage));
  const page = Math.min(turnedTo, pages - 1);
  const turn = (by: number) => (): void => turnTo((page + by + pages) % pages);
  const pager = (
    <div class={css.pager}>
      <Button icon="back" label={say().previous} onPress={turn(-1)} />
      {page + 1} / {pages}
      <Button icon="next" label={say().next} onPress={turn(1)} />
    </div>
  );
  return [items.slice(page * perPage, (page + 1) * perPage), pages > 1 ? pager : null];
}
