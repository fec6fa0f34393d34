// The match as the host sees it: a worker thread that is replaced, from its last checkpoint, if it fails or hangs.
import { randomInt } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Command, Context, MatchNews } from '../../../shared/match/messages.ts';
import type { Update } from '../../../shared/protocol/outbox.ts';
import { applyChange, type Change, changesOf, type TableState } from '../../../shared/table.ts';
import { failureAt, logError } from '../log/errors.ts';
import { createBackOff } from '../supervision/back-off.ts';
import { startWatchdog, weighByProcessorTime } from '../supervision/watchdog.ts';
import type { FeedRequest, FromThread, GuestFrame, ThreadOptions } from './thread-messages.ts';

/** Relative to the bundle in dist/node. A worker cannot be loaded from an installed app's archive, so it lies beside it. */
const THREAD_FILE = fileURLToPath(new URL(/* @vite-ignore */ '../match/thread.mjs', import.meta.url)).replace(
  /\bapp\.asar(?=[\\/])/,
  'app.asar.unpacked',
);

export interface LiveMatch {
  /** Resolves once the thread has said what is on the table. */
  ready: Promise<void>;
  send(command: Command): void;
  askForView(request: FeedRequest): void;
  /** What brings a new subscriber up to date. */
  catchUp(): { visit: MatchNews | undefined; update: Update };
  /** Resolves once the study log has been given all that was played so far. */
  flush(): Promise<void>;
  close(): Promise<void>;
}

interface LiveMatchOptions {
  context: Context;
  seed?: number;
  checkpointJson?: string;
  onUpdate(update: Update): void;
  onNews(news: MatchNews): void;
  onCheckpoint(json: string): void;
  onGuestFrame(frame: GuestFrame): void;
}

export function startMatch(options: LiveMatchOptions): LiveMatch {
  const { onUpdate, onNews, onCheckpoint } = options;
  let { context, checkpointJson } = options;
  /** What subscribers have been told lies on the table, and the changes that the thread has yet to take in. */
  const contacts: TableState = new Map();
  const inFlight: Change[][] = [];
  let latest: Pick<Update, 'gameKey' | 'snapshotJson'> = { gameKey: '', snapshotJson: 'null' };
  let visit: MatchNews | undefined;
  let worker: Worker | undefined;
  let hasRun = false;
  let restart: NodeJS.Timeout | undefined;
  /** Each guest's last request for a view, which a new thread has to hear too. */
  const feeds = new Map<number, FeedRequest>();
  const flushes: (() => void)[] = [];
  let onReady = (): void => {};
  const backOff = createBackOff();
  const watchdog = startWatchdog(() => replace(new Error('it hangs')), weighByProcessorTime());

  /** A change of contacts reaches subscribers with the first snapshot that has it, so the two never disagree. */
  function publish(batches: number, eventsJson: string[] = []): void {
    const changes = inFlight.splice(0, batches).flat();
    for (const change of changes) applyChange(contacts, change);
    onUpdate({ ...latest, eventsJson, changes });
  }

  function onMessage(message: FromThread): void {
    hasRun = true;
    watchdog.hear();
    if (message.type === 'update') {
      latest = { gameKey: message.gameKey, snapshotJson: message.snapshotJson };
      publish(message.inputBatches, message.eventsJson);
      onReady();
    } else if (message.type === 'checkpoint') {
      if (message.json !== checkpointJson) onCheckpoint(message.json);
      checkpointJson = message.json;
    } else if (message.type === 'flushed') flushes.shift()?.();
    else if (message.type === 'guest-frame') options.onGuestFrame(message);
    else {
      if (message.type === 'visit') visit = message;
      onNews(message);
    }
  }

  function spawn(): void {
    const seed = options.seed ?? randomInt(2 ** 32);
    const workerData: ThreadOptions = { context, checkpointJson, seed, contacts: [...contacts.values()] };
    hasRun = false;
    worker = new Worker(THREAD_FILE, { workerData }).on('message', onMessage).on('error', replace);
    for (const request of feeds.values()) worker.postMessage(request);
  }

  function stop(): Promise<unknown> | undefined {
    const old = worker;
    worker = undefined;
    clearTimeout(restart);
    for (const resolve of flushes.splice(0)) resolve();
    return old
      ?.removeAllListeners()
      .on('error', () => {})
      .terminate();
  }

  function replace(error: unknown): void {
    logError(failureAt('starting the match again', error));
    void stop();
    publish(inFlight.length);
    // It may be the checkpoint itself that the rules cannot take.
    if (!hasRun) checkpointJson = undefined;
    const delayMs = backOff();
    watchdog.expectStart(delayMs);
    restart = setTimeout(spawn, delayMs);
  }

  function flush(): Promise<void> {
    worker?.postMessage({ type: 'flush' });
    return new Promise((resolve) => (worker ? flushes.push(resolve) : resolve()));
  }

  spawn();
  return {
    ready: new Promise((resolve) => {
      onReady = resolve;
    }),
    send(command) {
      if (command.type === 'context') context = command.context;
      if (command.type === 'inputs') inFlight.push(command.inputs.filter((input) => 'contact' in input));
      if (worker) worker.postMessage(command);
      else publish(inFlight.length);
    },
    askForView(request) {
      feeds.set(request.seat, request);
      worker?.postMessage(request);
    },
    catchUp: () => ({ visit, update: { ...latest, eventsJson: [], changes: changesOf(contacts, 'down') } }),
    flush,
    async close() {
      await flush();
      watchdog.stop();
      await stop();
    },
  };
}
