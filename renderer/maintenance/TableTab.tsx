import type { JSX } from 'preact';
import { tellHost } from '../connection/link.ts';
import { host } from '../connection/store.ts';
import { words } from '../theme/words.ts';
import { ConfirmButton } from '../ui/ConfirmButton.tsx';
import { classes } from '../ui/classes.ts';
import { Button, Icon } from '../ui/controls.tsx';
import { usePages } from '../ui/Pager.tsx';
import panels from '../ui/panel.module.css';
import { openWizard } from './access.ts';
import { KindRows, sizingScreenFor } from './TableKind.tsx';
import css from './table-tab.module.css';

const say = words(
  {
    calibrate: 'Calibrate',
    restore: 'Restore previous',
    name: 'Name this profile',
    use: 'Use',
    inUse: 'In use',
    delete: 'Delete',
    table: 'Table',
    never: 'not calibrated',
    size: 'Screen size',
  },
  {
    calibrate: 'Kalibrieren',
    restore: 'Voriges zurück',
    name: 'Profil benennen',
    use: 'Nutzen',
    inUse: 'Aktiv',
    delete: 'Löschen',
    table: 'Tisch',
    never: 'nicht kalibriert',
    size: 'Bildschirmgröße',
  },
);

const NAMES_PER_PAGE = 4;

function NamedProfile({ name }: { name: string }): JSX.Element {
  return (
    <li class={css.profile}>
      <span class={css.oneLine}>{name}</span>
      {host().profiles.namesInUse.includes(name) ? (
        <b class={css.inUse}>
          <Icon name="check" />
          {say().inUse}
        </b>
      ) : (
        <Button label={`${say().use} ${name}`} onPress={() => tellHost({ type: 'use-profile', name })}>
          {say().use}
        </Button>
      )}
      <ConfirmButton label={`${say().delete} ${name}`} onConfirm={() => tellHost({ type: 'delete-profile', name })}>
        {say().delete}
      </ConfirmButton>
    </li>
  );
}

function Profiles({ onName }: { onName(): void }): JSX.Element {
  const { table, profile, isCalibrated, names, namesInUse, canRestore, failure } = host().profiles;
  const [shownNames, pager] = usePages(names, NAMES_PER_PAGE);
  return (
    <>
      <p class={classes(panels.pitch, css.oneLine)}>
        {say().table}: {table.sizeMm.join(' × ')} mm{isCalibrated ? '' : `, ${say().never}`}
        {namesInUse[0] && `, ${namesInUse[0]}`}
      </p>
      <div class={classes(panels.row, panels.small)}>
        <Button class={css.main} look="primary" icon="target" onPress={openWizard}>
          {say().calibrate}
        </Button>
        {/* Each swap makes it a new button, so that a double tap does not swap back. */}
        <Button
          key={JSON.stringify(profile)}
          icon="again"
          disabled={!canRestore}
          onPress={() => tellHost({ type: 'restore-profile' })}
        >
          {say().restore}
        </Button>
        <Button icon="pen" disabled={!isCalibrated} onPress={onName}>
          {say().name}
        </Button>
      </div>
      <ul class={css.profiles}>
        {shownNames.map((name) => (
          <NamedProfile key={name} name={name} />
        ))}
      </ul>
      {pager}
      {failure && <p class={panels.failure}>{failure}</p>}
    </>
  );
}

const Screen = (): JSX.Element => (
  <>
    <p class={panels.pitch}>
      {say().table}: {host().table.sizeMm.join(' × ')} mm
    </p>
    <Button
      icon="sliders"
      onPress={() => {
        sizingScreenFor.value = 'maintain';
      }}
    >
      {say().size}
    </Button>
  </>
);

export const TableTab = ({ onName }: { onName(): void }): JSX.Element => (
  <>
    <KindRows />
    {host().status.table?.kind === 'touch' ? <Screen /> : <Profiles onName={onName} />}
  </>
);
