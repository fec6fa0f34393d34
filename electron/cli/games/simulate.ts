import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot, GameState, Setup } from '../../../shared/game-kit/game.ts';
import { gameOf } from '../../../shared/games/list.ts';
import type { Snapshot } from '../../../shared/match/messages.ts';
import { standingOf } from '../../../shared/match/recorder.ts';
import { LOOPBACK } from '../../../shared/stored/settings.ts';
import type { Standing } from '../../../shared/study/records.ts';
import { tableOf } from '../../../shared/tracking/profile.ts';
import { failureAt } from '../../host/log/errors.ts';
import { dataFiles } from '../../host/storage/storage.ts';
import { type Remote, withTable } from '../common/remote.ts';
import { createCamera, FRAME_MS, nextFrame, showCamera } from './camera.ts';
import { type BotOptions, botsFor, checkTable, optionsFrom, printLine, resultOf } from './games.ts';

/** The run fails if nothing was grabbed within this time, in which the slowest bot has tried several pieces. */
const FIRST_GRAB_WITHIN_MS = 20_000;

interface SimulateOptions extends BotOptions {
  dataDir: string;
  seconds: number;
  clears?: number;
  seed?: number;
  room?: boolean;
}

/** Lets bots act on each state, and reports their hands or bodies as a real tracker would. */
export interface SimulatedTracker {
  frameMs: number;
  /** Frames that a busy computer has held up for less than this are still sent. The default is 0. */
  catchUpMs?: number;
  nextFrame(): Uint8Array;
  act(state: GameState): void;
  leave(): void;
}

function trackTable({ profile }: Remote, bots: Bot[]): SimulatedTracker {
  const camera = createCamera(profile);
  return {
    frameMs: FRAME_MS,
    nextFrame: () => nextFrame(camera),
    act(state) {
      for (const input of bots.flatMap((bot) => bot.act(state))) if (input.phase !== 'key') showCamera(camera, input);
    },
    leave: () => camera.things.clear(),
  };
}

/** Keeps to a rate, which `setInterval` does not, as it adds each call's lateness to the next. Returns its own undo. */
function repeatEvery(periodMs: number, catchUpMs: number, call: () => void): () => void {
  let dueMs = performance.now() + periodMs;
  let timer = setTimeout(beat, periodMs);
  function beat(): void {
    call();
    dueMs = Math.max(dueMs + periodMs, performance.now() - catchUpMs);
    timer = setTimeout(beat, Math.max(0, dueMs - performance.now()));
  }
  return () => clearTimeout(timer);
}

/** Lets the bots play in front of a tracker that reports to the table, until `isDone`. */
async function play(
  { udp }: Remote,
  nextSnapshot: () => Promise<Snapshot>,
  tracker: SimulatedTracker,
  isDone: (standing: Standing) => boolean,
): Promise<Standing> {
  if (!udp)
    throw new Error(`the table has no working UDP input that hears this computer, such as udp://${LOOPBACK}:3333`);
  const socket = createSocket('udp4').bind(0, LOOPBACK);
  let fault: unknown;
  socket.on('error', (error) => {
    fault = error;
  });
  const sendFrame = (): void => socket.send(tracker.nextFrame(), udp.port, udp.host);
  const stopSending = repeatEvery(tracker.frameMs, tracker.catchUpMs ?? 0, sendFrame);
  try {
    for (;;) {
      const { state } = await nextSnapshot();
      if (fault) throw failureAt(`UDP port ${udp.port}`, fault);
      const standing = standingOf(state);
      if (isDone(standing)) return standing;
      tracker.act(state);
    }
  } finally {
    // An empty frame or two take the hands off the table.
    tracker.leave();
    await sleep(4 * tracker.frameMs);
    stopSending();
    socket.close();
  }
}

export async function simulate(mode: string, given: SimulateOptions): Promise<void> {
  const { dataDir, seconds, clears = Infinity, seed = randomInt(2 ** 32) } = given;
  const skills = botsFor(mode, given.bots);
  const options = optionsFrom(mode, given.set);
  const { game } = await gameOf(mode).load();
  const { createRoomBot } = game;
  if (given.room && !createRoomBot) throw new Error(`${mode} cannot be played in a room`);
  const room = given.room && (await dataFiles(dataDir).room.read());
  const inRoom =
    room &&
    createRoomBot &&
    (await import('./room-tracker.ts')).trackRoom(
      room,
      skills.map((skill, seat) => createRoomBot(seed, seat, skill, room.half)),
    );
  const isDone = ({ outcome, timeMs, tally }: Standing): boolean =>
    outcome !== null ||
    timeMs >= seconds * 1000 ||
    tally.clears >= clears ||
    (tally.grabs === 0 && timeMs >= FIRST_GRAB_WITHIN_MS);

  const result = await withTable(dataDir, async (remote) => {
    const setup: Setup = { mode, seed, options, table: tableOf(remote.profile), seats: skills.map(() => 'person') };
    checkTable(mode, setup.table);
    const nextSnapshot = await remote.stage('simulation', setup);
    const bots = skills.map((skill, seat) => game.createBot(setup, seat, skill));
    return play(remote, nextSnapshot, inRoom || trackTable(remote, bots), isDone);
  });
  await printLine({ seed, ...resultOf(result) });
  const lack = inRoom ? 'no pose arrived' : 'no token grabbed a piece';
  if (result.tally.grabs === 0) throw new Error(`${lack} in ${Math.round(result.timeMs / 1000)} s`);
}
