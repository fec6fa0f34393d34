import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { words } from '../theme/words.ts';
import { Button } from '../ui/controls.tsx';
import css from './digits.module.css';

const say = words({ erase: 'Erase', ok: 'OK' }, { erase: 'Löschen', ok: 'OK' });

interface DigitPadProps {
  isReady: boolean;
  onEdit(edit: (typed: string) => string): void;
  onSubmit(): void;
}

/** Ten digits on the table. A real keyboard types into it too. */
export function DigitPad(props: DigitPadProps): JSX.Element {
  const latest = useRef(props);
  latest.current = props;
  const type = (digit: string): void => latest.current.onEdit((typed) => typed + digit);
  const erase = (): void => latest.current.onEdit((typed) => typed.slice(0, -1));

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (/^\d$/.test(event.key)) type(event.key);
      else if (event.key === 'Backspace') erase();
      else return;
      event.preventDefault();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  const digit = (value: string): JSX.Element => (
    <Button key={value} onPress={() => type(value)}>
      {value}
    </Button>
  );
  return (
    <div class={css.digits}>
      {[...'123456789'].map(digit)}
      <Button icon="erase" label={say().erase} onPress={erase} />
      {digit('0')}
      <Button selected={props.isReady} first onPress={props.onSubmit}>
        {say().ok}
      </Button>
    </div>
  );
}
