import { CCV_HEADER_BYTES, CCV_RECORD_BYTES, ccvCount, isCcvBinary, XML_START } from './ccv.ts';
import { MAX_PACKET_BYTES } from './limits.ts';

const PREFIX_BYTES = 4;

interface Span {
  from: number;
  to: number;
  next: number;
}

/** Nothing says which of its two record sizes CCV uses, except where the next packet begins. It never changes. */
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
  if (bytes[0] === XML_START) {
    const to = bytes.indexOf(0);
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
 * Cuts a TCP stream into packets, however it is chunked: OSC behind a 32-bit length, or CCV's XML or binary format.
 * It throws where the stream cannot be any of these, and is of no use after that.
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
      packets.push(rest.subarray(packet.from, packet.to));
      rest = rest.subarray(packet.next);
    }
    if (rest.length > MAX_PACKET_BYTES + PREFIX_BYTES) throw new RangeError('A packet is too long');
    return packets;
  };
}
