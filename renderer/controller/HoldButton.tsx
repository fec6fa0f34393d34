import type { JSX, TargetedPointerEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { playEffect } from '../audio/sound.ts';
import type { PadFace } from '../game-kit/Sheet.tsx';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/controls.tsx';
import { vibrate } from '../ui/vibrate.ts';
import css from './controller.module.css';

const PRESS_BUZZ_MS = 12;

export type Release = (phase: 'up' | 'cancel') => void;

interface HoldButtonProps {
  name: string;
  face: PadFace;
  /** Names a button whose face has no words. */
  label?: string;
  /** A thumb that slides onto it presses it, as suits arrows. */
  isRolledOnto?: boolean;
  /** Called as the thumb lands. What it returns is called once, as the thumb lifts or slides off. */
  onHold(): Release;
}

/** A controller's button. Each follows its own thumb, so several can be held at once. */
export function HoldButton({ name, face, label, isRolledOnto, onHold }: HoldButtonProps): JSX.Element {
  const held = useRef<{ pointerId: number; release: Release } | null>(null);
  const [isDown, setIsDown] = useState(false);

  function press({ pointerId, currentTarget }: TargetedPointerEvent<HTMLElement>): void {
    // A touch is captured by what it lands on, and would never be seen to slide to the next arrow.
    if (isRolledOnto && currentTarget.hasPointerCapture(pointerId)) currentTarget.releasePointerCapture(pointerId);
    if (held.current) return;
    held.current = { pointerId, release: onHold() };
    setIsDown(true);
    vibrate(PRESS_BUZZ_MS);
    playEffect('button', { volume: 0.4 });
  }

  const lift =
    (phase: 'up' | 'cancel') =>
    ({ pointerId }: PointerEvent): void => {
      if (held.current?.pointerId !== pointerId) return;
      held.current.release(phase);
      held.current = null;
      setIsDown(false);
    };

  useEffect(() => () => held.current?.release('cancel'), []);

  return (
    <button
      type="button"
      class={classes(css.button, face.look && css[face.look], isDown && css.down)}
      style={{ '--accent': face.accent }}
      aria-label={label}
      data-control={name}
      data-down={isDown || undefined}
      onPointerDown={press}
      onPointerEnter={(event) => isRolledOnto && event.buttons > 0 && press(event)}
      onPointerUp={lift('up')}
      onPointerLeave={lift('cancel')}
      onPointerCancel={lift('cancel')}
      // A keyboard or a screen reader sends a click and no pointer.
      onClick={(event) => event.detail === 0 && onHold()('up')}
    >
      {face.icon && <Icon name={face.icon} />}
      {face.label}
    </button>
  );
}
