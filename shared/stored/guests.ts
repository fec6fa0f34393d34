// Where guests reach this computer, and which certificate it shows them.
import * as z from 'zod';

const GUEST_PORT = 8400;
/** HTTPS takes the next port. */
const MAX_GUEST_PORT = 65_534;
const GUEST_ADDRESS = /^(?:https?:\/\/)?(\[[\da-f:.]+\]|[\w.-]+)(?::(\d+))?\/?$/i;

export interface GuestAddress {
  address: string;
  /** As in a URL, so an IPv6 address has its brackets. */
  host: string;
  /** With 0, both listeners take free ports. */
  port: number;
}

/** Reads the guests' address, and throws a message for whoever typed it. */
export function parseGuestAddress(text: string): GuestAddress {
  const address = text.trim();
  const [, name = '', digits = GUEST_PORT] = GUEST_ADDRESS.exec(address) ?? [];
  // A URL would take a lone port, or a part of an address, for a whole address in an old notation.
  const isPartial = /^[\d.]*$/.test(name) && !z.regexes.ipv4.test(name);
  if (isPartial || !URL.canParse(`http://${name}`))
    throw new Error(`Guests need this computer's address or name, such as 192.168.1.20 or 192.168.1.20:${GUEST_PORT}`);
  if (Number(digits) > MAX_GUEST_PORT) throw new Error(`The port must be from 0 to ${MAX_GUEST_PORT}`);
  return { address, host: new URL(`http://${name}`).hostname, port: Number(digits) };
}

/** Two PEM files. A relative path starts at the data folder. */
export const labCertificateSchema = z.strictObject({ certFile: z.string().min(1), keyFile: z.string().min(1) });

export type LabCertificate = z.infer<typeof labCertificateSchema>;
