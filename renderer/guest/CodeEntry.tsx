import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../ui/controls.tsx';
import { wantsHeadset } from './headset.ts';
import { Panel } from './Panel.tsx';
import css from './screens.module.css';
import { link } from './store.ts';
import { say } from './text.ts';

const CODE_DIGITS = 8;

/** A pad of our own, as a headset's keyboard is slow to aim at and a phone's covers half of the screen. */
export function CodeEntry(): JSX.Element {
  const [code, setCode] = useState('');
  const type = (digit: string): void => setCode((old) => (old + digit).slice(0, CODE_DIGITS));
  const erase = (): void => setCode((old) => old.slice(0, -1));
  useLayoutEffect(() => {
    if (code.length === CODE_DIGITS) link().join(code);
  }, [code]);
  useLayoutEffect(() => {
    function onKey({ key, target }: KeyboardEvent): void {
      if (key === 'Backspace') erase();
      if (!/^\d$/.test(key)) return;
      type(key);
      // The code is shown with a space in it, which would press the button that was touched last.
      (target as HTMLElement).blur();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
  return (
    <Panel name="code">
      <div class={css.codeEntry}>
        <div class={css.typed}>
          <h2>{say().typeCode}</h2>
          <output class={css.code}>
            {Array.from({ length: CODE_DIGITS }, (_, index) => (
              <b key={index} class={index === code.length ? css.next : undefined}>
                {code[index]}
              </b>
            ))}
          </output>
          <Button icon="eye" selected={wantsHeadset.value} onPress={() => (wantsHeadset.value = !wantsHeadset.value)}>
            {say().withHeadset}
          </Button>
        </div>
        <div class={css.digits}>
          {[...'1234567890'].map((digit) => (
            <Button key={digit} onPress={() => type(digit)}>
              {digit}
            </Button>
          ))}
          <Button icon="erase" label={say().erase} disabled={!code} onPress={erase} />
        </div>
      </div>
    </Panel>
  );
}
