import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../ui/classes.ts';
import css from './panel.module.css';

interface PanelProps {
  /** Says which screen this is. */
  name: string;
  /** A panel over a game dims it. A `late` one leaves time to see the last move, and for hurried thumbs to stop. */
  over?: 'now' | 'late';
  children: ComponentChildren;
}

/** Words and buttons in the middle of the screen. It scrolls if they do not fit. */
export function Panel({ name, over, children }: PanelProps): JSX.Element {
  return (
    <div key={name} class={classes(css.screen, over && css.over, over === 'late' && css.late)} data-screen={name}>
      <section class={css.panel}>{children}</section>
    </div>
  );
}

export const Row = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <div class={css.row}>{children}</div>
);

export const Spinner = (): JSX.Element => <i class={css.spinner} />;
