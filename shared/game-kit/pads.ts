// A pad is a button that the rules read from the table's touches, so that bots and replays can press it too.
import { distance, rotate, sub, type Vec } from '../geometry.ts';
import { type Change, hasEnded, type Touch } from '../table.ts';
import { type GameState, type PadTouch, seatsFor } from './game.ts';
import { DOUBLE_TAP } from './gestures.ts';
import { type Area, isOn, type Seating, toSheet } from './sheet.ts';

/** A game lists the pads that are on its sheet now. The rules and the page's faces both come from that list. */
export interface Pad<Name extends string = string> extends Area {
  name: Name;
  /** Turns it towards its player. Its size is as that player sees it. */
  angle?: number;
  /** Only this seat may press it. Without one, anybody may. */
  seat?: number;
  /**
   * A pad acts as the finger lands. One that throws work away or ends something is guarded: it acts when the finger
   * lifts, so that a resting hand or a touch that the tracking takes back cannot press it.
   */
  guarded?: boolean;
  /** A touch that misses it by less than this still presses it, unless the touch is on another pad. */
  margin?: number;
}

/** Pads that never change can be declared by their names, and turned into a list by `listPads`. */
export type PadSpecs<Name extends string = string> = Record<Name, Omit<Pad, 'name'>>;

export const listPads = <Name extends string>(specs: PadSpecs<Name>): Pad<Name>[] =>
  (Object.keys(specs) as Name[]).map((name) => ({ name, ...specs[name] }));

/** A finger that stays on a guarded pad for longer, or slides further, is only resting there. */
const PRESS = { ms: 5000, mm: 25 };

type PadId = Pick<Pad, 'name' | 'seat'>;

const isSamePad = (a: PadId, b: PadId): boolean => a.name === b.name && a.seat === b.seat;

const isWithin = ({ at, size, angle = 0 }: Pad, point: Vec, margin: number): boolean =>
  isOn({ at: [0, 0], size: [size[0] + 2 * margin, size[1] + 2 * margin] }, rotate(sub(point, at), -angle));

export const isPadHeld = ({ padTouches }: GameState, name: string, seat?: number): boolean =>
  padTouches.some((touch) => touch.liftedMs === null && isSamePad(touch, { name, seat }));

function padUnder<Name extends string>(
  state: GameState,
  pads: readonly Pad<Name>[],
  touch: Touch,
  table: Seating,
): Pad<Name> | undefined {
  const at = toSheet(table, touch.at);
  const own = pads.filter(({ seat }) => seat === undefined || seatsFor(state.setup, touch).includes(seat));
  return own.find((one) => isWithin(one, at, 0)) ?? own.find((one) => isWithin(one, at, one.margin ?? 0));
}

/** Notes a finger that lands on a pad which it may press. */
function land(state: GameState, pads: readonly Pad[], touch: Touch, table: Seating): PadTouch | undefined {
  const pad = padUnder(state, pads, touch, table);
  if (!pad) return undefined;
  state.padTouches = state.padTouches.filter(
    ({ liftedMs }) => liftedMs === null || state.timeMs - liftedMs < DOUBLE_TAP.ms,
  );
  // If a press has taken its pad away, a second tap is meant for that pad and not for the one that has replaced it.
  const repeated = state.padTouches.find(
    (old) =>
      touch.source !== 'bot' && distance(old.at, touch.at) < DOUBLE_TAP.mm && !pads.some((one) => isSamePad(one, old)),
  );
  const { name, seat } = repeated ?? pad;
  const landed = {
    id: touch.id,
    at: touch.at,
    name,
    ...(seat !== undefined && { seat }),
    isEcho: repeated !== undefined,
    landedMs: state.timeMs,
    liftedMs: null,
  };
  state.padTouches.push(landed);
  return landed;
}

/**
 * Calls `onPress` if this change presses one of the pads. Returns whether the change belongs to a finger that landed
 * on a pad, in which case the game should do nothing else with it.
 */
export function workPads<Name extends string>(
  state: GameState,
  pads: readonly Pad<Name>[],
  change: Change,
  onPress: (pad: Pad<Name>) => void,
  table: Seating = state.setup.table,
): boolean {
  const { phase, contact } = change;
  if (contact.kind !== 'touch') return false;
  const touch =
    phase === 'down'
      ? land(state, pads, contact, table)
      : state.padTouches.find(({ id, liftedMs }) => id === contact.id && liftedMs === null);
  if (!touch) return false;
  if (hasEnded(change)) touch.liftedMs = state.timeMs;
  const pad = pads.find((one) => isSamePad(one, touch));
  const heldMs = state.timeMs - touch.landedMs;
  const isComplete = phase === 'up' && heldMs < PRESS.ms && distance(touch.at, contact.at) < PRESS.mm;
  // What looked like the second half of a double tap may turn out to be a long press on the new pad.
  const meant = touch.isEcho && isComplete && heldMs >= DOUBLE_TAP.ms && padUnder(state, pads, contact, table);
  if (meant) onPress(meant);
  else if (pad && (pad.guarded ? isComplete : phase === 'down')) onPress(pad);
  return true;
}
