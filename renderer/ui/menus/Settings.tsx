import type { JSX } from 'preact';
import { prefer } from '../../link.ts';
import { host } from '../../store.ts';
import { words } from '../../words.ts';
import { Choice } from '../controls.tsx';
import { BackButton, Volume } from './parts.tsx';

const say = words(
  { title: 'Settings', language: 'Language', motion: 'Motion', full: 'Full', reduced: 'Reduced' },
  { title: 'Einstellungen', language: 'Sprache', motion: 'Bewegung', full: 'Voll', reduced: 'Reduziert' },
);

export function Settings(): JSX.Element {
  const { language, reducedMotion } = host().preferences;
  return (
    <section class="panel">
      <h2>{say().title}</h2>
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
      <BackButton />
    </section>
  );
}
