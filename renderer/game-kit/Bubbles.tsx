import { Fragment, type JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GOLD, WHITE } from '../theme/palette.ts';
import { Icon } from '../ui/controls.tsx';
import { Placed } from '../ui/Placed.tsx';
import { followGames, notes } from './notes.ts';
import css from './teaching.module.css';

/** Draws each note as a ring round its subject and a bubble beyond it. */
export function Bubbles(): JSX.Element {
  useEffect(followGames, []);
  return (
    <>
      {notes.value.map(({ id, kind, at, bubbleAt, angle, zoom, text, icon, colour }) => {
        const look = { angle, zoom, accent: colour ?? (kind === 'hint' ? GOLD : WHITE) };
        const sign = icon ?? (kind === 'refusal' && 'cross');
        return (
          <Fragment key={id}>
            <Placed at={at} {...look}>
              <div class={css.subject} />
            </Placed>
            <Placed at={bubbleAt} {...look}>
              <p class={css.note} data-note={kind}>
                {sign && <Icon name={sign} />}
                {text}
              </p>
            </Placed>
          </Fragment>
        );
      })}
    </>
  );
}
