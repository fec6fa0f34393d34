import type { JSX } from 'preact';
import { hasTrait, MODES } from '../../shared/games/list.ts';
import { tellHost } from '../connection/link.ts';
import { host } from '../connection/store.ts';
import { play } from '../flow/flow.ts';
import { modesOf } from '../game-kit/card.ts';
import { CARDS, cardOf } from '../games/list.ts';
import { sayNotice } from '../menus/Notices.tsx';
import { figure, words } from '../theme/words.ts';
import { Button, Choice, Slider } from '../ui/controls.tsx';
import { usePages } from '../ui/Pager.tsx';
import panels from '../ui/panel.module.css';
import { access } from './access.ts';
import { configure } from './configure.ts';
import css from './maintenance.module.css';

const say = words(
  {
    offered: 'Offered',
    hidden: 'Hidden',
    limit: 'Volume limit',
    study: 'Study log',
    on: 'On',
    off: 'Off',
    fine: 'Nothing needs attention.',
    noTracker: 'No tracker has been heard.',
    facts: (hours: string, mb: number, damaged: string) =>
      `Running for ${hours} h, using ${mb} MB. Unreadable packets: ${damaged}.`,
    export: 'Export diagnostics',
    exported: 'Written to',
  },
  {
    offered: 'Angeboten',
    hidden: 'Versteckt',
    limit: 'Höchstpegel',
    study: 'Studienprotokoll',
    on: 'An',
    off: 'Aus',
    fine: 'Alles in Ordnung.',
    noTracker: 'Bisher war kein Tracker zu hören.',
    facts: (hours: string, mb: number, damaged: string) =>
      `Läuft seit ${hours} h mit ${mb} MB. Unlesbare Pakete: ${damaged}.`,
    export: 'Diagnose exportieren',
    exported: 'Geschrieben nach',
  },
);

const GAME_ROWS = 6;

export function GamesTab(): JSX.Element {
  const { hiddenGames, volumeLimit, study } = host().status.configuration;
  // If the games need a second page, the pager takes the last row.
  const [cards, pager] = usePages(CARDS, CARDS.length > GAME_ROWS ? GAME_ROWS - 1 : GAME_ROWS);
  function hide(id: string, hidden: boolean): void {
    const next = CARDS.map((card) => card.id).filter((other) => (other === id ? hidden : hiddenGames.includes(other)));
    if (next.length < CARDS.length) configure({ hiddenGames: next });
  }
  return (
    <>
      {cards.map(({ id, poster }) => (
        <Choice<boolean>
          key={id}
          label={poster().title}
          value={hiddenGames.includes(id)}
          options={[
            [false, say().offered],
            [true, say().hidden],
          ]}
          onChange={(hidden) => hide(id, hidden)}
        />
      ))}
      {pager}
      {MODES.filter((mode) => hasTrait(mode, 'staff')).map((mode) => (
        <Button key={mode} icon="wrench" onPress={() => play(mode)}>
          {modesOf(cardOf(mode))[mode]?.title}
        </Button>
      ))}
      <Slider
        label={say().limit}
        value={volumeLimit}
        text={`${Math.round(volumeLimit * 10)}`}
        min={0}
        max={1}
        step={0.1}
        onChange={(limit) => configure({ volumeLimit: limit })}
      />
      <Choice<boolean>
        label={say().study}
        value={study}
        options={[
          [false, say().off],
          [true, say().on],
        ]}
        onChange={(on) => configure({ study: on })}
      />
    </>
  );
}

export function StatusTab(): JSX.Element {
  const { notices, trackerHeard, table } = host().status;
  const { facts, exportedTo, failure } = access.value;
  const troubles = [
    ...notices.map(sayNotice),
    ...((table && table.kind !== 'camera') || trackerHeard || host().profiles.profile.camera ? [] : [say().noTracker]),
    ...(failure ? [failure] : []),
  ];
  return (
    <>
      {troubles.length === 0 && <p>{say().fine}</p>}
      {troubles.slice(0, 6).map((trouble) => (
        <p key={trouble} class={panels.failure}>
          {trouble}
        </p>
      ))}
      {facts && (
        <p class={css.facts}>
          TUMtris {facts.version}.{' '}
          {say().facts(
            figure(Math.round(facts.uptimeMinutes / 6) / 10),
            facts.memoryMb,
            figure(facts.damagedDatagrams),
          )}
          <br />
          {exportedTo ? `${say().exported} ${exportedTo}` : facts.dataDir}
        </p>
      )}
      <Button onPress={() => tellHost({ type: 'export-diagnostics' })}>{say().export}</Button>
    </>
  );
}
