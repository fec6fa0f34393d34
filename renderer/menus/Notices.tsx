import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Notice } from '../../shared/doctor/notices.ts';
import { describeFlaw } from '../../shared/tuio/flaws.ts';
import { connected, host } from '../connection/store.ts';
import { page } from '../flow/page.ts';
import { fit } from '../stage/fit.ts';
import { words } from '../theme/words.ts';
import { Button } from '../ui/controls.tsx';
import { Placed } from '../ui/Placed.tsx';
import stage from '../ui/stage.module.css';

type Wording = { [Kind in Notice['kind']]: (notice: Extract<Notice, { kind: Kind }>) => string };

const say = words<Wording & { disconnected: string; dismiss: string }>(
  {
    dismiss: 'Dismiss',
    disconnected: 'TUMtris is not answering. Trying again…',
    'port-taken': ({ port }) => `Another program is using port ${port}, so no tracker is heard there. Trying again…`,
    'not-this-computer': ({ address }) =>
      `${address} is not this computer. Give the tracker this computer’s address, not the reverse.`,
    unreachable: ({ address }) => `No tracker answers at ${address}. Trying again…`,
    'not-tuio': ({ address }) => `What ${address} sends is not TUIO. Trying again…`,
    damaged: ({ flaw }) => `Packets on the tracker’s port cannot be read. ${describeFlaw(flaw, 'en')}`,
    overloaded: () => 'More is arriving than TUMtris can follow, so some of it is ignored.',
    noisy: () => 'The camera sees many flickering spots. Is sunlight or a lamp shining on the table?',
    'unknown-profile': ({ address }) => `The tracker sends ${address}, which TUMtris does not read.`,
    'tracker-gone': () => 'The tracker has stopped. Play goes on when it is back.',
    'tracker-missing': () => 'No tracker has been heard yet. If a touch does nothing, check that it is running.',
    camera: ({ trouble }) =>
      ({
        missing: 'The table’s camera is not plugged in. Play goes on when it is back.',
        denied: 'TUMtris may not use the table’s camera. Allow it in the settings of the browser or the system.',
        busy: 'The table’s camera does not open. Is another program using it? Trying again…',
        silent: 'The table’s camera gives no pictures. Play goes on when it is back.',
      })[trouble],
    'not-saved': ({ file }) => `${file} could not be saved. Is the disk full or read-only?`,
    recovered: ({ file, keptAs, fields }) =>
      fields
        ? `${file} had a mistake in ${fields.join(', ')}. The rest is in use, and the file as it was is kept as ${keptAs}.`
        : `${file} was damaged, and is kept as ${keptAs}. The last good copy is in use.`,
    restored: ({ file }) => `${file} was missing. The last good copy is in use.`,
    'newer-version': ({ file }) => `${file} is from a newer TUMtris. It is left as it is, and not used.`,
  },
  {
    dismiss: 'Ausblenden',
    disconnected: 'TUMtris antwortet nicht. Neuer Versuch läuft…',
    'port-taken': ({ port }) =>
      `Ein anderes Programm belegt Port ${port}; dort ist kein Tracker zu hören. Neuer Versuch läuft…`,
    'not-this-computer': ({ address }) =>
      `${address} ist nicht dieser Rechner. Der Tracker braucht dessen Adresse, nicht umgekehrt.`,
    unreachable: ({ address }) => `Unter ${address} antwortet kein Tracker. Neuer Versuch läuft…`,
    'not-tuio': ({ address }) => `Was ${address} sendet, ist kein TUIO. Neuer Versuch läuft…`,
    damaged: ({ flaw }) => `Pakete am Port des Trackers sind nicht lesbar. ${describeFlaw(flaw, 'de')}`,
    overloaded: () => 'Es kommt mehr an, als TUMtris verfolgen kann; ein Teil wird ignoriert.',
    noisy: () => 'Die Kamera sieht viele flackernde Flecken. Scheint Sonne oder eine Lampe auf den Tisch?',
    'unknown-profile': ({ address }) => `Der Tracker sendet ${address}; das liest TUMtris nicht.`,
    'tracker-gone': () => 'Der Tracker sendet nicht mehr. Es geht weiter, sobald er zurück ist.',
    'tracker-missing': () => 'Bisher war kein Tracker zu hören. Bewirkt eine Berührung nichts, prüfe, ob er läuft.',
    camera: ({ trouble }) =>
      ({
        missing: 'Die Kamera des Tisches ist nicht angeschlossen. Es geht weiter, sobald sie zurück ist.',
        denied: 'TUMtris darf die Kamera des Tisches nicht nutzen. Erlaube es im Browser oder im System.',
        busy: 'Die Kamera des Tisches lässt sich nicht öffnen. Nutzt sie ein anderes Programm? Neuer Versuch läuft…',
        silent: 'Die Kamera des Tisches liefert keine Bilder. Es geht weiter, sobald sie zurück ist.',
      })[trouble],
    'not-saved': ({ file }) => `${file} konnte nicht gespeichert werden. Ist die Platte voll oder schreibgeschützt?`,
    recovered: ({ file, keptAs, fields }) =>
      fields
        ? `${file} hatte einen Fehler in ${fields.join(', ')}. Der Rest gilt; die alte Datei liegt als ${keptAs} daneben.`
        : `${file} war beschädigt und liegt als ${keptAs} daneben. Die letzte gute Kopie gilt.`,
    restored: ({ file }) => `${file} fehlte. Die letzte gute Kopie gilt.`,
    'newer-version': ({ file }) => `${file} stammt von einem neueren TUMtris. Sie bleibt unberührt und ungenutzt.`,
  },
);

export const sayNotice = (notice: Notice): string => say()[notice.kind](notice as never);

/** At most this many notices show, as more would cover the menus. The next appears when one is dismissed. */
const MAX_SHOWN = 2;

/** Notices are hidden in the wizard, which checks the tracker itself. During a game, those for staff are hidden too. */
const belongsHere = (notice: Notice): boolean =>
  page.value !== 'wizard' && (page.value !== 'playing' || !('file' in notice || notice.kind === 'tracker-missing'));

/** Identifies a notice, and stays the same while its details change. */
const keyOf = (notice: Notice): string => (notice.kind === 'damaged' ? notice.kind : JSON.stringify(notice));

export function Notices(): JSX.Element {
  const { table, status } = host();
  const { zoom } = fit.value;
  const [, redraw] = useState({});
  const dismissed = useRef(new Set<string>()).current;
  const current = new Map(status.notices.map((notice) => [keyOf(notice), notice]));
  // Forget the dismissal of a notice that has ended, so that it shows again if its cause comes back.
  for (const key of dismissed) if (!current.has(key)) dismissed.delete(key);
  const due = [...current].filter(([key, notice]) => !dismissed.has(key) && belongsHere(notice));

  function dismiss(key: string): void {
    dismissed.add(key);
    redraw({});
  }

  return (
    <Placed at={[table.sizeMm[0] / 2, 8 * zoom]} zoom={zoom}>
      {/* Hung from its top edge, so that it stays on the table however its lines wrap. */}
      <div class={stage.notices} role="status" style={{ translate: '0 50%' }}>
        {connected.value ? (
          due.slice(0, MAX_SHOWN).map(([key, notice]) => (
            <p key={key}>
              {sayNotice(notice)}
              <Button icon="cross" label={say().dismiss} onPress={() => dismiss(key)} />
            </p>
          ))
        ) : (
          <p>{say().disconnected}</p>
        )}
      </div>
    </Placed>
  );
}
