import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Vec } from '../../shared/geometry.ts';
import { page } from '../flow/page.ts';
import { faceNearestEdge } from '../stage/facing.ts';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/controls.tsx';
import css from './playtest.module.css';

const say = words({ label: 'Experimenter: hold', hold: 'Hold' }, { label: 'Versuchsleitung: halten', hold: 'Halten' });

/** No slip of a playing hand rests on the button for this long. */
const HOLD_MS = 2000;

/** Leads to the PIN pad when it is held. `caption` replaces the word under its icon while nobody holds it. */
export function StaffButton({ at, caption }: { at: Vec; caption?: string }): JSX.Element {
  const [isHeld, setHeld] = useState(false);
  const release = (): void => setHeld(false);

  function open(): void {
    release();
    faceNearestEdge(at);
    page.value = 'maintain';
  }

  useEffect(() => {
    if (!isHeld) return;
    const timer = setTimeout(open, HOLD_MS);
    return () => clearTimeout(timer);
  }, [isHeld]);
  return (
    <button
      type="button"
      class={classes(css.staff, isHeld && css.holding)}
      style={{ '--hold': `${HOLD_MS}ms` }}
      aria-label={say().label}
      onPointerDown={() => setHeld(true)}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={release}
    >
      <Icon name="wrench" />
      <small>{(!isHeld && caption) || say().hold}</small>
    </button>
  );
}
