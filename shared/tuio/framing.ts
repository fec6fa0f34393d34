import { CCV_HEADER_BYTES, CCV_RECORD_BYTES, ccvCount, isCcvBinary, XML_START } from './ccv.ts';
import { MAX_PACKET_BYTES } from './limits.ts';

const PREFIX_BYTES = 4;

/** Where the first packet of these bytes lies and where the next begins, or null if it is not all here yet. */
function firstPacket(bytes: Uint8Array): { from: number; to: number; next: number } | null {
  if (bytes[0] === XML_START) {
    const to = bytes.indexOf(0);
    return to < 0 ? null : { from: 0, to, next: to + 1 };
  }
  if (bytes.length < PREFIX_BYTES) return null;
  if (isCcvBinary(bytes)) {
    if (bytes.length < CCV_HEADER_BYTES) return null;
    // Nothing says which of the two record sizes CCV uses, except where the next packet begins.
    const [short, long] = CCV_RECORD_BYTES.map((size) => CCV_HEADER_BYTES + size * ccvCount(bytes)) as [number, number];
    if (long > MAX_PACKET_BYTES) throw new RangeError('A packet is too long');
    const to = bytes.length === short || isCcvBinary(bytes.subarray(short)) ? short : long;
    return bytes.length < to ? null : { from: 0, to, next: to };
  }
  const size = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  if (size > MAX_PACKET_BYTES) throw new RangeError('The stream is not TUIO, or a packet is too long');
  return bytes.length < PREFIX_BYTES + size
    ? null
    : { from: PREFIX_BYTES, to: PREFIX_BYTES + size, next: PREFIX_BYTES + size };
}

/**
 * Cuts a TCP stream into packets, however it is chunked: OSC behind a 32-bit length, or CCV's XML or binary format.
 * It throws where the stream cannot be any of these, and is of no use after that.
 */
export function createSplitter(): (chunk: Uint8Array) => Uint8Array[] {
  let rest = new Uint8Array(0);
  return (chunk) => {
    const joined = new Uint8Array(rest.length + chunk.length);
    joined.set(rest);
    joined.set(chunk, rest.length);
    rest = joined;
    const packets: Uint8Array[] = [];
    for (let packet = firstPacket(rest); packet; packet = firstPacket(rest)) {
      packets.push(rest.subarray(packet.from, packet.to));
      rest = rest.subarray(packet.next);
    }
    if (rest.length > MAX_PACKET_BYTES + PREFIX_BYTES) throw new RangeError('A packet is too long');
    return packets;
  };
}
