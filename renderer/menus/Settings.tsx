import type { JSX } from 'preact';
import { prefer } from '../connection/link.ts';
import { host, preferences } from '../connection/store.ts';
import { page } from '../flow/page.ts';
import { words } from '../theme/words.ts';
import { Button, Choice } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { BackButton } from './buttons.tsx';
import { Volume } from './Volume.tsx';

const say = words(
  {
    title: 'Settings',
    maintain: 'Maintenance',
    language: 'Language',
    motion: 'Motion',
    full: 'Full',
    reduced: 'Reduced',
  },
  {
    title: 'Einstellungen',
    maintain: 'Wartung',
    language: 'Sprache',
    motion: 'Bewegung',
    full: 'Voll',
    reduced: 'Reduziert',
  },
);

export function PreferenceRows(): JSX.Element {
  const { language, reducedMotion } = preferences.value;
  return (
    <>
      <Volume name="musicVolume" />
      <Volume name="effectsVolume" />
      <Choice<typeof language>
        label={say().language}
        value={language}
        options={[
          ['en', 'English'],
          ['de', 'Deutsch'],
        ]}
        onChange={(next) => prefer({ language: next })}
      />
      <Choice<boolean>
        label={say().motion}
        value={reducedMotion}
        options={[
          [false, say().full],
          [true, say().reduced],
        ]}
        onChange={(next) => prefer({ reducedMotion: next })}
      />
    </>
  );
}

export function Settings(): JSX.Element {
  return (
    <section class={panels.panel}>
      <h2>{say().title}</h2>
      <PreferenceRows />
      <div class={panels.row}>
        <BackButton />
        {!host().status.kiosk && (
          <Button
            icon="wrench"
            onPress={() => {
              page.value = 'maintain';
            }}
          >
            {say().maintain}
          </Button>
        )}
      </div>
    </section>
  );
}
