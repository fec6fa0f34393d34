import { finite, integer, numbers } from './arguments.ts';
import type { Dialect, Message, Reading, ReadingKind, Update } from './frame.ts';

type Profile = Exclude<ReadingKind, 'labelled'>;

const KINDS = new Map<string, Profile>([
  ['/tuio/2Dcur', 'cursor'],
  ['/tuio/2Dblb', 'blob'],
  ['/tuio/2Dobj', 'marker'],
]);
const SET_ARGUMENTS: Record<Profile, number> = { cursor: 6, blob: 12, marker: 10 };

/** `args[0]` is the command. Velocities are skipped: senders disagree on their units. */
function readSet(kind: Profile, args: readonly unknown[]): Reading {
  const raw = numbers(args, 1, SET_ARGUMENTS[kind] + 1);
  const sessionId = integer(args[1]);
  switch (kind) {
    case 'cursor': {
      // CCV can append a width and a height.
      const size = args.length > 8 ? ([finite(args[7]), finite(args[8])] as const) : undefined;
      return { sessionId, at: [raw(2), raw(3)], angle: 0, size };
    }
    case 'blob':
      return {
        sessionId,
        at: [raw(2), raw(3)],
        angle: finite(args[4]),
        size: [finite(args[5]), finite(args[6])],
        area: finite(args[7]),
      };
    case 'marker':
      return { sessionId, symbol: integer(args[2]), at: [raw(3), raw(4)], angle: finite(args[5]) };
  }
}

/** CCV gives a blob's angle in degrees and its area in pixels, and numbers a marker by its symbol. Both turn backwards. */
function fromCcv(reading: Reading): Reading {
  const { angle, area = 0, sessionId, symbol } = reading;
  if (area > 1) return { ...reading, angle: (-angle * Math.PI) / 180, area: undefined };
  return symbol === sessionId ? { ...reading, angle: -angle } : reading;
}

function read(messages: readonly Message[]): Update[] {
  const updates: Update[] = [];
  const open = new Map<Profile, { readings: Reading[]; alive?: number[] }>();
  let source: string | undefined;
  for (const { address, args } of messages) {
    const kind = KINDS.get(address);
    if (!kind) continue;
    const part = open.get(kind) ?? { readings: [] };
    if (args[0] === 'source') source = String(args[1]);
    else if (args[0] === 'set') {
      part.readings.push(readSet(kind, args));
      open.set(kind, part);
    } else if (args[0] === 'alive') {
      // Only CCV names no source and sends its sets first.
      const readings = source === undefined ? part.readings.map(fromCcv) : part.readings;
      open.set(kind, { readings, alive: args.slice(1).map(integer) });
    } else if (args[0] === 'fseq') {
      updates.push({ dialect: 'TUIO 1.1', kind, source, sequence: integer(args[1]), ...part });
      open.delete(kind);
    }
  }
  // OSC itself cannot tell that a bundle was cut between two messages.
  if (open.size > 0) throw new RangeError('A frame has no fseq');
  return updates;
}

/** TUIO 1.0 and 1.1: the three 2D profiles. */
export const tuio1: Dialect = { knows: (address) => KINDS.has(address), read };
