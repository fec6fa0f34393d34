import { finite, integer, integers, numbers } from './arguments.ts';
import { FlawError } from './flaws.ts';
import type { Dialect, Message, Reading, ReadingKind, Update } from './frame.ts';

type Profile = Exclude<ReadingKind, 'labelled'>;

const KINDS = new Map<string, Profile>([
  ['/tuio/2Dcur', 'cursor'],
  ['/tuio/2Dblb', 'blob'],
  ['/tuio/2Dobj', 'marker'],
]);
/** The values of a `set` that say where a contact is. Some senders leave out the rest. */
const NEEDED_VALUES: Record<Profile, number> = { cursor: 3, blob: 6, marker: 5 };

/** What one packet says of one frame of one profile. */
interface ProfileMessages {
  kind: Profile;
  source?: string;
  alive?: number[];
  readings: Reading[];
  /** `sequence` is from this profile's own `fseq`, and `sharedSequence` from the next `fseq` of any profile. */
  sequence?: number;
  sharedSequence?: number;
  /** Its `fseq` came after its other messages, so whatever follows is another part. */
  isClosed: boolean;
}

/** `args[0]` is the command. Velocities are skipped: senders disagree on their units. */
function readSet(kind: Profile, message: Message): Reading {
  const { args } = message;
  const raw = numbers(message, NEEDED_VALUES[kind] + 1);
  const sessionId = integer(message, 1);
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
      return { sessionId, symbol: integer(message, 2), at: [raw(3), raw(4)], angle: finite(args[5]) };
  }
}

/** CCV gives a blob's angle in degrees and its area in pixels, and numbers a marker by its symbol. Both turn backwards. */
function fromCcv(reading: Reading): Reading {
  const { angle, area = 0, sessionId, symbol } = reading;
  if (area > 1) return { ...reading, angle: (-angle * Math.PI) / 180, area: undefined };
  return symbol === sessionId ? { ...reading, angle: -angle } : reading;
}

const hasRoomFor = (part: ProfileMessages, command: string): boolean =>
  !part.isClosed && !(command === 'alive' && part.alive) && !(command === 'fseq' && part.sequence !== undefined);

function addMessage(part: ProfileMessages, message: Message): void {
  const [command] = message.args;
  if (command === 'set') part.readings.push(readSet(part.kind, message));
  else if (command === 'alive') {
    // Only CCV names no source and sends its `set` messages before `alive`, so that is how it is recognised.
    if (part.source === undefined && part.sequence === undefined) part.readings = part.readings.map(fromCcv);
    part.alive = integers(message);
  } else {
    part.sequence = integer(message, 1);
    part.isClosed = part.alive !== undefined || part.readings.length > 0;
  }
}

/** The messages may come in any order, and a profile without an `fseq` of its own shares another's. */
function read(messages: readonly Message[]): Update[] {
  const parts: ProfileMessages[] = [];
  const open: Partial<Record<Profile, ProfileMessages>> = {};
  let source: string | undefined;
  let lastSequence: number | undefined;
  let numbered = 0;
  for (const message of messages) {
    const kind = KINDS.get(message.address);
    if (!kind) continue;
    const [command] = message.args;
    if (typeof command !== 'string') throw new FlawError({ kind: 'no-command', message: message.address });
    if (command === 'source') source = String(message.args[1]);
    if (command !== 'set' && command !== 'alive' && command !== 'fseq') continue;
    let part = open[kind];
    if (!part || !hasRoomFor(part, command)) {
      part = { kind, readings: [], isClosed: false };
      open[kind] = part;
      parts.push(part);
    }
    part.source = source;
    addMessage(part, message);
    if (command !== 'fseq') continue;
    lastSequence = part.sequence;
    if (part.isClosed) for (const earlier of parts.slice(numbered)) earlier.sharedSequence = lastSequence;
    numbered = parts.length;
  }
  return parts.map(({ kind, source, alive, readings, sequence, sharedSequence }) => ({
    dialect: 'TUIO 1.1',
    kind,
    source,
    alive,
    readings,
    sequence: sequence ?? sharedSequence ?? lastSequence ?? 0,
    lacksFseq: lastSequence === undefined,
  }));
}

/** TUIO 1.0 and 1.1: the three 2D profiles. */
export const tuio1: Dialect = { knows: (address) => KINDS.has(address), read };
