import { CCV_HEADER_BYTES, CCV_RECORD_BYTES, ccvCount, isCcvBinary, XML_START } from './ccv.ts';
import { MAX_PACKET_BYTES } from './limits.ts';

const PREFIX_BYTES = 4;
/** SLIP (RFC 1055), as OSC 1.1 has it: END follows each packet and may precede it, and both marks are escaped inside. */
const SLIP = { end: 0xc0, escape: 0xdb, escapedEnd: 0xdc, escapedEscape: 0xdd };
/** A stream that starts with one of these bytes is in SLIP, since a length prefix always starts with a zero byte. */
const SLIP_STARTS = [SLIP.end, '#'.charCodeAt(0), '/'.charCodeAt(0)];
/** The most bytes that an unfinished packet may take. Escaping can double the length of a SLIP packet. */
const MAX_WAITING_BYTES = { slip: 2 * MAX_PACKET_BYTES, other: MAX_PACKET_BYTES + PREFIX_BYTES };

interface Span {
  from: number;
  to: number;
  next: number;
}

const isSlip = (bytes: Uint8Array): boolean => SLIP_STARTS.includes(bytes[0] ?? 0);

function unescapeSlip(bytes: Uint8Array): Uint8Array {
  const plain = bytes.map((byte, index) => {
    if (bytes[index - 1] !== SLIP.escape) return byte;
    return byte === SLIP.escapedEnd ? SLIP.end : byte === SLIP.escapedEscape ? SLIP.escape : byte;
  });
  return plain.filter((_, index) => bytes[index] !== SLIP.escape);
}

/** Finds a packet of CCV's binary format. The record size is inferred once, from where the next packet begins. */
function binaryPacket(bytes: Uint8Array, known: { recordBytes?: number }): Span | null {
  if (bytes.length < CCV_HEADER_BYTES) return null;
  const count = ccvCount(bytes);
  const [short, long] = CCV_RECORD_BYTES;
  if (CCV_HEADER_BYTES + count * long > MAX_PACKET_BYTES) throw new RangeError('A packet is too long');
  const beyond = bytes.length - CCV_HEADER_BYTES - count * short;
  if (count > 0 && (beyond === 0 || beyond >= PREFIX_BYTES)) {
    known.recordBytes ??= beyond === 0 || isCcvBinary(bytes.subarray(-beyond)) ? short : long;
  }
  const to = CCV_HEADER_BYTES + count * (known.recordBytes ?? long);
  return bytes.length < to ? null : { from: 0, to, next: to };
}

/** Where the first packet of these bytes lies and where the next begins, or null if it is not all here yet. */
function firstPacket(bytes: Uint8Array, known: { recordBytes?: number }): Span | null {
  if (bytes[0] === XML_START || isSlip(bytes)) {
    const to = bytes.indexOf(isSlip(bytes) ? SLIP.end : 0);
    return to < 0 ? null : { from: 0, to, next: to + 1 };
  }
  if (bytes.length < PREFIX_BYTES) return null;
  if (isCcvBinary(bytes)) return binaryPacket(bytes, known);
  const size = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  if (size > MAX_PACKET_BYTES) throw new RangeError('The stream is not TUIO, or a packet is too long');
  const to = PREFIX_BYTES + size;
  return bytes.length < to ? null : { from: PREFIX_BYTES, to, next: to };
}

/**
 * Cuts a TCP stream into packets, however it is chunked: OSC behind a 32-bit length or in SLIP, or CCV's XML or
 * binary format. It throws where the stream cannot be any of these, and is of no use after that.
 */
export function createSplitter(): (chunk: Uint8Array) => Uint8Array[] {
  const known = {};
  let rest = new Uint8Array(0);
  return (chunk) => {
    const joined = new Uint8Array(rest.length + chunk.length);
    joined.set(rest);
    joined.set(chunk, rest.length);
    rest = joined;
    const packets: Uint8Array[] = [];
    for (let packet = firstPacket(rest, known); packet; packet = firstPacket(rest, known)) {
      const bytes = rest.subarray(packet.from, packet.to);
      if (!isSlip(rest)) packets.push(bytes);
      else if (bytes.length > 0) packets.push(unescapeSlip(bytes));
      rest = rest.subarray(packet.next);
    }
    if (rest.length > MAX_WAITING_BYTES[isSlip(rest) ? 'slip' : 'other']) throw new RangeError('A packet is too long');
    return packets;
  };
}
