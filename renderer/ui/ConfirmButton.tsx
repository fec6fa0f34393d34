import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { IconName } from '../theme/icons.ts';
import { words } from '../theme/words.ts';
import { Button } from './controls.tsx';

const say = words({ sure: 'Sure?' }, { sure: 'Sicher?' });

/** A second press counts only between these times after the first, so even a slow double tap confirms nothing. */
const CONFIRM_MS = { from: 800, until: 5000 };

interface ConfirmButtonProps {
  onConfirm(): void;
  children?: ComponentChildren;
  icon?: IconName;
  label?: string;
  class?: string;
  disabled?: boolean;
}

/**
 * A button for what cannot be undone: the first press asks "Sure?", and a second one acts.
 * Give it a `key` that names what it acts on, so that the question ends when that changes.
 */
export function ConfirmButton({ onConfirm, children, ...props }: ConfirmButtonProps): JSX.Element {
  const [phase, setPhase] = useState<'idle' | 'asking' | 'ready'>('idle');
  useEffect(() => {
    if (phase === 'idle') return;
    const timer =
      phase === 'asking'
        ? setTimeout(setPhase, CONFIRM_MS.from, 'ready')
        : setTimeout(setPhase, CONFIRM_MS.until - CONFIRM_MS.from, 'idle');
    return () => clearTimeout(timer);
  }, [phase]);

  function press(): void {
    setPhase(phase === 'ready' ? 'idle' : 'asking');
    if (phase === 'ready') onConfirm();
  }

  return phase === 'idle' ? (
    <Button {...props} onPress={press}>
      {children}
    </Button>
  ) : (
    <Button class={props.class} look="danger" disabled={phase === 'asking'} onPress={press}>
      {say().sure}
    </Button>
  );
}
