// Opens the guests' ports at the address that staff have chosen.
import type { Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import type { GuestWelcome } from '../../../shared/protocol/guest.ts';
import { type LabCertificate, parseGuestAddress } from '../../../shared/stored/guests.ts';
import { ANY_ADDRESS, LOOPBACK } from '../../../shared/stored/settings.ts';
import { describe, failureAt, hasCode } from '../log/errors.ts';
import { ownCertificate, readLabCertificate } from './certificate.ts';
import { type Listeners, openListeners, type Ports } from './listeners.ts';

export interface Entrance extends Listeners {
  /** The short address. */
  origin: string;
  secure: Omit<GuestWelcome, 'seat'>;
  /** Why the lab's certificate is not used. */
  failure?: string;
  /** False once it listens on all networks, and the one that it names has given this computer another address. */
  isCurrent(): boolean;
}

interface EntranceOptions {
  dataDir: string;
  address: string;
  certificate?: LabCertificate | null;
  /** Where guests were before a restart. They are tried first, if the address leaves the ports open. */
  formerPorts?: Ports;
  attach(server: Server): void;
}

/** This computer's IPv4 addresses on its networks. */
export const networkAddresses = (): string[] =>
  Object.values(networkInterfaces()).flatMap((all = []) =>
    all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
  );

const withoutBrackets = (host: string): string => host.replace(/[[\]]/g, '');

function explain(address: string, error: unknown): Error {
  const place = `guests cannot join at ${address}`;
  if (!['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].some((code) => hasCode(error, code))) return failureAt(place, error);
  return new Error(
    `${place}, which is not this computer's address. It has ${[...networkAddresses(), LOOPBACK].join(', ')}`,
  );
}

/** Throws a message for staff. */
export async function openEntrance(options: EntranceOptions): Promise<Entrance> {
  const { dataDir, address, certificate: lab, formerPorts, attach } = options;
  const { host, port } = parseGuestAddress(address);
  const hostToShow = (): string =>
    host === ANY_ADDRESS || host === '[::]' ? (networkAddresses()[0] ?? LOOPBACK) : host;
  const shownHost = hostToShow();
  let failure: string | undefined;
  const labs = await (lab && readLabCertificate(dataDir, lab, withoutBrackets(shownHost)))?.catch((error) => {
    failure = `${describe(error)}. Guests get the self-signed certificate instead`;
  });
  const certificate = labs || (await ownCertificate(dataDir, withoutBrackets(shownHost)));
  const listen = (ports: Ports): Promise<Listeners> => openListeners(withoutBrackets(host), ports, certificate, attach);
  const opening = port > 0 ? listen([port, port + 1]) : listen(formerPorts ?? [0, 0]).catch(() => listen([0, 0]));
  const listeners = await opening.catch((error) => Promise.reject(explain(address, error)));
  const [plainPort, securePort] = listeners.ports;
  const { isSelfSigned, secureHost } = certificate;
  const { origin } = new URL(`http://${shownHost}:${plainPort}`);
  return {
    ...listeners,
    origin,
    secure: { securePort, isSelfSigned, secureHost },
    failure,
    isCurrent: () => hostToShow() === shownHost,
  };
}
