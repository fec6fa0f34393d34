import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import css from './menus.module.css';

const say = words(
  {
    rows: ['1234567890', 'QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM-'],
    space: 'Space',
    erase: 'Erase',
    cancel: 'Cancel',
    done: 'Done',
  },
  {
    rows: ['1234567890', 'QWERTZUIOPÜ', 'ASDFGHJKLÖÄ', 'YXCVBNM-'],
    space: 'Leerzeichen',
    erase: 'Löschen',
    cancel: 'Abbrechen',
    done: 'Fertig',
  },
);

interface NameEntryProps {
  title: string;
  initial: string;
  maxLength: number;
  onDone(name: string): void;
  onCancel?(): void;
}

/** A keyboard on the table. A real one types into it too. */
export function NameEntry({ title, initial, maxLength, onDone, onCancel }: NameEntryProps): JSX.Element {
  const [name, setName] = useState(initial);
  const type = (letter: string): void =>
    setName((typed) => ((typed + letter).length > maxLength ? typed : (typed + letter).trimStart()));
  const erase = (): void => setName((typed) => [...typed].slice(0, -1).join(''));

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey) return;
      if (event.key === 'Backspace') erase();
      else if ([...event.key].length === 1) type(event.key.toUpperCase());
      else return;
      event.preventDefault();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  return (
    <section class={classes(panels.panel, css.keyboard)}>
      <h2>{title}</h2>
      <output>{name}</output>
      {say().rows.map((row) => (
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
