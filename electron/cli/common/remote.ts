import { on } from 'node:events';
import { WebSocket } from 'ws';
import type { Greeting, RemoteMessage, Sight, ToRemote } from '../../../shared/protocol/remote.ts';
import { runningAddress } from '../../host/storage/running.ts';

/** A page that is loading a game on a slow computer answers well within this. */
const ANSWER_MS = 30_000;

export interface Remote extends Greeting {
  /** Resolves once it is on its way. */
  send(message: RemoteMessage): Promise<unknown>;
  /** The staged game, as of its next tick. */
  look(): Promise<Sight['game']>;
}

export const noTableIn = (dataDir: string): Error =>
  new Error(`no table is running with the data folder ${dataDir}. Start one with "tumtris start"`);

/** Steers the table that runs on this data folder for as long as `use` takes. */
export async function withTable<T>(dataDir: string, use: (remote: Remote) => Promise<T>): Promise<T> {
  const noTable = noTableIn(dataDir);
  const address = await runningAddress(dataDir);
  if (!address) throw noTable;
  const { host, search } = new URL(address);
  const socket = new WebSocket(`ws://${host}/remote${search}`);
  const messages = on(socket, 'message', { close: ['close'] });
  // Each error also ends `messages`, or comes when nobody is asking any more.
  socket.on('error', () => {});
  const send = (message: RemoteMessage): Promise<unknown> =>
    new Promise((sent) => socket.send(JSON.stringify(message), sent));

  async function answer<Answer extends ToRemote>(ifSilent: Error): Promise<Answer> {
    const timer = setTimeout(() => socket.terminate(), ANSWER_MS);
    const next = await messages.next().catch(() => undefined);
    clearTimeout(timer);
    if (!next || next.done) throw ifSilent;
    const message: ToRemote = JSON.parse(String(next.value[0]));
    if (message.type === 'refused') throw new Error(message.reason);
    return message as Answer;
  }

  const stopped = new Error('the table has stopped answering');
  async function look(): ReturnType<Remote['look']> {
    send({ type: 'look' });
    return (await answer<Sight>(stopped)).game;
  }

  try {
    return await use({ ...(await answer<Greeting>(noTable)), send, look });
  } finally {
    socket.terminate();
  }
}
