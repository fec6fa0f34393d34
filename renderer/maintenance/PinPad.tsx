import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tellHost } from '../link.ts';
import { classes } from '../ui/classes.ts';
import { BackButton } from '../ui/menus/parts.tsx';
import panels from '../ui/panel.module.css';
import { words } from '../words.ts';
import { access } from './access.ts';
import { DigitPad } from './DigitPad.tsx';
import css from './maintenance.module.css';

const say = words(
  {
    enter: 'Maintainer’s PIN',
    choose: 'Choose a PIN',
    why: '4 to 8 digits. Holding a corner for three seconds will ask for it.',
    repeat: 'Repeat the PIN',
    differ: 'The two were not the same.',
    wrong: (seconds: number) => (seconds > 0 ? `Wrong PIN. Wait ${seconds} s.` : 'Wrong PIN.'),
    forgot: 'Forgotten? Run “tumtris pin reset”.',
  },
  {
    enter: 'Wartungs-PIN',
    choose: 'PIN festlegen',
    why: '4 bis 8 Ziffern. Wer eine Ecke drei Sekunden hält, wird danach gefragt.',
    repeat: 'PIN wiederholen',
    differ: 'Die beiden waren nicht gleich.',
    wrong: (seconds: number) => (seconds > 0 ? `Falsche PIN. Warte ${seconds} s.` : 'Falsche PIN.'),
    forgot: 'Vergessen? „tumtris pin reset“ hilft.',
  },
);

const DIGITS = { min: 4, max: 8 };

/** Asks for the PIN, or, with `onChosen`, twice for a new one. */
export function PinPad({ onChosen }: { onChosen?(): void }): JSX.Element {
  const [{ typed, first, differed }, setState] = useState({ typed: '', first: '', differed: false });
  const setTyped = (edit: (typed: string) => string): void =>
    setState((state) => ({ ...state, typed: edit(state.typed).slice(0, DIGITS.max) }));

  function submit(): void {
    if (typed.length < DIGITS.min) return;
    setState({ typed: '', first: onChosen && !first ? typed : '', differed: !!first && typed !== first });
    if (!onChosen) tellHost({ type: 'unlock', pin: typed });
    else if (typed === first) {
      tellHost({ type: 'set-pin', pin: typed });
      onChosen();
    }
  }

  const { waitS, failure } = access.value;
  const complaint = onChosen ? differed && say().differ : (failure ?? (waitS !== undefined && say().wrong(waitS)));
  return (
    <section class={classes(panels.panel, css.pin)}>
      <h2>{onChosen ? (first ? say().repeat : say().choose) : say().enter}</h2>
      <p class={classes(panels.pitch, complaint && panels.failure)}>
        {complaint || (onChosen ? say().why : say().forgot)}
      </p>
      <output>{'•'.repeat(typed.length)}</output>
      <DigitPad isReady={typed.length >= DIGITS.min} onEdit={setTyped} onSubmit={submit} />
      {access.value.access !== 'unset' && <BackButton />}
    </section>
  );
}
