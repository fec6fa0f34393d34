// The entry point of the worker thread that runs the match. It gives the match its clock, and passes messages on.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { GAMES } from '../../../shared/games/list.ts';
import { handle } from '../../../shared/match/commands.ts';
import { advance, createMatch, doIdleWork, takeCheckpoint, takeSnapshot } from '../../../shared/match/match.ts';
import { gameKeyOf } from '../../../shared/match/messages.ts';
import { createGuestFeeds } from './guest-feeds.ts';
import type { FromThread, ThreadOptions, ToThread } from './thread-messages.ts';

/** A crash loses this much of a game, and of its log. */
const CHECKPOINT_EVERY_MS = 500;
/** Background work holds an input up for no longer than this, and one tick. */
const IDLE_SLICE_MS = 0.5;

const port = parentPort as MessagePort;
const post = (message: FromThread): void => port.postMessage(message);

// If nothing keeps the event loop alive while the games' WebAssembly loads, Node blocks this thread until V8 has done
// all its compiling in the background. On a slow computer, that takes long enough to pass for a hang.
port.ref();

const { checkpointJson, ...options }: ThreadOptions = workerData;
const match = createMatch({
  ...options,
  games: Object.fromEntries(await Promise.all(GAMES.map(async ({ id, load }) => [id, (await load()).game]))),
  checkpoint: checkpointJson ? JSON.parse(checkpointJson) : undefined,
  isoTime: () => new Date().toISOString(),
  nowMs: performance.now(),
});
const feeds = createGuestFeeds(match);
let inputBatches = 0;
let isScheduled = false;

function postUpdate(): void {
  const { snapshot, events } = takeSnapshot(match);
  const eventsJson = events.map((event) => JSON.stringify(event));
  post({
    type: 'update',
    gameKey: gameKeyOf(snapshot),
    snapshotJson: JSON.stringify(snapshot),
    eventsJson,
    inputBatches,
  });
  inputBatches = 0;
  feeds.note('any', gameKeyOf(snapshot), events);
}

function publish(): void {
  for (const news of match.news.splice(0)) post(news);
  if (match.hasChanged) postUpdate();
  for (const frame of feeds.take()) post(frame);
}

function postCheckpoint(): void {
  const json = JSON.stringify(takeCheckpoint(match));
  publish();
  post({ type: 'checkpoint', json });
}

/** Runs once the messages that are waiting have been read, so a burst of them costs one snapshot. */
function publishAndWork(): void {
  isScheduled = false;
  publish();
  const untilMs = performance.now() + IDLE_SLICE_MS;
  let hasWork = doIdleWork(match);
  while (hasWork && performance.now() < untilMs) hasWork = doIdleWork(match);
  if (hasWork) schedule();
}

function schedule(): void {
  if (!isScheduled) setImmediate(publishAndWork);
  isScheduled = true;
}

function tick(): void {
  advance(match, performance.now());
  schedule();
  setTimeout(tick, Math.max(0, Math.ceil(match.nextTickMs - performance.now())));
}

port.on('message', (message: ToThread) => {
  if (message.type === 'flush') {
    postCheckpoint();
    post({ type: 'flushed' });
    return;
  }
  if (message.type === 'inputs') inputBatches++;
  if (message.type === 'feed') feeds.request(message);
  else {
    handle(match, message);
    feeds.note('input');
  }
  schedule();
});
postCheckpoint();
setInterval(postCheckpoint, CHECKPOINT_EVERY_MS);
tick();
