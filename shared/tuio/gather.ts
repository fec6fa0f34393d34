// Some TUIO 1 senders put each message in a packet of its own, or send no `fseq`. Their messages are gathered here until
// a frame is whole: when its `fseq` comes, when the next frame begins, or when nothing more follows.
import type { Update } from './frame.ts';
import { MAX_CONTACTS } from './limits.ts';

/** How long to wait for more of a frame, and for the `fseq` of a sender that is known to send one. */
const WAIT_MS = { more: 4, fseq: 50 };

/** What one sender has said of a frame that is not whole yet. */
export interface Gathering {
  /** The frame so far, with at most one update for each kind of contact. */
  parts: Update[];
  /** The frame's number, if its `fseq` came before its other messages. */
  sequence: number | undefined;
  sendsFseq: boolean;
  dueMs: number;
}

export const createGathering = (): Gathering => ({ parts: [], sequence: undefined, sendsFseq: false, dueMs: Infinity });

const isBareFseq = ({ dialect, alive, readings }: Update): boolean =>
  dialect === 'TUIO 1.1' && !alive && readings.length === 0;

/** Whether an update is only a fragment of a frame: it lacks an `fseq`, or holds nothing else. */
export const isLoose = (update: Update): boolean => update.lacksFseq === true || isBareFseq(update);

/** Empties the gathering, and returns what it held as whole frames. */
export function release(gathering: Gathering): Update[] {
  const { parts, sequence = 0 } = gathering;
  Object.assign(gathering, { parts: [], sequence: undefined, dueMs: Infinity });
  return parts.map((part) => ({ ...part, sequence }));
}

/** A frame says each thing once, so a second `alive`, or a second position for one id, begins the next. */
const beginsNext = (part: Update, { alive, readings }: Update): boolean =>
  (alive !== undefined && part.alive !== undefined) ||
  part.readings.length >= MAX_CONTACTS ||
  readings.some(({ sessionId }) => part.readings.some((reading) => reading.sessionId === sessionId));

function addFseq(gathering: Gathering, sequence: number): Update[] {
  gathering.sendsFseq = true;
  const closesFrame = gathering.parts.length > 0 && gathering.sequence === undefined;
  if (closesFrame) gathering.sequence = sequence;
  const whole = release(gathering);
  if (!closesFrame) gathering.sequence = sequence;
  return whole;
}

function addContacts(gathering: Gathering, update: Update): Update[] {
  const part = gathering.parts.find(({ kind }) => kind === update.kind);
  if (part && !beginsNext(part, update)) {
    part.alive ??= update.alive;
    part.readings = [...part.readings, ...update.readings];
    return [];
  }
  const whole = part ? release(gathering) : [];
  gathering.parts.push({ ...update });
  return whole;
}

/** Takes in any update of a sender that has sent loose ones, and returns the frames that are whole now. */
export function gather(gathering: Gathering, update: Update, tMs: number): Update[] {
  const { sequence } = update;
  if (!isLoose(update)) {
    // In a frame that is split over bundles, only the last may have an `fseq`.
    const isLastPart = gathering.parts.length > 0 && update.dialect === 'TUIO 1.1' && sequence !== 'current';
    return isLastPart ? [...addContacts(gathering, update), ...addFseq(gathering, sequence)] : [update];
  }
  const whole = update.lacksFseq ? addContacts(gathering, update) : addFseq(gathering, sequence as number);
  const awaitsFseq = gathering.sendsFseq && gathering.sequence === undefined;
  const isIdle = gathering.parts.length === 0 && gathering.sequence === undefined;
  gathering.dueMs = isIdle ? Infinity : tMs + WAIT_MS[awaitsFseq ? 'fseq' : 'more'];
  return whole;
}
