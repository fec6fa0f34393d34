import OSC from 'osc-js';
import { FULL_TURN, type Vec } from '../geometry.ts';
import { type Body, OBJECT_3D } from './bodies.ts';
import { AT_REST, type Motion } from './motion.ts';
import { toAngles } from './rotation.ts';

/** One thing that a tracker sees, in mm. `id` is its session id. */
export type Sighting = { motion?: Motion } & (
  | { profile: '2Dcur'; id: number; at: Vec }
  | { profile: '2Dblb'; id: number; at: Vec; sizeMm: Vec; angle?: number; areaMm2?: number }
  | { profile: '2Dobj'; id: number; at: Vec; symbol: number; angle: number }
);

export interface FrameToSend {
  fseq: number;
  tableMm: Vec;
  sightings: readonly Sighting[];
  source?: string;
}

/** An OSC message as its address, its type string without the comma, and its arguments. */
export type Message = readonly [address: string, types: string, ...args: (string | number)[]];

export const PROFILES = ['2Dcur', '2Dblb', '2Dobj'] as const;

/** What an Ethernet frame of 1500 bytes holds after the headers of IPv6 and UDP. */
export const MAX_DATAGRAM_BYTES = 1452;
const BUNDLE_HEAD_BYTES = 16;

export function encodeBundle(messages: readonly Message[]): Uint8Array {
  const bundle = new OSC.Bundle(0);
  for (const [address, types, ...args] of messages) {
    // osc-js would guess `i` for a float that happens to be whole.
    bundle.add(Object.assign(new OSC.Message(address), { types, args }));
  }
  return bundle.pack();
}

/** One TUIO 1.1 datagram with all that a room's tracker sees. */
export const encodeBodies = (fseq: number, bodies: readonly Body[]): Uint8Array =>
  encodeBundle([
    [OBJECT_3D, 'ss', 'source', 'tumtris'],
    [OBJECT_3D, `s${'i'.repeat(bodies.length)}`, 'alive', ...bodies.map(({ sessionId }) => sessionId)],
    ...bodies.map(({ sessionId, symbol, at, turn }): Message => {
      const angles = toAngles(turn).map((angle) => (angle + FULL_TURN) % FULL_TURN);
      return [OBJECT_3D, `sii${'f'.repeat(14)}`, 'set', sessionId, symbol, ...at, ...angles, ...Array(8).fill(0)];
    }),
    [OBJECT_3D, 'si', 'fseq', fseq],
  ]);

function setMessage(sighting: Sighting, [width, height]: Vec): Message {
  const address = `/tuio/${sighting.profile}`;
  const at = [sighting.at[0] / width, sighting.at[1] / height];
  const { velocity, acceleration, spin, spinAcceleration } = sighting.motion ?? AT_REST;
  const rates = [...velocity, spin, acceleration, spinAcceleration];
  switch (sighting.profile) {
    case '2Dcur':
      return [address, 'sifffff', 'set', sighting.id, ...at, ...velocity, acceleration];
    case '2Dobj':
      return [address, 'siiffffffff', 'set', sighting.id, sighting.symbol, ...at, sighting.angle, ...rates];
    case '2Dblb': {
      const [w, h] = [sighting.sizeMm[0] / width, sighting.sizeMm[1] / height];
      const area = sighting.areaMm2 === undefined ? w * h : sighting.areaMm2 / (width * height);
      return [address, 'sifffffffffff', 'set', sighting.id, ...at, sighting.angle ?? 0, w, h, area, ...rates];
    }
  }
}

/** What surrounds the `set` messages of one profile. */
interface ProfileFrame {
  profile: Sighting['profile'];
  source: string;
  alive: readonly number[];
  fseq: number;
}

function profileMessages({ profile, source, alive, fseq }: ProfileFrame, sets: readonly Message[]): Message[] {
  const address = `/tuio/${profile}`;
  return [
    [address, 'ss', 'source', source],
    [address, `s${'i'.repeat(alive.length)}`, 'alive', ...alive],
    ...sets,
    [address, 'si', 'fseq', fseq],
  ];
}

/** The room that a message in ASCII takes in a bundle. A number has four bytes, and a text is padded to fours. */
function bytesInBundle([address, types, ...args]: Message): number {
  const sizes = [address, `,${types}`, ...args].map((part) => (typeof part === 'string' ? (part.length + 4) & ~3 : 4));
  return sizes.reduce((sum, size) => sum + size, 4);
}

/** Encodes one profile's frame in as many datagrams as it needs. Each has the whole `alive` and the same `fseq`. */
export function encodeProfile(frame: ProfileFrame & { tableMm: Vec }, sightings: readonly Sighting[]): Uint8Array[] {
  const sets = sightings.map((sighting) => setMessage(sighting, frame.tableMm));
  const fixedBytes = profileMessages(frame, []).reduce((sum, part) => sum + bytesInBundle(part), BUNDLE_HEAD_BYTES);
  const perBundle = sets[0] ? Math.max(1, Math.floor((MAX_DATAGRAM_BYTES - fixedBytes) / bytesInBundle(sets[0]))) : 1;
  const datagrams: Uint8Array[] = [];
  do datagrams.push(encodeBundle(profileMessages(frame, sets.splice(0, perBundle))));
  while (sets.length > 0);
  return datagrams;
}

/**
 * One TUIO 1.1 frame with all three profiles. Whatever is not in `sightings` has gone, and only those in `withPosition`
 * get a `set` message.
 */
export function frameMessages(
  { fseq, tableMm, sightings, source = 'tumtris' }: FrameToSend,
  withPosition = sightings,
): Message[] {
  return PROFILES.flatMap((profile) => {
    const isOwn = (sighting: Sighting) => sighting.profile === profile;
    const alive = sightings.filter(isOwn).map(({ id }) => id);
    const sets = withPosition.filter(isOwn).map((sighting) => setMessage(sighting, tableMm));
    return profileMessages({ profile, source, alive, fseq }, sets);
  });
}

export const encodeFrame = (frame: FrameToSend): Uint8Array => encodeBundle(frameMessages(frame));
