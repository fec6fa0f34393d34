import type { Change, Contact } from '../table.ts';

/** The most contacts of each kind. Two sets of tokens and eight hands make some dozens. */
const MAX_TRACKS = 1024;
/** Amid noise some blob is always near, so a contact ends if none that lasts has shown it for this long. */
const UNPROVEN_MS = 600;
/**
 * Games are told that wood is unseen after this long: more than a few lost frames, less than a hand's quickest lift.
 */
const UNSEEN_MS = 130;

/** How long a sender that reports only changes may be silent about a contact. Wood lies for long; a hand does not. */
export const REST_MS = { wood: 3_600_000, hand: 30_000 };

/** What all trackers share: the id counter, and the changes that have not been handed on yet. */
export interface Ledger {
  lastId: number;
  changes: Change[];
  /** When a new contact was last dropped because of `MAX_TRACKS`. */
  shedMs: number;
}

export interface Track<C extends Contact = Contact> {
  contact: C;
  /** False during the contact's trial time, in which games are not yet told of it. */
  shown: boolean;
  bornMs: number;
  /** The stream that saw it last, when, and whether that stream has since sent a frame without it. */
  stream: number;
  seenMs: number;
  missing: boolean;
  /** Games have been told of this absence. */
  missed: boolean;
  /** When it was last seen in a way that noise cannot feign. */
  provenMs: number;
  /** It may never have been real, so it ends with `cancel`. */
  doubtful: boolean;
  /** It has been cancelled, and is followed only so that its blob starts nothing new. */
  dismissed: boolean;
  /** Its sender's silence means that it lies still, and not that the sender has gone. */
  mayRest: boolean;
  /** If set, this takes the place of the roster's `holdMs`. */
  holdMs: number | undefined;
}

/** All tracks of one kind of contact, and the times that decide when they begin and end. */
export interface Roster<T extends Track = Track> {
  tracks: Set<T>;
  ledger: Ledger;
  /** How long a new contact must last before it is shown. */
  trialMs: number;
  holdMs: number;
  /** How long a contact outlasts its sender's silence: `silenceMs` as a rule, and at least `restMs` if it may rest. */
  silenceMs: number;
  restMs: number;
}

export const startTrack = <C extends Contact>(contact: C, stream: number, tMs: number): Track<C> => ({
  contact,
  shown: false,
  bornMs: tMs,
  stream,
  seenMs: tMs,
  missing: false,
  missed: false,
  provenMs: -Infinity,
  doubtful: false,
  dismissed: false,
  mayRest: false,
  holdMs: undefined,
});

export function addTrack<T extends Track>({ tracks, ledger }: Roster<T>, track: T): void {
  if (tracks.size < MAX_TRACKS) tracks.add(track);
  else ledger.shedMs = track.bornMs;
}

export function showTrack({ ledger }: Roster, track: Track): void {
  track.shown = true;
  ledger.changes.push({ phase: 'down', contact: track.contact });
}

export function markSeen(track: Track, stream: number, tMs: number): void {
  track.stream = stream;
  track.seenMs = tMs;
  track.missing = false;
  track.missed = false;
}

export function markUnseen<T extends Track>(roster: Roster<T>, track: T, stream: number): void {
  if (track.stream !== stream) return;
  track.missing = true;
  if (!track.shown) roster.tracks.delete(track);
}

export function moveTrack<C extends Contact>({ ledger }: Roster, track: Track<C>, contact: C): void {
  track.contact = contact;
  if (track.shown && !track.dismissed) ledger.changes.push({ phase: 'move', contact });
}

export function endTrack<T extends Track>(roster: Roster<T>, track: T, phase: 'up' | 'cancel'): void {
  roster.tracks.delete(track);
  if (track.shown && !track.dismissed) roster.ledger.changes.push({ phase, contact: track.contact });
}

/** Ends a contact that has stayed away. */
export const liftTrack = <T extends Track>(roster: Roster<T>, track: T): void =>
  endTrack(roster, track, track.doubtful ? 'cancel' : 'up');

export function dismissTrack({ ledger }: Roster, track: Track): void {
  if (track.shown && !track.dismissed) ledger.changes.push({ phase: 'cancel', contact: track.contact });
  track.dismissed = true;
}

/** Counts a stream's contacts as seen up to `untilMs`. From a sender that reports only changes, silence means that. */
export function creditSilence({ tracks }: Roster, stream: number, untilMs: number): void {
  for (const track of tracks) {
    if (track.stream === stream && !track.missing) track.seenMs = Math.max(track.seenMs, untilMs);
  }
}

export function cancelStream(roster: Roster, stream: number): void {
  for (const track of roster.tracks) if (track.stream === stream) endTrack(roster, track, 'cancel');
}

export function cancelUnproven(roster: Roster, tMs: number): void {
  for (const track of roster.tracks) if (tMs - track.provenMs > UNPROVEN_MS) endTrack(roster, track, 'cancel');
}

const unseenDueMs = ({ shown, missing, missed, contact: { kind }, seenMs }: Track): number =>
  shown && missing && !missed && (kind === 'token' || kind === 'marker') ? seenMs + UNSEEN_MS : Infinity;

function dueMs(roster: Roster, track: Track): number {
  if (!track.shown) return track.bornMs + roster.trialMs;
  if (track.missing) return track.seenMs + (track.holdMs ?? roster.holdMs);
  return track.seenMs + Math.max(roster.silenceMs, track.mayRest ? roster.restMs : 0);
}

export function nextTrackDue(roster: Roster): number {
  let next = Infinity;
  for (const track of roster.tracks) next = Math.min(next, dueMs(roster, track), unseenDueMs(track));
  return next;
}

/** Shows what has passed its trial, lifts what has stayed away, and cancels what a silent sender left behind. */
export function settleTracks(roster: Roster, tMs: number): void {
  for (const track of roster.tracks) {
    if (unseenDueMs(track) <= tMs) {
      track.missed = true;
      roster.ledger.changes.push({ phase: 'move', contact: { ...track.contact, unseen: true } as Contact });
    }
    if (dueMs(roster, track) > tMs) continue;
    if (!track.shown) showTrack(roster, track);
    else if (track.missing) liftTrack(roster, track);
    else endTrack(roster, track, 'cancel');
  }
}
