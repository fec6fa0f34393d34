import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import { FitText } from '../ui/FitText.tsx';
import panels from '../ui/panel.module.css';
import css from './menus.module.css';

const say = words(
  {
    rows: ['1234567890ß', 'QWERTYUIOPÜ', 'ASDFGHJKLÖÄ', 'ZXCVBNM-’'],
    space: 'Space',
    erase: 'Erase',
    cancel: 'Cancel',
    done: 'Done',
  },
  {
    rows: ['1234567890ß', 'QWERTZUIOPÜ', 'ASDFGHJKLÖÄ', 'YXCVBNM-’'],
    space: 'Leerzeichen',
    erase: 'Löschen',
    cancel: 'Abbrechen',
    done: 'Fertig',
  },
);

const ACCENT_ROWS = ['ÁÀÂÃÅÆÇÉÈÊË', 'ÍÏŁÑÓÔØŞŠÚŽ'];

interface NameEntryProps {
  title: string;
  initial: string;
  maxLength: number;
  /** Hears the name after each key, so that it can be kept even if its owner never presses Done. */
  onChange?(name: string): void;
  onDone(name: string): void;
  onCancel?(): void;
}

/** A keyboard on the table. A real one types into it too. */
export function NameEntry({ title, initial, maxLength, onChange, onDone, onCancel }: NameEntryProps): JSX.Element {
  const [name, setName] = useState(initial);
  const latest = useRef({ name, onChange });
  latest.current.onChange = onChange;

  function edit(change: (typed: string) => string): void {
    const next = change(latest.current.name).trimStart();
    if (next.length > Math.max(maxLength, latest.current.name.length) || next === latest.current.name) return;
    latest.current.name = next;
    setName(next);
    latest.current.onChange?.(next.trim());
  }

  const type = (letter: string): void => edit((typed) => typed + letter);
  const erase = (): void => edit((typed) => [...typed].slice(0, -1).join(''));

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey) return;
      if (event.key === 'Backspace') erase();
      else if ([...event.key].length === 1) type(event.key === 'ß' ? event.key : event.key.toUpperCase());
      else return;
      event.preventDefault();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  return (
    <section class={classes(panels.panel, css.keyboard)}>
      <h2>{title}</h2>
      <output>
        <FitText>{name}</FitText>
      </output>
      {[...say().rows, ...ACCENT_ROWS].map((row) => (
        <div key={row} class={css.keys}>
          {[...row].map((letter) => (
            <Button key={letter} onPress={() => type(letter)}>
              {letter}
            </Button>
          ))}
        </div>
      ))}
      <div class={panels.row}>
        {onCancel && <Button icon="back" label={say().cancel} escape onPress={onCancel} />}
        <Button icon="erase" onPress={erase}>
          {say().erase}
        </Button>
        <Button onPress={() => type(' ')}>{say().space}</Button>
        <Button look="primary" icon="check" first onPress={() => onDone(name.trim())}>
          {say().done}
        </Button>
      </div>
    </section>
  );
}
