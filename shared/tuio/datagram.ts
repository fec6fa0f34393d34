import { fromBuffer, type OscMessageOutput } from 'osc-min';
import type { Vec } from '../geometry.ts';
import { type BodyFrame, CONTROL, OBJECT_3D, readBodies, TOKEN_3D } from './bodies.ts';
import { isCcvBinary, readCcvBinary, readCcvXml, viewOf, XML_START } from './ccv.ts';
import { type Flaw, FlawError } from './flaws.ts';
import type { Dialect, Message, Update } from './frame.ts';
import { MAX_PACKET_BYTES } from './limits.ts';
import { readTischText } from './tisch.ts';
import { tuio1 } from './tuio1.ts';
import { tuio2 } from './tuio2.ts';

const DIALECTS: readonly Dialect[] = [tuio1, tuio2];
const BODY_ADDRESSES = new Set([OBJECT_3D, TOKEN_3D, CONTROL]);
const OSC_STARTS = [...'#/'].map((mark) => mark.charCodeAt(0));
const BUNDLE_TAG = [...'#bundle\0'].map((letter) => letter.charCodeAt(0));
/** A bundle starts with its tag and a timestamp, which TUIO does not use. */
const BUNDLE_HEADER_BYTES = 16;
const SIZE_BYTES = 4;
/** An unknown address is shown on screen, so it must be short and printable. */
const ADDRESS = /^\/[!-~]{0,80}$/;

export interface Datagram {
  updates: Update[];
  bodies?: BodyFrame[];
  unknownAddresses: string[];
  /** Why the datagram could not be read. If this is set, the other fields are empty. */
  flaw?: Flaw;
}

const isBundle = (view: DataView): boolean =>
  view.byteLength >= BUNDLE_TAG.length && BUNDLE_TAG.every((byte, index) => view.getUint8(index) === byte);

function readMessage(view: DataView): Message {
  try {
    const { address, args } = fromBuffer(view) as OscMessageOutput;
    // Some senders write ids and frame numbers in 64 bits.
    return { address, args: args.map(({ value }) => (typeof value === 'bigint' ? Number(value) : value)) };
  } catch {
    throw new FlawError({ kind: 'bad-osc' });
  }
}

/** osc-min skips a damaged element of a bundle in silence, so it is given the messages one by one. */
function collect(view: DataView, messages: Message[]): Message[] {
  if (!isBundle(view)) {
    messages.push(readMessage(view));
    return messages;
  }
  let start = BUNDLE_HEADER_BYTES;
  while (start + SIZE_BYTES <= view.byteLength) {
    const from = start + SIZE_BYTES;
    start = from + view.getUint32(start);
    // Some senders pad the datagram with zeros.
    if (start > from && start <= view.byteLength)
      collect(new DataView(view.buffer, view.byteOffset + from, start - from), messages);
  }
  if (start !== view.byteLength) throw new FlawError({ kind: 'cut-off' });
  return messages;
}

function readMessages(messages: readonly Message[]): Datagram {
  const addresses = [...new Set(messages.map(({ address }) => address))];
  const unknownAddresses = addresses.filter(
    (address) => !BODY_ADDRESSES.has(address) && !DIALECTS.some((dialect) => dialect.knows(address)),
  );
  if (!unknownAddresses.every((address) => ADDRESS.test(address))) throw new FlawError({ kind: 'bad-osc' });
  const spoken = DIALECTS.filter((dialect) => addresses.some(dialect.knows));
  const updates = spoken.flatMap((dialect) => dialect.read(messages));
  if (!addresses.some((address) => BODY_ADDRESSES.has(address))) return { updates, unknownAddresses };
  return { updates, bodies: readBodies(messages), unknownAddresses };
}

function read(bytes: Uint8Array, sensorPx: Vec): Datagram {
  if (bytes.length === 0) throw new FlawError({ kind: 'empty' });
  if (bytes.length > MAX_PACKET_BYTES) throw new FlawError({ kind: 'too-long' });
  if (OSC_STARTS.includes(bytes[0] ?? 0)) return readMessages(collect(viewOf(bytes), []));
  if (isCcvBinary(bytes)) return { updates: [readCcvBinary(bytes)], unknownAddresses: [] };
  const text = new TextDecoder().decode(bytes);
  if (bytes[0] === XML_START) return readMessages(readCcvXml(text));
  return { updates: readTischText(text, sensorPx), unknownAddresses: [] };
}

/** Reads a whole packet in any dialect, or none of it. `sensorPx` scales the dialects that give pixels. */
export function readDatagram(bytes: Uint8Array, sensorPx: Vec): Datagram {
  try {
    return read(bytes, sensorPx);
  } catch (error) {
    // Any other error is a stack overflow from bundles that are nested thousands deep.
    return { updates: [], unknownAddresses: [], flaw: error instanceof FlawError ? error.flaw : { kind: 'bad-osc' } };
  }
}
