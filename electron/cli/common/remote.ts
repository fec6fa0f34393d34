import { on } from 'node:events';
import { WebSocket } from 'ws';
import type { Setup } from '../../../shared/game-kit/game.ts';
import type { Snapshot, StagedPurpose } from '../../../shared/match/messages.ts';
import type { Greeting, HostMessage, Request } from '../../../shared/protocol/messages.ts';
import { runningTable } from '../../host/storage/running.ts';

/** A command waits this long for each message. Even a host that is starting on a slow computer answers sooner. */
const ANSWER_MS = 30_000;
const NORMAL_CLOSURE = 1000;

/** A command's connection to the running table, with the role of staff. */
export interface Remote extends Greeting {
  /** Resolves once the request has been written to the socket. */
  send(request: Request): Promise<unknown>;
  /** Sends a request that gets no answer, and hangs up. Resolves once the table has read it. */
  sendLast(request: Request): Promise<void>;
  /** Puts a game on the table in place of whatever is there. Gives a function that waits for its next snapshot. */
  stage(purpose: StagedPurpose, setup: Setup): Promise<() => Promise<Snapshot>>;
  /** Ends this participant's visit, if they are at the table. Resolves once all that the table had of it is saved. */
  forget(code: number): Promise<void>;
}

export class NoTableError extends Error {}

export const noTableIn = (dataDir: string): Error =>
  new NoTableError(`no table is running with the data folder ${dataDir}. Start one with "tumtris start"`);

/** An error needs no handling, as the socket also closes. */
export const connectAsStaff = ({ address, staffKey }: { address: string; staffKey: string }): WebSocket =>
  new WebSocket(`ws://${new URL(address).host}/socket?key=${staffKey}`, { handshakeTimeout: 2 * ANSWER_MS }).on(
    'error',
    () => {},
  );

/** Steers the table that runs on this data folder for as long as `use` takes. */
export async function withTable<T>(dataDir: string, use: (remote: Remote) => Promise<T>): Promise<T> {
  const noTable = noTableIn(dataDir);
  const running = await runningTable(dataDir);
  if (!running) throw noTable;
  const socket = connectAsStaff(running);
  const messages = on(socket, 'message', { close: ['close'] });
  const closeCode = new Promise<number>((closed) => socket.on('close', closed));
  const send = (request: Request): Promise<unknown> =>
    new Promise((sent) => socket.send(JSON.stringify(request), sent));

  const silent = new Error('the table has stopped answering');

  /** The table returns the closing code only after it has read all that came before. */
  async function sendLast(request: Request): Promise<void> {
    await send(request);
    socket.close(NORMAL_CLOSURE);
    if ((await closeCode) !== NORMAL_CLOSURE) throw silent;
  }

  async function nextMessage(ifClosed = silent): Promise<HostMessage> {
    let failure = ifClosed;
    const timer = setTimeout(() => {
      failure = silent;
      socket.terminate();
    }, ANSWER_MS);
    const next = await messages.next().catch(() => undefined);
    clearTimeout(timer);
    if (!next || next.done) throw failure;
    const message: HostMessage = JSON.parse(String(next.value[0]));
    if (message.type === 'refused') throw new Error(message.reason);
    return message;
  }

  /** A snapshot is acknowledged only when it is asked for, so a command that is slow is never sent a backlog. */
  async function nextSnapshot(): Promise<Snapshot | null> {
    const message = await nextMessage();
    if (message.type !== 'snapshot') return nextSnapshot();
    void send({ type: 'ack' });
    return message.snapshot;
  }

  async function stage(purpose: StagedPurpose, setup: Setup): ReturnType<Remote['stage']> {
    const isOurs = (seen: Snapshot | null): seen is Snapshot =>
      seen?.purpose === purpose && seen.state.setup.seed === setup.seed;
    await send({ type: 'stage', purpose, setup });
    while (!isOurs(await nextSnapshot()));
    return async () => {
      const snapshot = await nextSnapshot();
      if (!isOurs(snapshot)) throw new Error('the table has dropped the game');
      return snapshot;
    };
  }

  async function forget(code: number): Promise<void> {
    await send({ type: 'forget', code });
    for (let message = await nextMessage(); message.type !== 'forgotten' || message.code !== code; )
      message = await nextMessage();
  }

  try {
    return await use({ ...((await nextMessage(noTable)) as Greeting), send, sendLast, stage, forget });
  } finally {
    socket.terminate();
  }
}
