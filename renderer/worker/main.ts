import { carry, nextCubes, type VirtualTable } from '../../electron/host/table/virtual-table.ts';
import { type Input, type Setup, TICK_MS } from '../../shared/game-kit/game.ts';
import { gameOf, hasTrait } from '../../shared/games/list.ts';
import { addPart, type Playback, startPlayback, stepPlayback } from '../../shared/match/playback.ts';
import { createRecorder, type Recorder, type SavedGame, takeReports } from '../../shared/match/recorder.ts';
import {
  checkpointOf,
  feed,
  feedPose,
  isRunning,
  resumeSession,
  type Session,
  setPaused,
  startSession,
  step,
} from '../../shared/match/session.ts';
import type { HostMessage, PageMessage } from '../../shared/protocol/messages.ts';
import { createOutbox } from '../../shared/protocol/outbox.ts';
import type { Participant } from '../../shared/study/records.ts';
import { applyChange, type Change, changesOf, type TableState } from '../../shared/table.ts';
import { openSocket, type Send } from '../connection/socket.ts';
import type { FromWorker, Role, ToWorker } from './messages.ts';

/** After a longer stall, such as a sleeping machine, the game does not race to make the time up. */
const MAX_CATCH_UP_MS = 250;
/** Empty boards attract nobody, so that loop joins its games this far in. */
const ATTRACT_FROM_MS = 18_000;
/** A crash loses this much of a game, and of its log. */
const SAVE_EVERY_MS = 500;
/** These are worth sending late, so this many wait for a host that is restarting. */
const MUST_ARRIVE = { types: ['score', 'drawing'], max: 50 };

interface Request {
  role: Role;
  setup: Setup;
  saved?: SavedGame;
  participant?: Participant;
}

const contacts: TableState = new Map();
const virtualTable: VirtualTable = new Map();
let session: Session | null = null;
let role: Role = 'attract';
let playback: Playback | null = null;
let recorder: Recorder | null = null;
let keepsStudyLog = false;
/** A command has the table, and a late request from the page must not take it away. */
let isCommanded = false;
/** A command waits for a sight of the game. */
let isWatched = false;
let sendToHost: Send | null = null;
let isConnected = false;
let undelivered: PageMessage[] = [];
let hasLeftCheckpoint = false;
let pitchMm = 0;
/** The newest request for a game, while its rules load. An older one that loads late does not replace it. */
let loading: Request | null = null;

const post = (message: FromWorker): void => self.postMessage(message);

const outbox = createOutbox((changes) => {
  const playing = session && {
    role,
    state: session.state,
    paused: session.paused,
    pendingOptions: session.pendingOptions,
  };
  post({ type: 'frame', changes, playing });
  if (session) session.state.events = [];
});

function take(inputs: readonly Input[]): void {
  const changes: Change[] = [];
  for (const input of inputs) {
    if (session && !playback) feed(session, input);
    if (input.phase === 'key') continue;
    applyChange(contacts, input);
    changes.push(input);
  }
  outbox.post(changes);
}

/** Takes a command's game off the table, which leaves the page to choose the next. */
function unstage(): void {
  if (!isCommanded) return;
  isCommanded = isWatched = false;
  loading = session = playback = recorder = null;
  outbox.post([]);
}

function hearHost(message: HostMessage): void {
  switch (message.type) {
    case 'changes':
      take(message.changes);
      sendToHost?.({ type: 'ack' });
      break;
    case 'poses':
      for (const pose of message.poses)
        if (session && !playback && feedPose(session, pose) && pose.trigger) post({ type: 'trigger' });
      break;
    case 'peek':
      sendToHost?.({
        type: 'scenery',
        state: session?.game.applyPose ? session.state : null,
        paused: session?.paused ?? false,
      });
      break;
    case 'stage':
      isCommanded = true;
      start(message).catch(reportError);
      break;
    case 'unstage':
      unstage();
      break;
    case 'part':
      if (playback) addPart(playback, message.part);
      break;
    case 'look':
      isWatched = true;
      break;
    case 'welcome':
      isConnected = true;
      for (const late of undelivered.splice(0)) sendToHost?.(late);
      pitchMm = message.profiles.table.pitchMm;
      setStudyLog(message.status.configuration.study);
      post(message);
      break;
    case 'status':
      setStudyLog(message.status.configuration.study);
      post(message);
      break;
    case 'profile':
      pitchMm = message.state.table.pitchMm;
      post(message);
      break;
    default:
      post(message);
  }
}

/** Turning the log off ends the log of the game that is under way. */
function setStudyLog(isOn: boolean): void {
  keepsStudyLog = isOn;
  if (isOn || !session) return;
  recorder = session.log = null;
}

/** A mode for staff is neither anybody's play, nor to be resumed without the PIN. */
const isVisitorsGame = ({ mode }: Setup): boolean => role === 'game' && !hasTrait(mode, 'staff');

function savedGame(): SavedGame | null {
  if (!session || session.state.outcome || !isVisitorsGame(session.state.setup)) return null;
  return { checkpoint: checkpointOf(session), recorder };
}

/** The log and the checkpoint go together, so that a game which is resumed goes on where its log ends. */
function save(): void {
  if (!isConnected) return;
  if (session && recorder) for (const message of takeReports(recorder, session)) sendToHost?.(message);
  const game = savedGame();
  if (game || hasLeftCheckpoint) sendToHost?.({ type: 'checkpoint', game });
  hasLeftCheckpoint = game !== null;
}

function passToHost(message: PageMessage): void {
  // Flush the study log first, as these messages may end the program or turn the log off.
  if (message.type === 'quit' || message.type === 'configure') save();
  if (isConnected) sendToHost?.(message);
  else if (MUST_ARRIVE.types.includes(message.type)) undelivered = [...undelivered, message].slice(-MUST_ARRIVE.max);
}

function answerLook({ ticks, state }: Session): void {
  isWatched = false;
  sendToHost?.({ type: 'sight', game: { ticks, state } });
}

function loseHost(): void {
  isConnected = false;
  unstage();
  take(changesOf(contacts, 'cancel').filter(({ contact }) => contact.id > 0));
  post({ type: 'disconnected' });
}

async function start(request: Request): Promise<void> {
  const { setup, saved } = request;
  loading = request;
  const { game } = await gameOf(setup.mode).load();
  if (request !== loading) return;
  loading = null;
  save();
  role = request.role;
  if (!keepsStudyLog || !isVisitorsGame(setup) || !setup.seats.includes('person')) recorder = null;
  else recorder = saved ? saved.recorder : createRecorder(setup, new Date().toISOString(), request.participant);
  const isLogged = recorder !== null;
  playback = role === 'replay' ? startPlayback(game, setup) : null;
  session =
    playback?.session ??
    (saved ? resumeSession(game, saved.checkpoint, isLogged) : startSession(game, setup, contacts, isLogged));
  while (role === 'attract' && isRunning(session) && session.state.timeMs < ATTRACT_FROM_MS) step(session);
  session.state.events = [];
  save();
  outbox.post([]);
}

function hearPage(message: ToWorker): void {
  switch (message.type) {
    case 'connect':
      sendToHost = openSocket(message.url, hearHost, loseHost);
      break;
    case 'ack':
      outbox.ack();
      break;
    case 'ping':
      post({ type: 'pong' });
      sendToHost?.({ type: 'alive' });
      break;
    case 'start':
      if (!isCommanded) start(message).catch(reportError);
      break;
    case 'pause':
      if (session) setPaused(session, message.paused, contacts);
      save();
      outbox.post([]);
      break;
    case 'set-aside':
      save();
      post({ type: 'set-aside', saved: savedGame() });
      break;
    case 'option':
      if (session) session.pendingOptions[message.name] = message.value;
      outbox.post([]);
      break;
    case 'input':
      take([message.input]);
      break;
    case 'carry':
      carry(virtualTable, message.shape, message.pose);
      break;
    case 'host':
      passToHost(message.message);
  }
}

function tickFrom(dueMs: number): void {
  const nowMs = performance.now();
  const running = session && isRunning(session);
  let nextMs = Math.max(dueMs, nowMs - MAX_CATCH_UP_MS);
  do {
    if (playback) stepPlayback(playback);
    else if (session) step(session);
    nextMs += TICK_MS;
  } while (nextMs <= nowMs);
  if (running) outbox.post([]);
  if (running && session?.state.outcome) save();
  if (isWatched && session && !loading) answerLook(session);
  if (virtualTable.size > 0) sendToHost?.({ type: 'cubes', cubes: nextCubes(virtualTable, pitchMm) });
  setTimeout(tickFrom, nextMs - performance.now(), nextMs);
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => hearPage(data);
tickFrom(performance.now());
setInterval(save, SAVE_EVERY_MS);
