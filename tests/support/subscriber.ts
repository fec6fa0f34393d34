import { once } from 'node:events';
import { WebSocket } from 'ws';
import { derivedKey } from '../../electron/host/server/keys.ts';
import { runningTable } from '../../electron/host/storage/running.ts';
import { gameKeyOf } from '../../shared/match/messages.ts';
import { applyChange } from '../../shared/table.ts';

/** A host that is silent for this long has ended. */
const PONG_MS = 30_000;

export const socketUrl = (address) => address.replace('http:', 'ws:').replace('/?', '/socket?');

export async function keyFor({ address, dataDir }, grant) {
  const tableKey = new URL(address).searchParams.get('key');
  if (grant.role === 'staff') return (await runningTable(dataDir)).staffKey;
  return grant.role === 'table' ? tableKey : derivedKey(tableKey, grant);
}

/**
 * Subscribes to a host, by default as the table's page does, and keeps what it is told: the `last` message of each
 * type, all `events`, each batch of contacts' changes, and the `state` of the table that they lead to.
 */
export async function connect(host, grant = { role: 'table' }) {
  const { origin } = new URL(host.address);
  const socket = new WebSocket(socketUrl(`${origin}/?key=${await keyFor(host, grant)}`), { origin });
  const send = (request) => socket.send(JSON.stringify(request));
  const client = { socket, send, last: {}, events: [], batches: [], state: new Map(), snapshots: 0, answers: true };
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    client.last[message.type] = message;
    client.status = message.status ?? client.status;
    client.preferences = message.preferences ?? client.preferences;
    if (message.type === 'welcome') client.welcome = message;
    if (message.type !== 'snapshot') return;
    client.snapshot = message.snapshot;
    client.snapshots++;
    if (message.snapshot?.purpose !== 'attract') client.events.push(...message.events);
    if (message.changes.length > 0) client.batches.push(message.changes);
    for (const change of message.changes) applyChange(client.state, change);
    if (client.answers) send({ type: 'ack' });
    socket.emit('snapshot', message);
  });
  await once(socket, 'snapshot');
  return client;
}

/**
 * Fetches what the host has held back from a subscriber that does not answer by itself. That is one message for each
 * game, so it is done when nothing more comes, or the same game comes twice.
 */
export async function catchUp(client, lastGameKey?: string) {
  const { snapshots } = client;
  client.send({ type: 'ack' });
  client.socket.ping();
  await once(client.socket, 'pong', { signal: AbortSignal.timeout(PONG_MS) });
  const gameKey = gameKeyOf(client.snapshot);
  if (client.snapshots > snapshots && gameKey !== lastGameKey) await catchUp(client, gameKey);
}
