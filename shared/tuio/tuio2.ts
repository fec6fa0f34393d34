import { finite, integer, integers, numbers } from './arguments.ts';
import { FlawError } from './flaws.ts';
import type { Dialect, Message, Reading, Update } from './frame.ts';

const PREFIX = '/tuio2/';
const READ = ['frm', 'alv', 'ptr', 'tok', 'bnd'];
/** These messages are known but skipped, as they only add detail to a contact that one in `READ` has placed. */
const DETAILS = [
  'sym',
  'chg',
  'ocg',
  'icg',
  'skg',
  's3d',
  'svg',
  'arg',
  'raw',
  'ctl',
  'dat',
  'sig',
  'coa',
  'lia',
  'lla',
  'lta',
];
const KNOWN = new Set([...READ, ...DETAILS].map((name) => PREFIX + name));

interface FrameMessages {
  sequence: number;
  source: string | undefined;
  /** libTISCH follows a draft of TUIO 2: a shorter `frm` and `ptr`, and sizes in pixels. */
  isTisch: boolean;
  alive?: number[];
  cursor: Reading[];
  marker: Reading[];
  blob: Reading[];
}

function startFrame(message: Message): FrameMessages {
  const { args } = message;
  const source = args.length > 3 ? String(args[3]) : undefined;
  const isTisch = args.length === 2 || source === 'TISCH';
  return { sequence: integer(message, 0), source, isTisch, cursor: [], marker: [], blob: [] };
}

function readComponent(part: FrameMessages, name: string, message: Message): void {
  const { args } = message;
  if (name === 'ptr') {
    const value = numbers(message, part.isTisch ? 7 : 9);
    const label = part.isTisch ? value(1) & 0xffff || value(1) >>> 16 : undefined;
    part.cursor.push({ sessionId: integer(message, 0), at: [value(3), value(4)], angle: 0, label });
  } else if (name === 'tok') {
    const value = numbers(message, 6);
    part.marker.push({
      sessionId: integer(message, 0),
      symbol: integer(message, 2),
      at: [value(3), value(4)],
      angle: finite(args[5]),
    });
  } else if (name === 'bnd') {
    const value = numbers(message, 7);
    const size = [finite(args[4]), finite(args[5])] as const;
    part.blob.push({
      sessionId: integer(message, 0),
      at: [value(1), value(2)],
      angle: finite(args[3]),
      size,
      area: finite(args[6]),
    });
  }
}

function updatesOf({ sequence, source, isTisch, alive, ...readings }: FrameMessages): Update[] {
  const frame = { source, sequence, alive, ending: alive ? 'last part' : 'more to come' } as const;
  if (!isTisch) {
    return (['cursor', 'marker', 'blob'] as const).map((kind) => ({
      ...frame,
      dialect: 'TUIO 2.0',
      kind,
      readings: readings[kind],
    }));
  }
  // In libTISCH, `ptr` is a blob's brightest point and `bnd` its centre. A token's shape needs the centres.
  const centres = new Map(readings.blob.map(({ sessionId, at }) => [sessionId, at]));
  const labelled = readings.cursor.map((peak) => ({ ...peak, at: centres.get(peak.sessionId) ?? peak.at }));
  return [{ ...frame, dialect: 'libTISCH', kind: 'labelled', readings: labelled }];
}

function read(messages: readonly Message[]): Update[] {
  const parts: FrameMessages[] = [];
  for (const message of messages) {
    const { address } = message;
    if (!KNOWN.has(address)) continue;
    const name = address.slice(PREFIX.length);
    if (name === 'frm') parts.push(startFrame(message));
    const part = parts.at(-1);
    if (!part) throw new FlawError({ kind: 'no-frm' });
    if (name === 'alv') part.alive = integers(message);
    else readComponent(part, name, message);
  }
  return parts.flatMap(updatesOf);
}

/** TUIO 2.0, and libTISCH's draft of it. */
export const tuio2: Dialect = { knows: (address) => KNOWN.has(address), read };
