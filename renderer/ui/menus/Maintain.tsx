import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openWizard } from '../../flow.ts';
import { tellHost } from '../../link.ts';
import { host } from '../../store.ts';
import { words } from '../../words.ts';
import { Button } from '../controls.tsx';
import { NameEntry } from './NameEntry.tsx';
import { BackButton } from './parts.tsx';

const say = words(
  {
    title: 'Maintenance',
    calibrate: 'Calibrate',
    restore: 'Restore previous',
    name: 'Name this profile',
    use: 'Use',
    table: 'Table',
    never: 'not calibrated',
  },
  {
    title: 'Wartung',
    calibrate: 'Kalibrieren',
    restore: 'Voriges zurück',
    name: 'Profil benennen',
    use: 'Nutze',
    table: 'Tisch',
    never: 'nicht kalibriert',
  },
);

const MAX_NAME_LENGTH = 18;
const NAMES_SHOWN = 9;

export function Maintain(): JSX.Element {
  const { table, isCalibrated, names, canRestore, failure } = host().profiles;
  const [naming, setNaming] = useState(false);

  function name(given: string): void {
    if (given) tellHost({ type: 'name-profile', name: given });
    setNaming(false);
  }

  if (naming) return <NameEntry title={say().name} initial="" maxLength={MAX_NAME_LENGTH} onDone={name} />;
  return (
    <section class="panel">
      <h2>{say().title}</h2>
      <p class="pitch">
        {say().table}: {table.sizeMm.join(' × ')} mm{isCalibrated ? '' : `, ${say().never}`}
      </p>
      <Button class="primary" icon="target" onPress={openWizard}>
        {say().calibrate}
      </Button>
      <div class="row small">
        <Button icon="again" disabled={!canRestore} onPress={() => tellHost({ type: 'restore-profile' })}>
          {say().restore}
        </Button>
        <Button icon="pen" disabled={!isCalibrated} onPress={() => setNaming(true)}>
          {say().name}
        </Button>
      </div>
      <div class="row small wrap">
        {names.slice(0, NAMES_SHOWN).map((stored) => (
          <Button key={stored} onPress={() => tellHost({ type: 'use-profile', name: stored })}>
            {say().use} {stored}
          </Button>
        ))}
      </div>
      {failure && <p class="failure">{failure}</p>}
      <BackButton />
    </section>
  );
}
