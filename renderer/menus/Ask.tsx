import type { JSX } from 'preact';
import { asking, dismissQuestion } from '../flow/asking.ts';
import { words } from '../theme/words.ts';
import { Button } from '../ui/controls.tsx';
import { Facing } from '../ui/Facing.tsx';
import panels from '../ui/panel.module.css';

const say = words(
  { quit: 'Quit TUMtris?', 'new-game': 'End this game and start a new one?', yes: 'Yes', no: 'No' },
  { quit: 'TUMtris beenden?', 'new-game': 'Dieses Spiel beenden und ein neues beginnen?', yes: 'Ja', no: 'Nein' },
);

/** The question before a step that cannot be undone. */
export function Ask(): JSX.Element | null {
  if (!asking.value) return null;
  const { about, act } = asking.value;
  function agree(): void {
    dismissQuestion();
    act();
  }
  return (
    <Facing>
      <section class={panels.panel} role="alertdialog" aria-label={say()[about]}>
        <h2>{say()[about]}</h2>
        <div class={panels.row}>
          <Button icon="cross" escape onPress={dismissQuestion}>
            {say().no}
          </Button>
          <Button look="danger" icon="check" first onPress={agree}>
            {say().yes}
          </Button>
        </div>
      </section>
    </Facing>
  );
}
