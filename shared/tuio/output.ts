// Changes of the table state in, TUIO 1.1 for other programs out.
import { clamp, FULL_TURN, type Vec } from '../geometry.ts';
import type { Shape } from '../shapes.ts';
import { type Change, type Contact, hasEnded } from '../table.ts';
import { encodeProfile, PROFILES, type Sighting } from './encode.ts';
import { AT_REST, extendTrail, REST_MS, restingTrail, type Trail } from './motion.ts';

/** They lie far above the symbols of reacTIVision's and ArUco's markers. */
const SHAPE_SYMBOLS: Record<Shape, number> = {
  I: 10_001,
  O: 10_002,
  T: 10_003,
  S: 10_004,
  Z: 10_005,
  J: 10_006,
  L: 10_007,
};

/** Everything is sent again this often, for a receiver that has started late or lost a datagram. */
const REFRESH_MS = 1000;
/** The frame number of a bundle that tells nothing new. */
const REDUNDANT = -1;
/** Each bundle lists all the ids of its profile, and more than these would leave no room in a datagram. */
const MAX_PER_PROFILE = 200;

interface Entry {
  sighting: Sighting;
  trail: Trail;
  isNews: boolean;
}

interface ProfileState {
  entries: Map<number, Entry>;
  hasLostEntry: boolean;
}

export interface Output {
  profiles: Record<Sighting['profile'], ProfileState>;
  fseq: number;
  refreshDueMs: number;
}

export interface Sending {
  tableMm: Vec;
  source: string;
}

export function createOutput(): Output {
  const empty = (): ProfileState => ({ entries: new Map(), hasLostEntry: false });
  return { profiles: { '2Dcur': empty(), '2Dblb': empty(), '2Dobj': empty() }, fseq: 0, refreshDueMs: -Infinity };
}

function sightingOf(contact: Contact, [width, height]: Vec): Sighting {
  const { id } = contact;
  const at: Vec = [clamp(contact.at[0], 0, width), clamp(contact.at[1], 0, height)];
  if (contact.kind === 'touch') return { profile: '2Dcur', id, at };
  const angle = ((contact.angle % FULL_TURN) + FULL_TURN) % FULL_TURN;
  if (contact.kind === 'object') return { profile: '2Dblb', id, at, angle, sizeMm: contact.sizeMm };
  const symbol = contact.kind === 'token' ? SHAPE_SYMBOLS[contact.shape] : contact.symbol;
  return { profile: '2Dobj', id, at, angle, symbol };
}

const posesAsToken = (contact: Contact): boolean =>
  contact.kind === 'marker' && Object.values(SHAPE_SYMBOLS).includes(contact.symbol);

export function noteChanges(output: Output, changes: readonly Change[], tableMm: Vec, tMs: number): void {
  for (const change of changes) {
    const sighting = sightingOf(change.contact, tableMm);
    const state = output.profiles[sighting.profile];
    const known = state.entries.get(sighting.id);
    if (hasEnded(change)) {
      if (state.entries.delete(sighting.id)) state.hasLostEntry = true;
    } else if (known || (state.entries.size < MAX_PER_PROFILE && !posesAsToken(change.contact))) {
      const at: Vec = [sighting.at[0] / tableMm[0], sighting.at[1] / tableMm[1]];
      const pose = { at, angle: ('angle' in sighting && sighting.angle) || 0 };
      const trail = known ? extendTrail(known.trail, pose, tMs) : restingTrail(pose, tMs);
      state.entries.set(sighting.id, { sighting, trail, isNews: true });
    }
  }
}

const restDueMs = ({ trail: [newest] }: Entry): number => (newest.motion === AT_REST ? Infinity : newest.tMs + REST_MS);

/** When `takeDatagrams` has something to send even without a change. */
export const nextOutputDue = ({ profiles, refreshDueMs }: Output): number =>
  Math.min(refreshDueMs, ...PROFILES.flatMap((profile) => [...profiles[profile].entries.values()].map(restDueMs)));

/** Gives a frame with what has changed since the last call, if anything has, and then the refresh if it is due. */
export function takeDatagrams(output: Output, sending: Sending, tMs: number): Uint8Array[] {
  const datagrams: Uint8Array[] = [];
  const refreshes: Uint8Array[] = [];
  const isRefreshDue = tMs >= output.refreshDueMs;
  // The number is a positive 32-bit integer, so it starts again from 1.
  const fseq = (output.fseq % (2 ** 31 - 1)) + 1;
  const withMotion = ({ sighting, trail }: Entry): Sighting => ({ ...sighting, motion: trail[0].motion });
  for (const profile of PROFILES) {
    const state = output.profiles[profile];
    const entries = [...state.entries.values()];
    for (const entry of entries.filter((each) => restDueMs(each) <= tMs)) {
      entry.trail = restingTrail(entry.trail[0], entry.trail[0].tMs);
      entry.isNews = true;
    }
    const news = entries.filter(({ isNews }) => isNews);
    const frame = { ...sending, profile, alive: [...state.entries.keys()] };
    if (news.length > 0 || state.hasLostEntry)
      datagrams.push(...encodeProfile({ ...frame, fseq }, news.map(withMotion)));
    if (isRefreshDue) refreshes.push(...encodeProfile({ ...frame, fseq: REDUNDANT }, entries.map(withMotion)));
    for (const entry of news) entry.isNews = false;
    state.hasLostEntry = false;
  }
  if (datagrams.length > 0) output.fseq = fseq;
  if (isRefreshDue) output.refreshDueMs = tMs + REFRESH_MS;
  return [...datagrams, ...refreshes];
}

/** Tells a receiver that the table is empty. TUIO has no timeout, so it would keep a stopped sender's contacts. */
export const emptyTableDatagrams = (sending: Sending): Uint8Array[] => takeDatagrams(createOutput(), sending, 0);
