import type { JSX } from 'preact';
import { tellHost } from '../connection/link.ts';
import { host } from '../connection/store.ts';
import { back } from '../flow/flow.ts';
import { page } from '../flow/page.ts';
import { words } from '../theme/words.ts';
import { Button } from '../ui/controls.tsx';

const say = words(
  { back: 'Back', quit: 'Quit', settings: 'Settings' },
  { back: 'Zurück', quit: 'Beenden', settings: 'Einstellungen' },
);

export const BackButton = (): JSX.Element => (
  <Button icon="back" onPress={back}>
    {say().back}
  </Button>
);

export const SettingsButton = (): JSX.Element => (
  <Button
    icon="sliders"
    onPress={() => {
      page.value = 'settings';
    }}
  >
    {say().settings}
  </Button>
);

export const QuitButton = (): JSX.Element | null =>
  host().status.kiosk ? null : (
    <Button icon="power" onPress={() => tellHost({ type: 'quit' })}>
      {say().quit}
    </Button>
  );
