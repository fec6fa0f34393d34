import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { page } from '../flow/page.ts';
import { defineIcons } from '../theme/icons.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import css from './playtest.module.css';
import type { TypingProps } from './sheet/medium.ts';

const SYMBOLS = ['1234567890ß', '?!:;()"\'-+/', '=%&@äöüé*'];
const ICONS = defineIcons({ shift: 'M12 4l8 9h-4.5v7h-7v-7H4z' });

/** The keyboards that are on the table. A real one types into the first, which is the one that was touched last. */
const keyboards = signal<readonly string[]>([]);

function useRealKeyboard(onEdit: TypingProps['onEdit']): { hasFocus: boolean; focus(): void } {
  const id = useId();
  const latest = useRef(onEdit);
  latest.current = onEdit;
  const others = (): string[] => keyboards.value.filter((other) => other !== id);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
      if (keyboards.value[0] !== id || isShortcut || page.value === 'maintain') return;
      if (event.key === 'Backspace') latest.current(withoutLast);
      else if ([...event.key].length === 1) latest.current((text) => text + event.key);
      else return;
      event.preventDefault();
    }
    keyboards.value = [...others(), id];
    window.addEventListener('keydown', onKey);
    return () => {
      keyboards.value = others();
      window.removeEventListener('keydown', onKey);
    };
  }, []);
  return {
    hasFocus: keyboards.value[0] === id,
    focus() {
      keyboards.value = [id, ...others()];
    },
  };
}

const withoutLast = (text: string): string => [...text].slice(0, -1).join('');

/** A keyboard small enough that four people can type at once on the smallest table. */
export function EdgeKeyboard({ text, say, onEdit, before, after }: TypingProps): JSX.Element {
  const [layer, setLayer] = useState<'small' | 'capital' | 'symbols'>('small');
  const { hasFocus, focus } = useRealKeyboard(onEdit);
  const toggle = (to: typeof layer): void => setLayer(layer === to ? 'small' : to);

  function type(character: string): void {
    focus();
    onEdit((typed) => typed + character);
    if (layer === 'capital') setLayer('small');
  }

  // A key's face stays small under the shift key, or the guard against double taps would drop a quick next letter.
  const [top = [], middle = [], bottom = []] = (layer === 'symbols' ? SYMBOLS : say.letters).map((row) =>
    [...row].map((key) => (
      <Button key={key} onPress={() => type(layer === 'capital' ? key.toUpperCase() : key)}>
        {key}
      </Button>
    )),
  );
  return (
    <>
      <output class={classes(css.typed, hasFocus && css.focused)} data-hint={say.typeHere} onPointerDown={focus}>
        <span>{text}</span>
      </output>
      <div class={classes(css.keys, layer === 'capital' && css.capitals)}>
        {top}
        {middle}
        <Button
          icon={ICONS.shift}
          label={say.capital}
          selected={layer === 'capital'}
          onPress={() => toggle('capital')}
        />
        {bottom}
        <Button icon="erase" label={say.erase} onPress={() => onEdit(withoutLast)} />
      </div>
      <footer>
        {before}
        <Button selected={layer === 'symbols'} onPress={() => toggle('symbols')}>
          ?123
        </Button>
        <Button class={css.space} onPress={() => type(' ')}>
          {say.space}
        </Button>
        {after}
      </footer>
    </>
  );
}
