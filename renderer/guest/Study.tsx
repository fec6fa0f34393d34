import type { JSX } from 'preact';
import { useLoaded } from '../ui/use-loaded.ts';
import css from './page.module.css';
import { link } from './store.ts';

/** What a study asks of this seat. It covers the game, and is the one screen on which text can be selected. */
export function Study({ form }: { form: unknown }): JSX.Element {
  const loaded = useLoaded(() => import('./StudyForm.tsx'));
  return (
    <div class={css.study} data-screen="study">
      {loaded && <loaded.StudyForm form={form} answer={(answer) => link().send({ type: 'answer', answer })} />}
    </div>
  );
}
