import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { onMessage, tellHost } from '../connection/link.ts';
import { page } from '../flow/page.ts';
import { words } from '../theme/words.ts';
import { Button } from '../ui/controls.tsx';
import { Facing } from '../ui/Facing.tsx';
import panels from '../ui/panel.module.css';

const say = words(
  {
    title: 'Not saved yet',
    why: (files: string) =>
      `Changes to ${files} could not be saved, and quitting loses them. If the disk is full, make room: they are then saved within seconds.`,
    stay: 'Keep running',
    quit: 'Quit and lose them',
  },
  {
    title: 'Noch nicht gespeichert',
    why: (files: string) =>
      `Änderungen an ${files} ließen sich nicht speichern und gehen beim Beenden verloren. Ist die Platte voll, schaff Platz: Dann werden sie in Sekunden gespeichert.`,
    stay: 'Weiterlaufen lassen',
    quit: 'Trotzdem beenden',
  },
);

const unsavedFiles = signal<string[]>([]);

function dismiss(): void {
  unsavedFiles.value = [];
}

/** Asks whether to quit all the same, when the host reports data that it could not save. */
export function Unsaved(): JSX.Element | null {
  useEffect(
    () =>
      onMessage((message) => {
        if (message.type === 'unsaved') unsavedFiles.value = message.files;
      }),
    [],
  );
  useEffect(() => page.subscribe(dismiss), []);
  if (unsavedFiles.value.length === 0) return null;
  return (
    <Facing>
      <section class={panels.panel} role="alertdialog" aria-label={say().title}>
        <h2>{say().title}</h2>
        <p class={panels.pitch}>{say().why(unsavedFiles.value.join(', '))}</p>
        <div class={panels.row}>
          <Button look="danger" onPress={() => tellHost({ type: 'quit', evenIfUnsaved: true })}>
            {say().quit}
          </Button>
          <Button look="primary" first escape onPress={dismiss}>
            {say().stay}
          </Button>
        </div>
      </section>
    </Facing>
  );
}
