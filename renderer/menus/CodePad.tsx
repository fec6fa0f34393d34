import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_DIGITS } from '../../shared/playtest/code.ts';
import { playerName } from '../game-kit/players.ts';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { DigitPad } from './DigitPad.tsx';
import css from './digits.module.css';

const say = words(
  { title: 'Participant code', why: 'The number given for the study. It may stay empty.', code: 'Code', back: 'Back' },
  { title: 'Teilnahmecode', why: 'Die Nummer für die Studie. Sie darf leer bleiben.', code: 'Code', back: 'Zurück' },
);

export const CodeButton = ({ code, onPress }: { code?: number; onPress(): void }): JSX.Element => (
  <Button icon="person" onPress={onPress}>
    {code ?? say().code}
  </Button>
);

interface CodePadProps {
  code?: number;
  /** Whose code it is, in a group. */
  seat?: number;
  onDone(code?: number): void;
}

/** Asks for a participant's code. An empty entry means that there is no code. */
export function CodePad({ code, seat, onDone }: CodePadProps): JSX.Element {
  const [typed, setTyped] = useState(`${code ?? ''}`);
  return (
    <section class={classes(panels.panel, css.pin)}>
      <h2>{seat === undefined ? say().title : playerName(seat)}</h2>
      <p class={panels.pitch}>{seat === undefined ? say().why : say().title}</p>
      <output>{typed}</output>
      <DigitPad
        isReady
        onEdit={(edit) => setTyped((digits) => edit(digits).slice(0, CODE_DIGITS))}
        onSubmit={() => onDone(typed ? Number(typed) : undefined)}
      />
      <Button icon="back" escape onPress={() => onDone(code)}>
        {say().back}
      </Button>
    </section>
  );
}
