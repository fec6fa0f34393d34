import type { JSX } from 'preact';
import type { Notice } from '../../shared/protocol.ts';
import { page } from '../flow.ts';
import { fit } from '../stage/fit.ts';
import { connected, host } from '../store.ts';
import { words } from '../words.ts';
import { Placed } from './Placed.tsx';
import stage from './stage.module.css';

type Wording = { [Kind in Notice['kind']]: (notice: Extract<Notice, { kind: Kind }>) => string };

const say = words<Wording & { disconnected: string }>(
  {
    disconnected: 'TUMtris is not answering. Trying again…',
    'port-taken': ({ port }) => `Another program is using port ${port}, so no tracker is heard there. Trying again…`,
    'not-this-computer': ({ address }) =>
      `${address} is not this computer. Give the tracker this computer’s address, not the reverse.`,
    unreachable: ({ address }) => `No tracker answers at ${address}. Trying again…`,
    'not-tuio': ({ address }) => `What ${address} sends is not TUIO. Trying again…`,
    damaged: () => 'Damaged data keeps arriving. Check what is sending to the tracker’s port.',
    overloaded: () => 'More is arriving than TUMtris can follow, so some of it is ignored.',
    noisy: () => 'The camera sees many flickering spots. Is sunlight or a lamp shining on the table?',
    'unknown-profile': ({ address }) => `The tracker sends ${address}, which TUMtris does not read.`,
    'tracker-gone': () => 'The tracker has stopped. Play goes on when it is back.',
    'not-saved': ({ file }) => `${file} could not be saved. Is the disk full or read-only?`,
    recovered: ({ file, keptAs }) => `${file} was damaged, and is kept as ${keptAs}. The last good copy is in use.`,
    'newer-version': ({ file }) => `${file} is from a newer TUMtris. It is left as it is, and not used.`,
  },
  {
    disconnected: 'TUMtris antwortet nicht. Neuer Versuch läuft…',
    'port-taken': ({ port }) =>
      `Ein anderes Programm belegt Port ${port}; dort ist kein Tracker zu hören. Neuer Versuch läuft…`,
    'not-this-computer': ({ address }) =>
      `${address} ist nicht dieser Rechner. Der Tracker braucht dessen Adresse, nicht umgekehrt.`,
    unreachable: ({ address }) => `Unter ${address} antwortet kein Tracker. Neuer Versuch läuft…`,
    'not-tuio': ({ address }) => `Was ${address} sendet, ist kein TUIO. Neuer Versuch läuft…`,
    damaged: () => 'Es kommen laufend beschädigte Daten an. Was sendet an den Port des Trackers?',
    overloaded: () => 'Es kommt mehr an, als TUMtris verfolgen kann; ein Teil wird ignoriert.',
    noisy: () => 'Die Kamera sieht viele flackernde Flecken. Scheint Sonne oder eine Lampe auf den Tisch?',
    'unknown-profile': ({ address }) => `Der Tracker sendet ${address}; das liest TUMtris nicht.`,
    'tracker-gone': () => 'Der Tracker sendet nicht mehr. Es geht weiter, sobald er zurück ist.',
    'not-saved': ({ file }) => `${file} konnte nicht gespeichert werden. Ist die Platte voll oder schreibgeschützt?`,
    recovered: ({ file, keptAs }) =>
      `${file} war beschädigt und liegt als ${keptAs} daneben. Die letzte gute Kopie gilt.`,
    'newer-version': ({ file }) => `${file} stammt von einem neueren TUMtris. Sie bleibt unberührt und ungenutzt.`,
  },
);

export const sayNotice = (notice: Notice): string => say()[notice.kind](notice as never);

export function Notices(): JSX.Element {
  const { table, status } = host();
  const { zoom } = fit.value;
  // Trouble with files is for the maintainer, and need not cover a game.
  const lines = connected.value
    ? [...new Set(status.notices.filter((notice) => page.value !== 'playing' || !('file' in notice)).map(sayNotice))]
    : [say().disconnected];
  return (
    <Placed at={[table.sizeMm[0] / 2, 8 * zoom]} zoom={zoom}>
      {/* Hung from its top edge, so that it stays on the table however its lines wrap. */}
      <div class={stage.notices} role="status" style={{ translate: '0 50%' }}>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </Placed>
  );
}
