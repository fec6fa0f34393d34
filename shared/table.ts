import { clamp, type Pose, QUARTER_TURN, type Vec } from './geometry.ts';
import type { Shape } from './shapes.ts';

/** What people can play with at a table. */
export interface Controls {
  /** Real tokens, or on a desktop those of the tray. */
  tokens: boolean;
  fingers: boolean;
  /** A mouse and a keyboard, which only a desktop has. The mouse makes one touch at a time. */
  mouse: boolean;
}

/** The measures that games lay themselves out by. */
export interface Table {
  sizeMm: Vec;
  /** From one cube's centre to the next, and so the size of a cell. */
  pitchMm: number;
  cubeMm: number;
  /** Read this with `controlsOf`. */
  controls?: Controls;
}

/** A table that does not say is a camera table, as in selfplay and in older study logs. */
export const controlsOf = ({ controls }: Table): Controls => controls ?? { tokens: true, fingers: true, mouse: false };

/** Players stand at the longer sides. This turns "towards the first player" onto the table. */
export const tableAngle = ({ sizeMm }: Table): number => (sizeMm[0] >= sizeMm[1] ? 0 : -QUARTER_TURN);

export const isSameTable = (a: Table, b: Table): boolean =>
  a.pitchMm === b.pitchMm && a.cubeMm === b.cubeMm && a.sizeMm.every((mm, axis) => mm === b.sizeMm[axis]);

/** Where an input has come from. `page` is the table's mouse, touch screen or keyboard. */
export type Source = 'tracker' | 'page' | 'player' | 'bot';

/** Whose an input is. It is filled in as the input enters the match, so every input that the rules get has it. */
export interface Ownership {
  source?: Source;
  /** Where it is known. An input without one may work any seat that a person has. */
  seat?: number;
}

interface Wood extends Pose, Ownership {
  /** Marks one move, sent when it has been out of sight for a moment. It may be back before it counts as lifted. */
  unseen?: true;
}

/** A wooden tetromino. `at` is the centroid of its cubes; `angle` turns its `CELLS` and never jumps by a symmetry. */
export interface Token extends Wood {
  kind: 'token';
  id: number;
  shape: Shape;
}

export interface Touch extends Ownership {
  kind: 'touch';
  id: number;
  at: Vec;
}

export interface Marker extends Wood {
  kind: 'marker';
  id: number;
  symbol: number;
}

/** Anything larger than a cube: a palm, a sleeve, a cup. It presses nothing. */
export interface TableObject extends Pose, Ownership {
  kind: 'object';
  id: number;
  sizeMm: Vec;
}

/** Ids are unique across kinds and never reused. */
export type Contact = Token | Touch | Marker | TableObject;

/** One step of a contact's life. `up` was lifted; `cancel` was lost or misjudged, and must trigger nothing. */
export interface Change {
  phase: 'down' | 'move' | 'up' | 'cancel';
  contact: Contact;
}

/** What lies on the table, by id. */
export type TableState = Map<number, Contact>;

export const hasEnded = ({ phase }: Change): boolean => phase === 'up' || phase === 'cancel';

export function applyChange(state: TableState, change: Change): void {
  if (hasEnded(change)) state.delete(change.contact.id);
  else state.set(change.contact.id, change.contact);
}

/** The changes that bring a newcomer up to date, or that take everything away from it. */
export const changesOf = (state: TableState, phase: 'down' | 'cancel'): Change[] =>
  [...state.values()].map((contact) => ({ phase, contact }));

/** Keeps every down, up and cancel in order, and of each contact's moves only the newest. */
export function coalesce(changes: readonly Change[]): Change[] {
  const newest = new Map<number, Change>();
  for (const change of changes) if (change.phase === 'move') newest.set(change.contact.id, change);
  return changes.filter((change) => change.phase !== 'move' || newest.get(change.contact.id) === change);
}

/** Moves the middle of a round button inwards, if part of it would lie off the table. */
export const keptOnTable = ({ sizeMm }: Table, [x, y]: Vec, radiusMm: number): Vec => [
  clamp(x, radiusMm + 1, sizeMm[0] - radiusMm - 1),
  clamp(y, radiusMm + 1, sizeMm[1] - radiusMm - 1),
];
