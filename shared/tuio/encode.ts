import OSC from 'osc-js';
import { FULL_TURN, type Vec } from '../geometry.ts';
import { type Body, OBJECT_3D } from './bodies.ts';
import { toAngles } from './rotation.ts';

/** One thing that a tracker sees, in mm. `id` is its session id. */
export type Sighting =
  | { profile: '2Dcur'; id: number; at: Vec }
  | { profile: '2Dblb'; id: number; at: Vec; sizeMm: Vec; angle?: number; areaMm2?: number }
  | { profile: '2Dobj'; id: number; at: Vec; symbol: number; angle: number };

export interface FrameToSend {
  fseq: number;
  tableMm: Vec;
  sightings: readonly Sighting[];
  source?: string;
}

/** An OSC message as its address, its type string without the comma, and its arguments. */
export type Message = readonly [address: string, types: string, ...args: (string | number)[]];

const PROFILES = ['2Dcur', '2Dblb', '2Dobj'] as const;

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
  switch (sighting.profile) {
    case '2Dcur':
      return [address, 'sifffff', 'set', sighting.id, ...at, 0, 0, 0];
    case '2Dobj':
      return [address, 'siiffffffff', 'set', sighting.id, sighting.symbol, ...at, sighting.angle, 0, 0, 0, 0, 0];
    case '2Dblb': {
      const [w, h] = [sighting.sizeMm[0] / width, sighting.sizeMm[1] / height];
      const area = sighting.areaMm2 === undefined ? w * h : sighting.areaMm2 / (width * height);
      return [address, 'sifffffffffff', 'set', sighting.id, ...at, sighting.angle ?? 0, w, h, area, 0, 0, 0, 0, 0];
    }
  }
}

/**
 * Encodes one TUIO 1.1 datagram with all three profiles. Whatever is not in `sightings` has gone, and only those in
 * `withPosition` get a `set` message.
 */
export function encodeFrame(
  { fseq, tableMm, sightings, source = 'tumtris' }: FrameToSend,
  withPosition = sightings,
): Uint8Array {
  return encodeBundle(
    PROFILES.flatMap((profile): Message[] => {
      const address = `/tuio/${profile}`;
      const own = sightings.filter((sighting) => sighting.profile === profile);
      return [
        [address, 'ss', 'source', source],
        [address, `s${'i'.repeat(own.length)}`, 'alive', ...own.map(({ id }) => id)],
        ...withPosition
          .filter((sighting) => sighting.profile === profile)
          .map((sighting) => setMessage(sighting, tableMm)),
        [address, 'si', 'fseq', fseq],
      ];
    }),
  );
}
