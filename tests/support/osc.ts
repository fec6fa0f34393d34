// What simulated trackers write their datagrams with. osc-js would take a quarter of the simulations' time.
import { frameMessages } from '../../shared/tuio/encode.ts';

const scratch = Buffer.alloc(1 << 20);
/** The start of 1970, in seconds since 1900. */
const TIME_TAG = 2_208_988_800n << 32n;
const ZEROS = '\0\0\0\0';

const writeText = (text, at) => at + scratch.write(text + ZEROS.slice(text.length % 4), at, 'latin1');
const WRITERS = {
  s: writeText,
  i: (value, at) => scratch.writeInt32BE(value, at),
  f: (value, at) => scratch.writeFloatBE(value, at),
};

/** Takes messages with arguments of the types `s`, `i` and `f`, and gives the bytes that `encodeBundle` gives. */
export function packBundle(messages) {
  let at = writeText('#bundle', 0);
  at = scratch.writeBigUInt64BE(TIME_TAG, at);
  for (const [address, types, ...args] of messages) {
    const sizeAt = at;
    at = writeText(`,${types}`, writeText(address, at + 4));
    for (const [index, value] of args.entries()) at = WRITERS[types[index]](value, at);
    scratch.writeInt32BE(at - sizeAt - 4, sizeAt);
  }
  return new Uint8Array(scratch.subarray(0, at));
}

export const packFrame = (frame, withPosition = frame.sightings) => packBundle(frameMessages(frame, withPosition));
