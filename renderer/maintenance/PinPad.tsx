import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { onMessage, tellHost } from '../connection/link.ts';
import { group } from '../connection/store.ts';
import { back } from '../flow/flow.ts';
import { BackButton } from '../menus/buttons.tsx';
import { DigitPad } from '../menus/DigitPad.tsx';
import css from '../menus/digits.module.css';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { access } from './access.ts';

const say = words(
  {
    enter: 'Maintainer’s PIN',
    choose: 'Choose a PIN',
    why: '4 to 8 digits. Holding a corner for three seconds will ask for it.',
    repeat: 'Repeat the PIN',
    differ: 'The two were not the same.',
    refused: 'The PIN could not be saved, so it is not set. Is the disk full or read-only?',
    wrong: 'Wrong PIN.',
    wait: (seconds: number) => `The next try is in ${seconds} s.`,
    forgot: 'Forgotten? Run “tumtris pin reset”.',
    experimenter: 'For the experimenter only.',
    cancel: 'Cancel',
  },
  {
    enter: 'Wartungs-PIN',
    choose: 'PIN festlegen',
    why: '4 bis 8 Ziffern. Wer eine Ecke drei Sekunden hält, wird danach gefragt.',
    repeat: 'PIN wiederholen',
    differ: 'Die beiden waren nicht gleich.',
    refused: 'Die PIN ließ sich nicht speichern und gilt nicht. Ist die Platte voll oder schreibgeschützt?',
    wrong: 'Falsche PIN.',
    wait: (seconds: number) => `Nächster Versuch in ${seconds} s.`,
    forgot: 'Vergessen? „tumtris pin reset“ hilft.',
    experimenter: 'Nur für die Versuchsleitung.',
    cancel: 'Abbrechen',
  },
);

const DIGITS = { min: 4, max: 8 };
/** A group's game goes on under the pad, so one that a participant has called up goes away by itself. */
const OVER_A_VISIT_MS = 20_000;

interface PadProps {
  title: string;
  hint: string;
  complaint: string | false | undefined;
  /** While this is true, OK does nothing and the typed digits stay. */
  mustWait?: boolean;
  onSubmit(pin: string): void;
  children: JSX.Element | false;
}

function Pad({ title, hint, complaint, mustWait, onSubmit, children }: PadProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const isReady = typed.length >= DIGITS.min && !mustWait;
  function submit(): void {
    if (!isReady) return;
    setTyped('');
    onSubmit(typed);
  }
  return (
    <section class={classes(panels.panel, css.pin)}>
      <h2>{title}</h2>
      <p class={classes(panels.pitch, complaint && panels.failure)}>{complaint || hint}</p>
      <output>{'•'.repeat(typed.length)}</output>
      <DigitPad
        isReady={isReady}
        onEdit={(edit) => setTyped((digits) => edit(digits).slice(0, DIGITS.max))}
        onSubmit={submit}
      />
      {children}
    </section>
  );
}

/** Counts the wait in the host's last answer down to 0. */
function useWaitS(): number {
  const answer = access.value;
  const [leftS, setLeftS] = useState(0);
  useEffect(() => {
    const untilMs = performance.now() + (answer.waitMs ?? 0);
    const count = (): void => setLeftS(Math.max(0, Math.ceil((untilMs - performance.now()) / 1000)));
    const timer = setInterval(count, 200);
    count();
    return () => clearInterval(timer);
  }, [answer]);
  return leftS;
}

export function EnterPin(): JSX.Element {
  const { isWrongPin, failure } = access.value;
  const waitS = useWaitS();
  useEffect(() => {
    const timer = group.value ? setTimeout(back, OVER_A_VISIT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [access.value]);
  const complaint = [isWrongPin && say().wrong, waitS > 0 && say().wait(waitS)].filter(Boolean).join(' ');
  return (
    <Pad
      title={say().enter}
      hint={group.value ? say().experimenter : say().forgot}
      complaint={failure ?? complaint}
      mustWait={waitS > 0}
      onSubmit={(pin) => tellHost({ type: 'unlock', pin })}
    >
      <BackButton />
    </Pad>
  );
}

/** Asks twice for a new PIN. It is done when the host has stored it, or when staff keep the old one. */
export function ChoosePin({ why, onDone }: { why?: string; onDone(): void }): JSX.Element {
  const [{ first, differed, isSent }, setState] = useState({ first: '', differed: false, isSent: false });
  const { access: level, isPinRefused } = access.value;
  useLayoutEffect(
    () => onMessage((message) => isSent && message.type === 'maintenance' && !message.isPinRefused && onDone()),
    [isSent],
  );

  function submit(pin: string): void {
    setState({ first: first ? '' : pin, differed: !!first && pin !== first, isSent: pin === first });
    if (pin === first) tellHost({ type: 'set-pin', pin });
  }

  return (
    <Pad
      title={first ? say().repeat : say().choose}
      hint={why ?? say().why}
      complaint={differed ? say().differ : isPinRefused && !first && say().refused}
      onSubmit={submit}
    >
      {level === 'open' ? <Button onPress={onDone}>{say().cancel}</Button> : !!isPinRefused && <BackButton />}
    </Pad>
  );
}
