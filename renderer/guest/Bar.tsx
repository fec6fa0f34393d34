import type { JSX } from 'preact';
import { cardOf } from '../games/list.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import { headsetTrouble } from './headset.ts';
import { openMenu } from './Menu.tsx';
import { Spinner } from './Panel.tsx';
import css from './page.module.css';
import { status } from './store.ts';
import { say } from './text.ts';

/** A seat's number in its colour. */
export const SeatNumber = ({ seat }: { seat: number }): JSX.Element => <i class={css.number}>{seat + 1}</i>;

/** Says at all times who this guest is, and below that what is amiss. */
export function Bar({ seat, name, mode }: { seat: number; name: string; mode?: string }): JSX.Element {
  return (
    <>
      <header class={css.bar}>
        <SeatNumber seat={seat} />
        <b>{name}</b>
        <span>{mode && cardOf(mode).poster().title}</span>
        <Button icon="sliders" label={say().menu} onPress={openMenu} />
      </header>
      {headsetTrouble.value && (
        <p class={css.notice} role="status" data-notice="headset">
          {headsetTrouble.value}
          <Button icon="cross" label={say().close} onPress={() => (headsetTrouble.value = null)} />
        </p>
      )}
      {status.value.is === 'connecting' && (
        <p class={classes(css.notice, css.floating)} role="status" data-notice="reconnecting">
          <Spinner />
          {say().reconnecting}
        </p>
      )}
    </>
  );
}
