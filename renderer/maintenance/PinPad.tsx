import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { tellHost } from '../link.ts';
import { Button } from '../ui/controls.tsx';
import { BackButton } from '../ui/menus/parts.tsx';
import { words } from '../words.ts';
import { access } from './access.ts';

const say = words(
  {
    enter: 'Maintainer’s PIN',
    choose: 'Choose a PIN',
    why: '4 to 8 digits. Holding a corner for three seconds will ask for it.',
    repeat: 'Repeat the PIN',
    differ: 'The two were not the same.',
    wrong: (seconds: number) => (seconds > 0 ? `Wrong PIN. Wait ${seconds} s.` : 'Wrong PIN.'),
    forgot: 'Forgotten? Run “tumtris pin reset”.',
    erase: 'Erase',
    ok: 'OK',
  },
  {
    enter: 'Wartungs-PIN',
    choose: 'PIN festlegen',
    why: '4 bis 8 Ziffern. Wer eine Ecke drei Sekunden hält, wird danach gefragt.',
    repeat: 'PIN wiederholen',
    differ: 'Die beiden waren nicht gleich.',
    wrong: (seconds: number) => (seconds > 0 ? `Falsche PIN. Warte ${seconds} s.` : 'Falsche PIN.'),
    forgot: 'Vergessen? „tumtris pin reset“ hilft.',
    erase: 'Löschen',
    ok: 'OK',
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

  const latestSubmit = useRef(submit);
  latestSubmit.current = submit;
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (/^\d$/.test(event.key)) setTyped((digits) => digits + event.key);
      else if (event.key === 'Backspace') setTyped((digits) => digits.slice(0, -1));
      else if (event.key === 'Enter') latestSubmit.current();
      else return;
      event.preventDefault();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  const { waitS, failure } = access.value;
  const complaint = onChosen ? differed && say().differ : (failure ?? (waitS !== undefined && say().wrong(waitS)));
  const digit = (value: string): JSX.Element => (
    <Button key={value} onPress={() => setTyped((digits) => digits + value)}>
      {value}
    </Button>
  );
  return (
    <section class="panel pin">
      <h2>{onChosen ? (first ? say().repeat : say().choose) : say().enter}</h2>
      <p class={complaint ? 'pitch failure' : 'pitch'}>{complaint || (onChosen ? say().why : say().forgot)}</p>
      <output>{'•'.repeat(typed.length)}</output>
      <div class="pad">
        {[...'123456789'].map(digit)}
        <Button icon="erase" label={say().erase} onPress={() => setTyped((digits) => digits.slice(0, -1))} />
        {digit('0')}
        <Button selected={typed.length >= DIGITS.min} onPress={submit}>
          {say().ok}
        </Button>
      </div>
      {access.value.access !== 'unset' && <BackButton />}
    </section>
  );
}
