import { fromBuffer, type OscPacketOutput } from 'osc-min';
import type { Dialect, Message, Update } from './frame.ts';
import { tuio1 } from './tuio1.ts';

const DIALECTS: readonly Dialect[] = [tuio1];

export interface Datagram {
  updates: Update[];
  unknownAddresses: string[];
}

function messagesOf(packet: OscPacketOutput): Message[] {
  if (packet.oscType === 'bundle') return packet.elements.flatMap(messagesOf);
  return [{ address: packet.address, args: packet.args.map(({ value }) => value) }];
}

/** Reads a whole datagram, and gives null if any of it is damaged. */
export function readDatagram(bytes: Uint8Array): Datagram | null {
  try {
    const messages = messagesOf(fromBuffer(bytes));
    const addresses = [...new Set(messages.map(({ address }) => address))];
    if (addresses.some((address) => !address.startsWith('/'))) return null;
    return {
      updates: DIALECTS.flatMap((dialect) => dialect.read(messages)),
      unknownAddresses: addresses.filter((address) => !DIALECTS.some((dialect) => dialect.knows(address))),
    };
  } catch {
    return null;
  }
}
