import { type Input, TICK_MS } from '../../shared/games/game.ts';
import { gameOf } from '../../shared/games/list.ts';
import { apply, feed, isRunning, type Session, setPaused, startSession, step } from '../../shared/games/session.ts';
import { createOutbox } from '../../shared/outbox.ts';
import type { HostMessage } from '../../shared/protocol.ts';
import { applyChange, type Change, changesOf, type TableState } from '../../shared/table.ts';
import type { FromWorker, Role, ToWorker } from './messages.ts';
import { openSocket, type Send } from './socket.ts';
import { carry, nextCubes, type VirtualTable } from './virtual-table.ts';

/** After a longer stall, such as a sleeping machine, the game does not race to make the time up. */
const MAX_CATCH_UP_MS = 250;
/** Empty boards attract nobody, so that loop joins its games this far in. */
const ATTRACT_FROM_MS = 18_000;

const contacts: TableState = new Map();
const virtualTable: VirtualTable = new Map();
let session: Session | null = null;
let role: Role = 'attract';
let sendToHost: Send | null = null;
let pitchMm = 0;
/** Counts requests for a game, so that one whose rules load late does not replace a newer one. */
let requests = 0;

const post = (message: FromWorker): void => self.postMessage(message);

const outbox = createOutbox((changes) => {
  post({ type: 'frame', changes, playing: session && { role, state: session.state, paused: session.paused } });
  if (session) session.state.events = [];
});

function take(inputs: readonly Input[]): void {
  const changes: Change[] = [];
  for (const input of inputs) {
    if (session) feed(session, input);
    if (input.phase === 'key') continue;
    applyChange(contacts, input);
    changes.push(input);
  }
  outbox.post(changes);
}

function hearHost(message: HostMessage): void {
  if (message.type === 'changes') {
    take(message.changes);
    sendToHost?.({ type: 'ack' });
    return;
  }
  if (message.type === 'welcome') pitchMm = message.table.pitchMm;
  post(message);
}

function loseHost(): void {
  take(changesOf(contacts, 'cancel').filter(({ contact }) => contact.id > 0));
  post({ type: 'disconnected' });
}

async function start({ role: next, setup }: Extract<ToWorker, { type: 'start' }>): Promise<void> {
  const request = ++requests;
  const { game } = await gameOf(setup.mode).load();
  if (request !== requests) return;
  role = next;
  session = startSession(game, setup, contacts);
  while (role === 'attract' && isRunning(session) && session.state.timeMs < ATTRACT_FROM_MS) step(session);
  session.state.events = [];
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
    case 'start':
      start(message).catch(reportError);
      break;
    case 'pause':
      if (session) setPaused(session, message.paused, contacts);
      outbox.post([]);
      break;
    case 'option':
      if (session) apply(session, message.change);
      outbox.post([]);
      break;
    case 'input':
      take([message.input]);
      break;
    case 'carry':
      carry(virtualTable, message.shape, message.pose);
      break;
    case 'host':
      sendToHost?.(message.message);
  }
}

function tickFrom(dueMs: number): void {
  const nowMs = performance.now();
  const running = session && isRunning(session);
  let nextMs = Math.max(dueMs, nowMs - MAX_CATCH_UP_MS);
  do {
    if (session) step(session);
    nextMs += TICK_MS;
  } while (nextMs <= nowMs);
  if (running) outbox.post([]);
  if (virtualTable.size > 0) sendToHost?.({ type: 'cubes', cubes: nextCubes(virtualTable, pitchMm) });
  setTimeout(tickFrom, nextMs - performance.now(), nextMs);
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => hearPage(data);
tickFrom(performance.now());
