// Where the TUIO output goes, and the check that it does not come back in.
import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { BlockList } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Input, type OutputAddress, parseOutput, type Settings } from '../../../shared/stored/settings.ts';
import { chooseInputs, type InputOptions } from '../inputs/inputs.ts';
import { logError } from '../log/errors.ts';

/** The start waits this long for a host's name to be looked up. A slower one is checked once it is known. */
const LOOKUP_MS = 2000;

export interface OutputOptions extends InputOptions {
  /** Replaces the stored address. */
  tuioOut?: string;
  kiosk?: boolean;
}

export interface Destination extends OutputAddress {
  /** Our UDP input on the same port, if there is one. */
  rival?: Input;
}

class OwnInputError extends Error {}

function reachesThisComputer({ address, family }: LookupAddress): boolean {
  const own = new BlockList();
  const typeOf = (isIpv6: boolean) => (isIpv6 ? 'ipv6' : 'ipv4');
  own.addSubnet('127.0.0.0', 8);
  own.addAddress('0.0.0.0');
  own.addSubnet('::', 127, 'ipv6');
  // What is sent to a multicast group also reaches the sender's own listeners.
  own.addSubnet('224.0.0.0', 4);
  for (const each of Object.values(networkInterfaces()).flat()) {
    if (each) own.addAddress(each.address, typeOf(each.family === 'IPv6'));
  }
  return own.check(address, typeOf(family === 6));
}

/** Looks the host up, and refuses one of our own inputs. IPv4 comes first, as TUIO's reference client hears no other. */
export async function resolveDestination({ address, host, rival }: Destination): Promise<LookupAddress> {
  const found = await lookup(host, { all: true });
  if (rival && found.some(reachesThisComputer)) {
    throw new OwnInputError(
      `The TUIO output ${address} is our own input ${rival.address}, so TUMtris would hear itself. ` +
        'Send to another port, or move that input',
    );
  }
  return found.toSorted((a, b) => a.family - b.family)[0] as LookupAddress;
}

/**
 * Returns where to send, or nothing if the output is off. One of our own inputs is an error, except that a mistake in
 * its settings never keeps a kiosk from starting.
 */
export async function chooseDestination(options: OutputOptions, settings: Settings): Promise<Destination | undefined> {
  const text = options.tuioOut ?? settings.tuioOut;
  if (text === undefined) return undefined;
  const output = parseOutput(text);
  const rival = chooseInputs(options, settings).find(
    ({ transport, port }) => transport === 'udp' && port === output.port,
  );
  const destination = { ...output, rival };
  if (!rival) return destination;
  try {
    await Promise.race([resolveDestination(destination), sleep(LOOKUP_MS, undefined, { ref: false })]);
  } catch (error) {
    // A table may start before its network, so a name that is not found is tried again later.
    if (!(error instanceof OwnInputError)) return destination;
    if (!options.kiosk || options.tuioOut !== undefined) throw error;
    logError(`${error.message}. The output stays off`);
    return undefined;
  }
  return destination;
}
