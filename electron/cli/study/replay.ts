import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Game, TICK_MS } from '../../../shared/game-kit/game.ts';
import { gameOf, MODES } from '../../../shared/games/list.ts';
import { addPart, startPlayback, stepPlayback } from '../../../shared/match/playback.ts';
import { standingOf } from '../../../shared/match/recorder.ts';
import { type Head, headSchema, partSchema, type ReplayPart, type Standing } from '../../../shared/study/records.ts';
import { isSameTable } from '../../../shared/table.ts';
import { tableOf } from '../../../shared/tracking/profile.ts';
import { describe, failureAt, parseJson } from '../../host/log/errors.ts';
import { studyIds, studyPath } from '../../host/storage/study-log.ts';
import { withProgress } from '../common/progress.ts';
import { type Remote, withTable } from '../common/remote.ts';
import { printLine, resultOf } from '../games/games.ts';
import { linesOf } from '../tracker/capture.ts';

/** The table is kept this far ahead in the log. */
const LEAD_TICKS = 3000 / TICK_MS;
const LAST_PICTURE_MS = 3000;

interface Recording {
  head: Head;
  /** Up to the last one that says how the game stood. */
  parts: ReplayPart[];
  logged: Standing;
  /** Why it ends early, as after a crash or on a full disk. */
  damage?: string;
}

async function readRecording(dataDir: string, id: string): Promise<Recording> {
  if (!(await studyIds(dataDir, 'replays')).includes(id)) {
    const isLogged = (await studyIds(dataDir, 'games')).includes(id);
    throw new Error(
      isLogged ? `the replay of ${id} is no longer kept` : `no game ${id} is logged. "tumtris study export" lists them`,
    );
  }
  const path = studyPath(dataDir, 'replays', id);
  const parts: ReplayPart[] = [];
  let head: Head | undefined;
  let damage: string | undefined;
  let lineNumber = 1;
  try {
    for await (const line of linesOf(path)) {
      if (line.trim() !== '' && !head) head = parseJson(headSchema, line);
      else if (line.trim() !== '') {
        const part = parseJson(partSchema, line);
        if (part.index > parts.length) throw new Error('some inputs before this line were not saved');
        // A game that went on from a checkpoint plays its last moments again, and those replace the first attempt.
        parts.length = part.index;
        parts.push(part);
      }
      lineNumber++;
    }
  } catch (error) {
    damage = describe(failureAt(`${path}, line ${lineNumber}`, error));
  }
  while (parts.length > 0 && !parts.at(-1)?.standing) parts.pop();
  const logged = parts.at(-1)?.standing;
  if (!head || !logged) throw new Error(damage ?? `${path}: it holds no play`);
  return { head, parts, logged, damage };
}

async function rulesFor({ id, setup: { mode }, rulesVersion }: Head): Promise<Game> {
  if (!MODES.includes(mode)) throw new Error(`${id} cannot be replayed: this release has no mode called ${mode}`);
  const entry = gameOf(mode);
  if (entry.rulesVersion === rulesVersion) return (await entry.load()).game;
  throw new Error(
    `${id} cannot be replayed: it was played by version ${rulesVersion} of the rules, and this release has version ${entry.rulesVersion}`,
  );
}

function playThrough(game: Game, { head, parts }: Recording): Standing {
  const playback = startPlayback(game, head.setup);
  for (const part of withProgress('Replaying', parts)) {
    addPart(playback, part);
    while (stepPlayback(playback)) playback.session.state.events = [];
  }
  return standingOf(playback.session.state);
}

async function show(remote: Remote, { head: { setup }, parts }: Recording): Promise<Standing> {
  if (!isSameTable(setup.table, tableOf(remote.profile)))
    throw new Error('the game was played on a table of other measures, so this one cannot show it');
  const nextSnapshot = await remote.stage('replay', setup);
  let seen = await nextSnapshot();
  async function watchWhile(isWaiting: () => boolean): Promise<void> {
    while (isWaiting() && !seen.state.outcome) seen = await nextSnapshot();
  }
  let sentTicks = 0;
  for (const part of parts) {
    await watchWhile(() => seen.ticks < sentTicks - LEAD_TICKS);
    remote.send({ type: 'part', part });
    sentTicks = part.ticks;
  }
  await watchWhile(() => seen.ticks < sentTicks);
  const untilMs = performance.now() + LAST_PICTURE_MS;
  await Promise.all([sleep(LAST_PICTURE_MS), watchWhile(() => performance.now() < untilMs)]);
  return standingOf(seen.state);
}

export async function replayStudy(id: string, given: { dataDir: string; show?: boolean }): Promise<void> {
  const recording = await readRecording(given.dataDir, id);
  const game = await rulesFor(recording.head);
  if (recording.damage) console.error(`The replay ends early, at ${recording.damage}`);
  const replayed = given.show
    ? await withTable(given.dataDir, (remote) => show(remote, recording))
    : playThrough(game, recording);
  // A log from before seats could change has them only in its setup.
  const matches = isDeepStrictEqual(replayed, { seats: recording.head.setup.seats, ...recording.logged });
  await printLine({ id, seed: recording.head.setup.seed, ...resultOf(replayed), matches });
  if (!matches)
    throw new Error(`the replay differs from the log, which has ${JSON.stringify(resultOf(recording.logged))}`);
}
