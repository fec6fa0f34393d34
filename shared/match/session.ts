import {
  type Bot,
  type Game,
  type GameState,
  type Input,
  type Options,
  peopleIn,
  type Setup,
  type Skill,
  withOwner,
} from '../game-kit/game.ts';
import type { ActionInput, GuestChange } from '../game-kit/guests.ts';
import { isOnBadge } from '../game-kit/offers.ts';
import type { PoseInput } from '../game-kit/pose.ts';
import { isMadeByHand, LEFT_LYING, type Rest } from '../game-kit/rests.ts';
import type { WatchedInput } from '../game-kit/watcher.ts';
import { gameOf } from '../games/list.ts';
import { distance, type Vec } from '../geometry.ts';
import { type ActionWatch, createActionWatch, watchActions } from '../study/action-watch.ts';
import type { LoggedInput, SeatChange } from '../study/records.ts';
import { createSpanWatch, endSpan, notePlace, type SpanWatch, watchInput } from '../study/spans.ts';
import { applyChange, type Change, type Contact, changesOf, type TableState, type Token } from '../table.ts';
import { allows, type Lock } from './lock.ts';
import { changeSeat, noteGuest, offerUnder, openSeats } from './seating.ts';

/** A token that comes back this soon and this near was most likely never lifted. */
const LOST_WITHIN = { ms: 600, mm: 100 };

/** Enough to go on with a game later, or elsewhere. */
export interface SavedSession
  extends Pick<Session, 'state' | 'ticks' | 'lostTokens' | 'spanWatch' | 'actionWatch' | 'relieved' | 'lock'> {
  /** What the rules take to be on the table, the bots' hands included. */
  contacts: Contact[];
}

/** One game being played. */
export interface Session {
  game: Game;
  state: GameState;
  /** Each seat's bot, or undefined where a person sits. */
  bots: (Bot | undefined)[];
  /** The skill of each bot that a person has taken over from, by its seat. */
  relieved: Record<number, Skill>;
  /** Where things lie, so that wood which only flickers takes no seat. */
  rests: Rest[];
  /** The fingers that are down on a seat's badge. The rules never hear of them. */
  onBadges: Set<number>;
  /** The game time since which each guest has been away with no bot standing in, and whether the game waits for them. */
  absences: { sinceMs: Record<number, number>; hasPaused: boolean };
  /** Each headset's latest action since the game was paused or ended. */
  idleActions: Record<number, unknown>;
  /** Only a game in a study's block has this. */
  lock?: Lock;
  ticks: number;
  paused: boolean;
  /** What the pause menu has chosen. The rules get it when play goes on, so a change that is taken back is none. */
  pendingOptions: Options;
  /** The contacts that the rules have been told of. */
  known: TableState;
  /** Every input that the rules got, bots' too, since the caller last emptied it. Null if none is kept. */
  log: LoggedInput[] | null;
  /** Tokens that the tracking cancelled, or dropped and found again. */
  lostTokens: number;
  lastLifted: { token: Token; timeMs: number } | null;
  /** Finds the spans in which people kept playing. It is fed only while a log is kept. */
  spanWatch: SpanWatch;
  /** Collects what each seat does. It too is fed only while a log is kept. */
  actionWatch: ActionWatch;
}

// Adding 0 turns -0, which JSON cannot hold, into 0.
const rounded = (value: number, steps: number): number => Math.round(value * steps) / steps + 0;

/** Rounds far finer than any tracker measures, to keep the log short. The rules get the same figures as the log. */
function roundChange(input: Change): Change {
  const at: Vec = [rounded(input.contact.at[0], 100), rounded(input.contact.at[1], 100)];
  const contact = { ...input.contact, at };
  if (contact.kind !== 'touch') contact.angle = rounded(contact.angle, 10_000);
  return { phase: input.phase, contact };
}

/** Frees what the rules hold outside their state. Call it for every session that is dropped. */
export const disposeSession = ({ game, state }: Session): void => game.dispose?.(state);

/** Lets the rules take an input or a tick, and shows the study log what came of it. */
function watched(session: Session, act: () => void, input?: WatchedInput): void {
  const eventsBefore = session.state.events.length;
  act();
  if (session.log) watchActions(session, eventsBefore, input);
}

/** Logs an input and hands it to the rules, with no check of whose it is. */
export function apply(session: Session, raw: LoggedInput[1]): void {
  const { state } = session;
  const input = 'contact' in raw ? roundChange(raw) : raw;
  session.log?.push([session.ticks, input]);
  if ('contact' in input) applyChange(session.known, input);
  if (input.phase === 'pose') watched(session, () => session.game.applyPose?.(state, input), input);
  else if (input.phase === 'action') watched(session, () => session.game.applyAction?.(state, input), input);
  else if (input.phase === 'guest') noteGuest(session.game, state, input);
  else if (input.phase === 'seat') changeSeat(session.game, state, input);
  else if (input.phase === 'restore') {
    disposeSession(session);
    session.state = JSON.parse(JSON.stringify(state));
  } else if (input.phase !== 'option') watched(session, () => session.game.apply(state, input), input);
  else {
    state.setup = { ...state.setup, options: { ...state.setup.options, [input.name]: input.value } };
    state.fair &&= !gameOf(state.setup.mode).options[input.name]?.ranked;
  }
}

function watchForLoss(session: Session, phase: Input['phase'], token: Token): void {
  const { timeMs } = session.state;
  const last = session.lastLifted;
  const isBack =
    phase === 'down' &&
    last?.token.shape === token.shape &&
    timeMs - last.timeMs < LOST_WITHIN.ms &&
    distance(last.token.at, token.at) < LOST_WITHIN.mm;
  if (phase === 'cancel' || isBack) session.lostTokens++;
  if (phase === 'up') session.lastLifted = { token, timeMs };
}

export const isRunning = ({ paused, state }: Session): boolean => !paused && !state.outcome;

function handOver(session: Session, change: Change): void {
  if (!isRunning(session) || peopleIn(session.state.setup).length === 0) return;
  if (change.contact.kind === 'token') watchForLoss(session, change.phase, change.contact);
  apply(session, change);
}

function cancelContacts(session: Session, isMeant: (contact: Contact) => boolean): void {
  for (const contact of [...session.known.values()]) if (isMeant(contact)) apply(session, { phase: 'cancel', contact });
}

export function changeGuest(session: Session, change: GuestChange): void {
  cancelContacts(session, ({ source, seat }) => source === 'player' && seat === change.seat);
  apply(session, change);
}

/** Gives a seat to a person or back to its bot. The log gets all that a replay needs to do the same. */
export function reseat(session: Session, change: SeatChange): void {
  const { seat, who } = change;
  const former = session.state.setup.seats[seat];
  if (former && former !== 'person') session.relieved[seat] = former;
  cancelContacts(session, (contact) => contact.source === 'bot' && contact.seat === seat);
  apply(session, change);
  session.bots[seat] = who === 'person' ? undefined : session.game.createBot(session.state.setup, seat, who);
}

/** Seats whoever lands on an offer. Returns whether the change has no other use, as it is a finger's on a badge. */
function admit(session: Session, change: Change): boolean {
  const { game, state, onBadges } = session;
  const { phase, contact } = change;
  const isNew = contact.kind === 'touch' || isMadeByHand(session, change, state.timeMs, LEFT_LYING);
  if (phase !== 'down') return phase === 'move' ? onBadges.has(contact.id) : onBadges.delete(contact.id);
  const offer = isNew && !session.lock && contact.seat === undefined && offerUnder(openSeats(game, state), contact);
  if (!offer) return false;
  const { seat, place } = offer;
  reseat(session, { phase: 'seat', seat, who: 'person', ...(place !== undefined && { place }) });
  if (contact.kind === 'touch' && !offer.byTouch && isOnBadge(offer, contact)) onBadges.add(contact.id);
  return onBadges.has(contact.id);
}

/** Hands a person's input to the game. One for a seat that no person has is dropped, as is a key that the game lacks. */
export function feed(session: Session, input: Input | PoseInput | ActionInput): void {
  const { game, state, log, spanWatch } = session;
  const { seat } = 'contact' in input ? input.contact : input;
  if (!isRunning(session) || (seat !== undefined && state.setup.seats[seat] !== 'person')) return;
  if (!allows(session.lock, input, state.setup) || (input.phase === 'pose' && !game.applyPose)) return;
  if (input.phase === 'key' && !Object.hasOwn(gameOf(state.setup.mode).keys ?? {}, input.key)) return;
  if (log) watchInput(spanWatch, input, state.timeMs);
  if (!('contact' in input)) apply(session, input);
  else if (!admit(session, input)) handOver(session, input);
}

const allowedChanges = ({ lock, state }: Session, table: TableState, phase: 'down' | 'cancel'): Change[] =>
  changesOf(table, phase).filter((change) => allows(lock, change, state.setup));

/** Tells the rules of the wood that already lies on the table. Fingers are left out, as they came for the menu. */
function introduce(session: Session, table: TableState): void {
  for (const change of allowedChanges(session, table, 'down')) {
    // Lying there is not play, so only its place is noted.
    notePlace(session.spanWatch, change, session.state.timeMs);
    if (change.contact.kind === 'touch') continue;
    isMadeByHand(session, change, session.state.timeMs, LEFT_LYING);
    handOver(session, change);
  }
}

export function startSession(
  game: Game,
  setup: Setup,
  table: TableState = new Map(),
  logged = false,
  lock?: Lock,
): Session {
  const session: Session = {
    game,
    lock,
    state: game.start(setup),
    bots: setup.seats.map((seat, index) => (seat === 'person' ? undefined : game.createBot(setup, index, seat))),
    relieved: {},
    rests: [],
    onBadges: new Set(),
    absences: { sinceMs: {}, hasPaused: false },
    idleActions: {},
    ticks: 0,
    paused: false,
    pendingOptions: {},
    known: new Map(),
    log: logged ? [] : null,
    lostTokens: 0,
    lastLifted: null,
    spanWatch: createSpanWatch(),
    actionWatch: createActionWatch(game),
  };
  introduce(session, table);
  return session;
}

export function saveSession(session: Session): SavedSession {
  const { state, ticks, lostTokens, spanWatch, actionWatch, relieved, lock, known } = session;
  return { state, ticks, lostTokens, spanWatch, actionWatch, relieved, lock, contacts: [...known.values()] };
}

/** Goes on from a saved session. The game comes back paused, with all of its contacts cancelled. */
export function resumeSession(game: Game, { contacts, ...kept }: SavedSession, logged = false): Session {
  const session = { ...startSession(game, kept.state.setup, new Map(), logged), ...kept, paused: true };
  endSpan(session.spanWatch);
  apply(session, { phase: 'restore' });
  for (const contact of contacts) apply(session, { phase: 'cancel', contact });
  return session;
}

/** A paused game lets go of everything, so the table may change in any way until it resumes. */
export function setPaused(session: Session, paused: boolean, table: TableState): void {
  if (paused === session.paused) return;
  if (paused) for (const change of allowedChanges(session, table, 'cancel')) apply(session, change);
  cancelContacts(session, ({ source }) => source === 'player');
  for (const [name, value] of Object.entries(session.pendingOptions))
    if (value !== session.state.setup.options[name]) apply(session, { phase: 'option', name, value });
  session.pendingOptions = {};
  endSpan(session.spanWatch);
  session.paused = paused;
  session.absences.hasPaused = false;
  session.idleActions = {};
  session.rests = [];
  session.onBadges.clear();
  introduce(session, table);
}

export function step(session: Session): void {
  if (!isRunning(session)) return;
  for (const [seat, who] of session.state.setup.seats.entries()) {
    const skill = session.relieved[seat];
    const isGuestThere = session.state.setup.guests?.[seat]?.isAway === false;
    if (skill && who === 'person' && !isGuestThere && session.game.hasLeft?.(session.state, seat))
      reseat(session, { phase: 'seat', seat, who: skill });
  }
  for (const [seat, bot] of session.bots.entries())
    for (const input of bot?.act(session.state) ?? []) apply(session, withOwner(input, { source: 'bot', seat }));
  watched(session, () => session.game.tick(session.state));
  session.ticks++;
}
