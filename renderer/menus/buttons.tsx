import type { JSX } from 'preact';
import { tellHost } from '../connection/link.ts';
import { host, visit } from '../connection/store.ts';
import { askIfPlaying, asking } from '../flow/asking.ts';
import { back, leave, play } from '../flow/flow.ts';
import { isMaintaining, page } from '../flow/page.ts';
import { setReach } from '../flow/visit.ts';
import { words } from '../theme/words.ts';
import { Button } from '../ui/controls.tsx';
import css from './cards.module.css';

const say = words(
  { back: 'Back', quit: 'Quit', settings: 'Settings', home: 'Home', reach: 'Everything within reach' },
  { back: 'Zurück', quit: 'Beenden', settings: 'Einstellungen', home: 'Übersicht', reach: 'Alles in Reichweite' },
);

export const BackButton = (): JSX.Element => (
  <Button icon="back" escape onPress={back}>
    {say().back}
  </Button>
);

export const SettingsButton = (): JSX.Element => (
  <Button
    icon="speaker"
    onPress={() => {
      page.value = 'settings';
    }}
  >
    {say().settings}
  </Button>
);

export const HomeButton = (props: { escape?: boolean }): JSX.Element => (
  <Button {...props} icon="home" onPress={() => leave('home')}>
    {say().home}
  </Button>
);

/** Switches reach mode. A game cannot change its layout midway, so with `restarts` that mode starts again. */
export function ReachButton({ restarts }: { restarts?: string }): JSX.Element {
  const { reach } = visit.value;
  function toggle(): void {
    setReach(!reach);
    if (restarts) play(restarts);
  }
  return (
    <Button
      class={css.reach}
      icon="reach"
      label={say().reach}
      selected={reach}
      onPress={restarts ? () => askIfPlaying(toggle) : toggle}
    />
  );
}

function askToQuit(): void {
  asking.value = { about: 'quit', act: () => tellHost({ type: 'quit' }) };
}

/** In a kiosk, only staff may quit. */
export const QuitButton = (): JSX.Element | null =>
  host().status.kiosk && !isMaintaining() ? null : (
    <Button icon="power" label={say().quit} onPress={askToQuit}>
      {isMaintaining() && say().quit}
    </Button>
  );
