import { fromBuffer, type OscMessageOutput } from 'osc-min';
import type { Vec } from '../geometry.ts';
import { type BodyFrame, CONTROL, OBJECT_3D, readBodies, TOKEN_3D } from './bodies.ts';
import { isCcvBinary, readCcvBinary, readCcvXml, XML_START } from './ccv.ts';
import type { Dialect, Message, Update } from './frame.ts';
import { MAX_PACKET_BYTES } from './limits.ts';
import { readTischText } from './tisch.ts';
import { tuio1 } from './tuio1.ts';
import { tuio2 } from './tuio2.ts';

const DIALECTS: readonly Dialect[] = [tuio1, tuio2];
const BODY_ADDRESSES = new Set([OBJECT_3D, TOKEN_3D, CONTROL]);
const OSC_STARTS = [...'#/'].map((mark) => mark.charCodeAt(0));
const BUNDLE_TAG = [...'#bundle\0'].map((letter) => letter.charCodeAt(0));
/** The tag and a time, which TUIO has no use for. */
const BUNDLE_HEADER_BYTES = 16;
/** An unknown address is shown on screen, so it must be fit for that. */
const ADDRESS = /^\/[!-~]{0,80}$/;

export interface Datagram {
  updates: Update[];
  bodies?: BodyFrame[];
  unknownAddresses: string[];
}

/** osc-min skips a damaged element of a bundle in silence, so it is given the messages one by one. */
function collect(bytes: Uint8Array, messages: Message[]): Message[] {
  if (!BUNDLE_TAG.every((byte, index) => bytes[index] === byte)) {
    const { address, args } = fromBuffer(bytes) as OscMessageOutput;
    messages.push({ address, args: args.map(({ value }) => value) });
    return messages;
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let start = BUNDLE_HEADER_BYTES;
  while (start < bytes.length) {
    const size = view.getUint32(start);
    // Some senders pad the datagram with zeros.
    if (size > 0) collect(bytes.subarray(start + 4, start + 4 + size), messages);
    start += 4 + size;
  }
  if (start > bytes.length) throw new RangeError('The bundle is cut off');
  return messages;
}

function readMessages(messages: readonly Message[]): Datagram {
  const addresses = [...new Set(messages.map(({ address }) => address))];
  const unknownAddresses = addresses.filter(
    (address) => !BODY_ADDRESSES.has(address) && !DIALECTS.some((dialect) => dialect.knows(address)),
  );
  if (!unknownAddresses.every((address) => ADDRESS.test(address))) throw new RangeError('Not an OSC address');
  const spoken = DIALECTS.filter((dialect) => addresses.some(dialect.knows));
  const updates = spoken.flatMap((dialect) => dialect.read(messages));
  if (!addresses.some((address) => BODY_ADDRESSES.has(address))) return { updates, unknownAddresses };
  return { updates, bodies: readBodies(messages), unknownAddresses };
}

function read(bytes: Uint8Array, sensorPx: Vec): Datagram {
  if (OSC_STARTS.includes(bytes[0] ?? 0)) return readMessages(collect(bytes, []));
  if (isCcvBinary(bytes)) return { updates: [readCcvBinary(bytes)], unknownAddresses: [] };
  const text = new TextDecoder().decode(bytes);
  if (bytes[0] === XML_START) return readMessages(readCcvXml(text));
  return { updates: readTischText(text, sensorPx), unknownAddresses: [] };
}

/** Reads a whole packet in any dialect, and gives null if any of it is damaged. `sensorPx` scales those in pixels. */
export function readDatagram(bytes: Uint8Array, sensorPx: Vec): Datagram | null {
  if (bytes.length === 0 || bytes.length > MAX_PACKET_BYTES) return null;
  try {
    return read(bytes, sensorPx);
  } catch {
    return null;
  }
}
