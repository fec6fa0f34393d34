import type { Dialect, Message, Reading, ReadingKind, Update } from './frame.ts';

const KINDS = new Map<string, ReadingKind>([
  ['/tuio/2Dcur', 'cursor'],
  ['/tuio/2Dblb', 'blob'],
  ['/tuio/2Dobj', 'marker'],
]);
const SET_ARGUMENTS: Record<ReadingKind, number> = { cursor: 6, blob: 12, marker: 10 };

function integer(value: unknown): number {
  if (typeof value !== 'number' || !Number.isInteger(value)) throw new TypeError('Expected an integer');
  return value;
}

/** `args[0]` is the command. Velocities are skipped: senders disagree on their units. */
function readSet(kind: ReadingKind, args: readonly unknown[]): Reading {
  for (let i = 1; i <= SET_ARGUMENTS[kind]; i++) {
    if (typeof args[i] !== 'number') throw new TypeError('Expected a number');
  }
  const raw = (i: number) => args[i] as number;
  const finite = (i: number) => (Number.isFinite(args[i]) ? raw(i) : 0);
  const sessionId = integer(args[1]);
  switch (kind) {
    case 'cursor':
      // CCV can append a width and a height.
      return { sessionId, at: [raw(2), raw(3)], angle: 0, size: args.length > 8 ? [finite(7), finite(8)] : undefined };
    case 'blob':
      return { sessionId, at: [raw(2), raw(3)], angle: finite(4), size: [finite(5), finite(6)], area: finite(7) };
    case 'marker':
      return { sessionId, symbol: integer(args[2]), at: [raw(3), raw(4)], angle: finite(5) };
  }
}

function read(messages: readonly Message[]): Update[] {
  const updates: Update[] = [];
  const open = new Map<ReadingKind, Update>();
  let source: string | undefined;
  for (const { address, args } of messages) {
    const kind = KINDS.get(address);
    if (!kind) continue;
    if (args[0] === 'source') {
      source = String(args[1]);
      continue;
    }
    const update = open.get(kind) ?? { kind, readings: [], sequence: 0 };
    if (args[0] === 'set') {
      update.readings.push(readSet(kind, args));
      open.set(kind, update);
    } else if (args[0] === 'alive') {
      update.alive = args.slice(1).map(integer);
      open.set(kind, update);
    } else if (args[0] === 'fseq') {
      updates.push({ ...update, source, sequence: integer(args[1]) });
      open.delete(kind);
    }
  }
  // OSC itself cannot tell that a bundle was cut between two messages.
  if (open.size > 0) throw new RangeError('A frame has no fseq');
  return updates;
}

/** TUIO 1.0 and 1.1: the three 2D profiles. */
export const tuio1: Dialect = { knows: (address) => KINDS.has(address), read };
