import type { JSX } from 'preact';
import { tellHost } from '../link.ts';
import { host } from '../store.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { words } from '../words.ts';
import { openWizard } from './access.ts';

const say = words(
  {
    calibrate: 'Calibrate',
    restore: 'Restore previous',
    name: 'Name this profile',
    use: 'Use',
    table: 'Table',
    never: 'not calibrated',
  },
  {
    calibrate: 'Kalibrieren',
    restore: 'Voriges zurück',
    name: 'Profil benennen',
    use: 'Nutze',
    table: 'Tisch',
    never: 'nicht kalibriert',
  },
);

const NAMES_SHOWN = 9;

export function TableTab({ onName }: { onName(): void }): JSX.Element {
  const { table, isCalibrated, names, canRestore, failure } = host().profiles;
  return (
    <>
      <p class={panels.pitch}>
        {say().table}: {table.sizeMm.join(' × ')} mm{isCalibrated ? '' : `, ${say().never}`}
      </p>
      <Button look="primary" icon="target" onPress={openWizard}>
        {say().calibrate}
      </Button>
      <div class={classes(panels.row, panels.small)}>
        <Button icon="again" disabled={!canRestore} onPress={() => tellHost({ type: 'restore-profile' })}>
          {say().restore}
        </Button>
        <Button icon="pen" disabled={!isCalibrated} onPress={onName}>
          {say().name}
        </Button>
      </div>
      <div class={classes(panels.row, panels.small, panels.wrap)}>
        {names.slice(0, NAMES_SHOWN).map((stored) => (
          <Button key={stored} onPress={() => tellHost({ type: 'use-profile', name: stored })}>
            {say().use} {stored}
          </Button>
        ))}
      </div>
      {failure && <p class={panels.failure}>{failure}</p>}
    </>
  );
}
