import type { JSX } from 'preact';
import type { Notice } from '../../shared/protocol.ts';
import { fit } from '../stage/fit.ts';
import { connected, host } from '../store.ts';
import { words } from '../words.ts';
import { Placed } from './Placed.tsx';

type Wording = { [Kind in Notice['kind']]: (notice: Extract<Notice, { kind: Kind }>) => string };

const say = words<Wording & { disconnected: string }>(
  {
    disconnected: 'TUMtris is not answering. Trying again…',
    'port-taken': ({ port }) => `Another program is using port ${port}, so the tracker cannot be heard. Trying again…`,
    'unknown-profile': ({ address }) => `The tracker sends ${address}, which TUMtris does not read.`,
    'not-saved': ({ file }) => `${file} could not be saved.`,
  },
  {
    disconnected: 'TUMtris antwortet nicht. Neuer Versuch läuft…',
    'port-taken': ({ port }) =>
      `Ein anderes Programm belegt Port ${port}, der Tracker ist nicht zu hören. Neuer Versuch läuft…`,
    'unknown-profile': ({ address }) => `Der Tracker sendet ${address}; das liest TUMtris nicht.`,
    'not-saved': ({ file }) => `${file} konnte nicht gespeichert werden.`,
  },
);

export function Notices(): JSX.Element {
  const { table, status } = host();
  const { zoom } = fit.value;
  const lines = connected.value
    ? status.notices.map((notice) => say()[notice.kind](notice as never))
    : [say().disconnected];
  return (
    <Placed at={[table.sizeMm[0] / 2, (6 + 22 * lines.length) * zoom]} zoom={zoom}>
      <div class="notices" role="status">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </Placed>
  );
}
