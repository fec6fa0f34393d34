// The protocols that the experimenter can choose from, each with what has been run of it.
import { fitsTable } from '../../../shared/game-kit/entry.ts';
import { gameOf } from '../../../shared/games/list.ts';
import type { Group } from '../../../shared/playtest/group.ts';
import type { ProtocolListing, ProtocolSummary } from '../../../shared/playtest/messages.ts';
import { ordersOf } from '../../../shared/playtest/order.ts';
import { type Control, type Protocol, seatsOfProtocol } from '../../../shared/playtest/protocol.ts';
import { controlsOf, type Table } from '../../../shared/table.ts';
import { describe, logError } from '../log/errors.ts';
import { readGroups } from './group-files.ts';
import { protocolNames, readProtocol } from './protocol-files.ts';

/** What the lab has to play with at this moment. */
export interface Equipment {
  table: Table;
  hasGuests: boolean;
}

/** What keeps a protocol from being run here. A tracked room and a keyboard cannot be seen, and are taken on trust. */
export function lackOf({ conditions }: Protocol, { table, hasGuests }: Equipment): ProtocolSummary['lack'] {
  const lacks = (control: Control): boolean =>
    control === 'tokens' ? !controlsOf(table).tokens : control === 'phone' && !hasGuests;
  for (const { mode, controls, options } of conditions) {
    if (!fitsTable(gameOf(mode), table)) return 'room';
    if (options.control === 'tokens' && lacks('tokens')) return 'tokens';
    if (controls.every(lacks)) return controls.includes('phone') ? 'phone' : 'tokens';
  }
  return null;
}

const hasPlayed = ({ events }: Group): boolean => events.some(({ type }) => type === 'block-start');

export async function listProtocols(dataDir: string, equipment: Equipment): Promise<ProtocolListing[]> {
  const visits: Group[] = [];
  for await (const group of readGroups(dataDir, logError)) if (hasPlayed(group)) visits.push(group);

  function summarise(name: string, protocol: Protocol): ProtocolSummary {
    const own = visits.filter(({ protocolName }) => protocolName === name);
    return {
      name,
      title: protocol.title ?? name,
      seats: seatsOfProtocol(protocol),
      orders: ordersOf(protocol),
      playS: protocol.conditions.reduce((sum, { durationS }) => sum + durationS, 0),
      lack: lackOf(protocol, equipment),
      usedGroups: own.map(({ group }) => group),
      usedCodes: own.flatMap(({ participants }) => participants.flatMap(({ code }) => code ?? [])),
    };
  }

  const list = (name: string): Promise<ProtocolListing> =>
    readProtocol(dataDir, name).then(
      (protocol) => summarise(name, protocol),
      (error) => ({ name, problem: describe(error) }),
    );
  // The protocol of the last visit comes first, as it is most likely the next one's too.
  const last = visits.at(-1)?.protocolName;
  const names = (await protocolNames(dataDir)).toSorted((a, b) => Number(b === last) - Number(a === last));
  return Promise.all(names.map(list));
}
