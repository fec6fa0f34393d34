import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { hasTrait } from '../../shared/games/list.ts';
import type { StoredDrawing } from '../../shared/protocol/maintenance.ts';
import { tellHost } from '../connection/link.ts';
import { group, host } from '../connection/store.ts';
import { chosenMode, page } from '../flow/page.ts';
import { BackButton, QuitButton } from '../menus/buttons.tsx';
import { CodePad } from '../menus/CodePad.tsx';
import { NameEntry } from '../menus/NameEntry.tsx';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { access, requestAccess } from './access.ts';
import { Defaults } from './Defaults.tsx';
import { DrawingsTab } from './DrawingsTab.tsx';
import { GroupPanel } from './GroupPanel.tsx';
import { GroupSetup } from './GroupSetup.tsx';
import { GuestsTab } from './GuestsTab.tsx';
import { sayOfGroups } from './group-text.ts';
import css from './maintenance.module.css';
import { NamesTab } from './NamesTab.tsx';
import { ChoosePin, EnterPin } from './PinPad.tsx';
import { ScreenSize } from './ScreenSize.tsx';
import { StudyTab } from './StudyTab.tsx';
import { sizingScreenFor } from './TableKind.tsx';
import { TableTab } from './TableTab.tsx';
import { GamesTab, StatusTab } from './tabs.tsx';

const say = words(
  {
    title: 'Maintenance',
    table: 'Table',
    games: 'Games',
    names: 'Names',
    drawings: 'Drawings',
    drawing: 'Name of the drawing',
    guests: 'Guests',
    study: 'Study',
    status: 'Status',
    pin: 'Change PIN',
    defaults: 'Defaults',
    profile: 'Name of the profile',
  },
  {
    title: 'Wartung',
    table: 'Tisch',
    games: 'Spiele',
    names: 'Namen',
    drawings: 'Bilder',
    drawing: 'Name der Zeichnung',
    guests: 'Gäste',
    study: 'Studie',
    status: 'Zustand',
    pin: 'PIN ändern',
    defaults: 'Vorgaben',
    profile: 'Name des Profils',
  },
);

const TABS = ['table', 'games', 'names', 'drawings', 'guests', 'study', 'status'] as const;
const MAX_NAME_LENGTH = 18;

export function Maintain(): JSX.Element {
  // A mode for staff leads back to the tab that it was started from.
  const [tab, setTab] = useState<
    (typeof TABS)[number] | 'pin' | 'defaults' | 'naming' | 'code' | 'group' | 'enrolling'
  >(group.value ? 'group' : hasTrait(chosenMode.value, 'staff') ? 'games' : 'table');
  const [drawing, setDrawing] = useState<StoredDrawing>();
  const [code, setCode] = useState<number>();
  // A layout effect runs before the tab sends its own request, so this answer cannot replace the tab's.
  useLayoutEffect(requestAccess, [tab]);

  useLayoutEffect(
    () => () => {
      sizingScreenFor.value = null;
    },
    [],
  );

  function endSizing(): void {
    page.value = sizingScreenFor.value ?? 'maintain';
    sizingScreenFor.value = null;
  }

  function nameProfile(name: string): void {
    if (name) tellHost({ type: 'name-profile', name });
    setTab('table');
  }

  function approve({ id, name: old }: StoredDrawing, name: string): void {
    tellHost({ type: 'approve-drawing', id, name: name || old });
    setDrawing(undefined);
  }

  function chart(entered?: number): void {
    setCode(entered);
    setTab('study');
  }

  if (access.value.access === 'locked') return <EnterPin />;
  if (access.value.access === 'unset' || tab === 'pin') return <ChoosePin onDone={() => setTab('table')} />;
  if (sizingScreenFor.value) return <ScreenSize onDone={endSizing} />;
  if (drawing)
    return (
      <NameEntry
        title={say().drawing}
        initial={drawing.isOffered ? drawing.name : ''}
        maxLength={MAX_NAME_LENGTH}
        onDone={(name) => approve(drawing, name)}
        onCancel={() => setDrawing(undefined)}
      />
    );
  if (tab === 'group' && group.value)
    return (
      <GroupPanel group={group.value} onNextGroup={() => setTab('enrolling')} onMaintain={() => setTab('table')} />
    );
  if (tab === 'enrolling' || tab === 'group')
    return <GroupSetup onBack={() => setTab(group.value ? 'group' : 'study')} />;
  if (tab === 'defaults') return <Defaults onDone={() => setTab('table')} />;
  if (tab === 'code') return <CodePad onDone={chart} />;
  if (tab === 'naming')
    return <NameEntry title={say().profile} initial="" maxLength={MAX_NAME_LENGTH} onDone={nameProfile} />;
  return (
    <section class={classes(panels.panel, css.menu)}>
      <h2>{say().title}</h2>
      <div class={css.tabs}>
        {TABS.map((name) => (
          <Button key={name} selected={name === tab} onPress={() => setTab(name)}>
            {say()[name]}
          </Button>
        ))}
      </div>
      <div class={css.tabPage}>
        {
          {
            table: <TableTab onName={() => setTab('naming')} />,
            games: <GamesTab />,
            names: <NamesTab />,
            drawings: <DrawingsTab onName={setDrawing} />,
            guests: <GuestsTab />,
            study: <StudyTab code={code} onCode={() => setTab('code')} onEnrol={() => setTab('enrolling')} />,
            status: <StatusTab />,
          }[tab]
        }
      </div>
      <div class={classes(panels.row, panels.small)}>
        {group.value ? (
          <Button icon="back" escape onPress={() => setTab('group')}>
            {sayOfGroups().back}
          </Button>
        ) : (
          <BackButton />
        )}
        {host().status.kiosk && <Button onPress={() => setTab('pin')}>{say().pin}</Button>}
        {host().status.kiosk && <Button onPress={() => setTab('defaults')}>{say().defaults}</Button>}
        <QuitButton />
      </div>
    </section>
  );
}
