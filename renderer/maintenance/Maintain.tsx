import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { tellHost } from '../link.ts';
import { host } from '../store.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls.tsx';
import { NameEntry } from '../ui/menus/NameEntry.tsx';
import { BackButton } from '../ui/menus/parts.tsx';
import panels from '../ui/panel.module.css';
import { words } from '../words.ts';
import { access } from './access.ts';
import { CodePad } from './CodePad.tsx';
import css from './maintenance.module.css';
import { PinPad } from './PinPad.tsx';
import { StudyTab } from './StudyTab.tsx';
import { TableTab } from './TableTab.tsx';
import { GamesTab, NamesTab, StatusTab } from './tabs.tsx';

const say = words(
  {
    title: 'Maintenance',
    table: 'Table',
    games: 'Games',
    names: 'Names',
    study: 'Study',
    status: 'Status',
    pin: 'Change PIN',
    quit: 'Quit',
    profile: 'Name of the profile',
  },
  {
    title: 'Wartung',
    table: 'Tisch',
    games: 'Spiele',
    names: 'Namen',
    study: 'Studie',
    status: 'Zustand',
    pin: 'PIN ändern',
    quit: 'Beenden',
    profile: 'Name des Profils',
  },
);

const TABS = ['table', 'games', 'names', 'study', 'status'] as const;
const MAX_NAME_LENGTH = 18;

export function Maintain(): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number] | 'pin' | 'naming' | 'code'>('table');
  const [code, setCode] = useState<number>();
  // Before a tab's own request, whose answer this one's would replace.
  useLayoutEffect(() => tellHost({ type: 'knock' }), [tab]);

  function nameProfile(name: string): void {
    if (name) tellHost({ type: 'name-profile', name });
    setTab('table');
  }

  function chart(entered?: number): void {
    setCode(entered);
    setTab('study');
  }

  if (access.value.access === 'locked') return <PinPad key="enter" />;
  if (access.value.access === 'unset' || tab === 'pin') return <PinPad key="choose" onChosen={() => setTab('table')} />;
  if (tab === 'code') return <CodePad onDone={chart} />;
  if (tab === 'naming')
    return <NameEntry title={say().profile} initial="" maxLength={MAX_NAME_LENGTH} onDone={nameProfile} />;
  return (
    <section class={panels.panel}>
      <h2>{say().title}</h2>
      <div class={classes(panels.row, panels.small)}>
        {TABS.filter((name) => name !== 'study' || host().status.configuration.study).map((name) => (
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
            study: <StudyTab code={code} onCode={() => setTab('code')} />,
            status: <StatusTab />,
          }[tab]
        }
      </div>
      <div class={classes(panels.row, panels.small)}>
        <BackButton />
        {host().status.kiosk && <Button onPress={() => setTab('pin')}>{say().pin}</Button>}
        <Button icon="power" onPress={() => tellHost({ type: 'quit' })}>
          {say().quit}
        </Button>
      </div>
    </section>
  );
}
