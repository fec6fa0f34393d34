// Choosing what kind of table this is: at the first start, and in Maintenance.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TABLE_KINDS, type TableKind } from '../../shared/stored/table-kind.ts';
import { host } from '../connection/store.ts';
import { page } from '../flow/page.ts';
import { words } from '../theme/words.ts';
import { Button, Choice } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { access, openWizard } from './access.ts';
import { configure } from './configure.ts';
import css from './table-tab.module.css';

const say = words(
  {
    question: 'What is this table?',
    kind: 'Kind',
    camera: 'Camera',
    touch: 'Touch screen',
    desktop: 'Desktop',
    tokens: 'Tokens',
    without: 'Without',
    with: 'With',
    needsPointer: 'Choose that with the mouse or the touch screen, so that the table can still be worked afterwards.',
    heard: 'A tracker has been heard, so this stays a camera table until TUMtris starts again.',
  },
  {
    question: 'Was für ein Tisch ist das?',
    kind: 'Art',
    camera: 'Kamera',
    touch: 'Touchscreen',
    desktop: 'Desktop',
    tokens: 'Steine',
    without: 'Ohne',
    with: 'Mit',
    needsPointer: 'Wähle das mit der Maus oder am Touchscreen, damit der Tisch danach noch bedienbar ist.',
    heard: 'Ein Tracker war zu hören; bis zum nächsten Start bleibt dies ein Kameratisch.',
  },
);

/** While Maintenance asks for a touch screen's size: the page to go to afterwards. */
export const sizingScreenFor = signal<'home' | 'maintain' | null>(null);

function choose(kind: TableKind): void {
  if (kind === 'touch') {
    sizingScreenFor.value = page.value === 'home' ? 'home' : 'maintain';
    page.value = 'maintain';
  } else if (kind === 'desktop') configure({ table: { kind } });
  else if (host().status.table?.kind !== kind) {
    configure({ table: { kind, hasTokens: true } });
    if (!host().profiles.isCalibrated) openWizard();
  }
}

/** Lies below the home screen until the kind is known, and keeps nobody from playing meanwhile. */
export function KindQuestion(): JSX.Element {
  function answer(kind: TableKind): void {
    if (access.value.access === 'open') choose(kind);
    else page.value = 'maintain';
  }
  return (
    <fieldset class={css.question} aria-label={say().question}>
      <b>{say().question}</b>
      {TABLE_KINDS.map((kind) => (
        <Button key={kind} onPress={() => answer(kind)}>
          {say()[kind]}
        </Button>
      ))}
    </fieldset>
  );
}

export function KindRows(): JSX.Element {
  const { table, configuration } = host().status;
  const [needsPointer, setNeedsPointer] = useState(false);

  function change(kind: TableKind | undefined, event?: PointerEvent): void {
    // A camera's touches come as made-up events, and may stop working once this is no camera table.
    const wouldStrand = kind !== 'camera' && event?.isTrusted === false;
    setNeedsPointer(wouldStrand);
    if (kind && !wouldStrand) choose(kind);
  }

  return (
    <>
      <Choice<TableKind | undefined>
        label={table ? say().kind : say().question}
        value={table?.kind}
        options={TABLE_KINDS.map((kind) => [kind, say()[kind]])}
        onChange={change}
      />
      {table && table.kind !== 'desktop' && (
        <Choice<boolean>
          label={say().tokens}
          value={table.hasTokens}
          options={[
            [false, say().without],
            [true, say().with],
          ]}
          onChange={(hasTokens) => configure({ table: { ...table, hasTokens } })}
        />
      )}
      {needsPointer ? (
        <p class={panels.failure}>{say().needsPointer}</p>
      ) : (
        configuration.table?.kind === 'desktop' &&
        table?.kind === 'camera' && <p class={panels.failure}>{say().heard}</p>
      )}
    </>
  );
}
