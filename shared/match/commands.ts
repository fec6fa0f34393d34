// What a match does with each thing that it is told.
import { appliesTo } from '../game-kit/entry.ts';
import type { Input } from '../game-kit/game.ts';
import type { ActionInput } from '../game-kit/guests.ts';
import type { PoseInput } from '../game-kit/pose.ts';
import { gameOf } from '../games/list.ts';
import { withPreferences } from '../stored/settings.ts';
import { applyChange, isSameTable, keptOnTable } from '../table.ts';
import { followBlock } from './blocks.ts';
import { isEcho } from './double-taps.ts';
import { followGuests, guestsSession, stopWaiting } from './guest-seats.ts';
import { mayLead, modesFor } from './guest-views.ts';
import {
  endVisit,
  enterScore,
  forget,
  isForStaff,
  leave,
  play,
  playAgain,
  replaceGame,
  reportToStudyLog,
  setAside,
  setVisit,
  stage,
  startMode,
  takeUp,
} from './lifecycle.ts';
import { type Command, type Context, isStaged, type Lead } from './messages.ts';
import { addPart } from './playback.ts';
import { disposeSession, feed, isRunning, type Session, setPaused } from './session.ts';
import { canStart } from './setups.ts';
import type { Match } from './state.ts';

/** A game that brings the page down this often without getting any further is given up. */
const MAX_CRASHES = 3;

/** While a command has the table, a late request from the page must not take it away. */
const REFUSED_WHILE_STAGED: readonly Command['type'][] = ['start', 'again', 'leave', 'set-aside', 'take-up'];

/** Nobody chooses what a study's group plays, or how. */
const REFUSED_IN_GROUP_VISIT: readonly Command['type'][] = [
  ...REFUSED_WHILE_STAGED,
  'option',
  'visit',
  'prefer',
  'sign',
  'stage',
  'guest-lead',
];

function setContext(match: Match, context: Context): void {
  if (context.groupVisit?.id !== match.context.groupVisit?.id) {
    replaceGame(match, null);
    endVisit(match, null);
  }
  const { current, attract, setAside: kept } = match;
  const isResized = !isSameTable(match.context.table, context.table);
  const isStale = (mode: string): boolean => isResized || !canStart(context, mode);
  match.context = context;
  if (attract.next && isStale(attract.next.state.setup.mode)) {
    disposeSession(attract.next);
    attract.next = null;
  }
  if (kept && isStale(kept.game.session.state.setup.mode)) setVisit(match, match.visit, null);
  if (!current) return;
  // People may finish a game that staff have hidden meanwhile, but none fits a table of other measures.
  if (current.purpose === 'attract' ? isStale(current.session.state.setup.mode) : isResized) replaceGame(match, null);
  if (context.keepsStudyLog) return;
  reportToStudyLog(match);
  current.recorder = undefined;
  current.session.log = null;
}

function takeInput(match: Match, input: Input | PoseInput): void {
  const { current } = match;
  if ('contact' in input) applyChange(match.contacts, input);
  const screen = `${current?.purpose} ${current?.session.state.setup.seed} ${current?.session.paused}`;
  if ('contact' in input && isEcho(match, input, screen, match.nowMs)) return;
  if (current && current.purpose !== 'attract' && !current.playback)
    play(match, current, () => feed(current.session, input));
}

/** Gives the input as the rules may have it, or nothing if it is no action of this game, or a stray finger's. */
function checked(session: Session, input: Input | PoseInput | ActionInput): typeof input | undefined {
  const { mode, table } = session.state.setup;
  if (input.phase === 'action') {
    const parsed = gameOf(mode).actions?.safeParse(input.action);
    return parsed?.success ? { ...input, action: parsed.data } : undefined;
  }
  if (!('contact' in input)) return input;
  // A finger that landed before this game, or before a pause, has to be lifted first.
  if (input.phase !== 'down' && !session.known.has(input.contact.id)) return undefined;
  return { ...input, contact: { ...input.contact, at: keptOnTable(table, input.contact.at, 0) } };
}

function takeGuestInput(match: Match, given: Input | PoseInput | ActionInput): void {
  const session = guestsSession(match);
  const input = session && checked(session, given);
  if (!input || !match.current) return;
  if (!isRunning(session) && input.phase === 'action' && match.context.guests?.[input.seat]?.device === 'headset')
    session.idleActions[input.seat] = input.action;
  else if (isRunning(session)) play(match, match.current, () => feed(session, input));
}

function takeLead(match: Match, seat: number, lead: Lead): void {
  if (!mayLead(match, seat)) return;
  if (lead.type === 'start') {
    if (modesFor(match, seat).includes(lead.mode)) handle(match, { ...lead, side: 0, isForGuests: true });
  } else if (lead.type === 'pause') handle(match, lead);
  else handle(match, lead.type === 'again' ? { type: 'again' } : { type: 'leave', endsVisit: false });
}

function pause(match: Match, paused: boolean): void {
  const { current } = match;
  const canPause = current?.purpose === 'game' || current?.session.lock;
  if (!canPause || current.session.state.outcome || match.context.groupVisit?.block?.isHeld) return;
  if (!paused) stopWaiting(current.session);
  play(match, current, () => setPaused(current.session, paused, match.contacts));
}

function chooseOption(match: Match, name: string, value: string | number): void {
  const session = match.current?.session;
  if (!session?.paused) return;
  const { mode } = session.state.setup;
  const spec = gameOf(mode).options[name];
  if (spec?.live && appliesTo(spec, mode) && spec.values.includes(value)) session.pendingOptions[name] = value;
  match.hasChanged = true;
}

function losePage(match: Match, hasCrashed: boolean): void {
  const { current, crashes } = match;
  if (!current || isStaged(current.purpose)) return;
  const { ticks } = current.session;
  if (hasCrashed) Object.assign(crashes, { count: ticks === crashes.atTicks ? crashes.count + 1 : 1, atTicks: ticks });
  if (current.purpose === 'lesson' || isForStaff(current) || crashes.count > MAX_CRASHES) replaceGame(match, null);
  else pause(match, true);
}

export function handle(match: Match, command: Command): void {
  const { current } = match;
  if (isStaged(current?.purpose) && REFUSED_WHILE_STAGED.includes(command.type)) return;
  if (match.context.groupVisit && REFUSED_IN_GROUP_VISIT.includes(command.type)) return;
  switch (command.type) {
    case 'context':
      setContext(match, command.context);
      followBlock(match);
      followGuests(match);
      break;
    case 'guest-input':
      takeGuestInput(match, command.input);
      break;
    case 'guest-lead':
      takeLead(match, command.seat, command.lead);
      break;
    case 'inputs':
      for (const input of command.inputs) takeInput(match, input);
      match.hasChanged = true;
      break;
    case 'visit':
      setVisit(match, { ...match.visit, ...command.change });
      break;
    case 'start':
      startMode(match, command.mode, command.side, command.isForGuests);
      break;
    case 'again':
      playAgain(match);
      break;
    case 'prefer':
      setVisit(match, { ...match.visit, preferences: withPreferences(match.visit.preferences, command.change) });
      break;
    case 'pause':
      pause(match, command.paused);
      break;
    case 'option':
      chooseOption(match, command.name, command.value);
      break;
    case 'leave':
      leave(match, command.endsVisit);
      break;
    case 'set-aside':
      setAside(match);
      break;
    case 'take-up':
      takeUp(match);
      break;
    case 'forget':
      forget(match, command.code);
      break;
    case 'sign':
      enterScore(match, command.name);
      break;
    case 'page-lost':
      losePage(match, command.hasCrashed);
      break;
    case 'stage':
      stage(match, command.purpose, command.setup);
      break;
    case 'part':
      if (current?.playback) addPart(current.playback, command.part);
      break;
    case 'unstage':
      if (isStaged(current?.purpose)) replaceGame(match, null);
      break;
    case 'speed':
      match.speed = command.factor;
  }
}
