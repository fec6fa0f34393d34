import { expect, test } from 'vitest';
import { optionsFor } from '../../shared/game-kit/entry.ts';
import { GAMES, gameOf, hasTrait } from '../../shared/games/list.ts';
import { addPart, startPlayback, stepPlayback } from '../../shared/match/playback.ts';
import { createRecorder, takeReports } from '../../shared/match/recorder.ts';
import { resumeSession, saveSession, setPaused, startSession, step } from '../../shared/match/session.ts';
import { reportSchema } from '../../shared/study/records.ts';
import { overTheWire } from '../support/match.ts';

const table = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };

async function begin(mode, seat) {
  const entry = gameOf(mode);
  const setup = {
    mode,
    seed: 5,
    table,
    seats: Array(entry.modes[mode][0]).fill(seat),
    options: optionsFor(entry, mode),
  };
  const { game } = await entry.load();
  return { game, setup, session: startSession(game, setup, new Map(), true) };
}

test.each([
  [[3, 2], 2, true],
  [[3], 3, false],
])('difficulty set to %j in a pause gives %i, and ranked: %s', async (chosen, difficulty, fair) => {
  const { session } = await begin('single', 'person');
  setPaused(session, true, new Map());
  for (const value of chosen) session.pendingOptions.difficulty = value;
  setPaused(session, false, new Map());
  expect(session.state).toMatchObject({ fair, setup: { options: { difficulty } } });
});

const oneModeEach = GAMES.map(({ modes }) => Object.keys(modes).find((mode) => hasTrait(mode, 'attract')));

test.each(oneModeEach)('%s, resumed again and again, has one log that replays to the same state', async (mode) => {
  let { game, setup, session } = await begin(mode, 'novice');
  const recorder = createRecorder(setup, '2026-01-31T12:00:00.000Z');
  const reports = [];
  for (let resumes = 0; resumes < 6; resumes++) {
    for (let tick = 0; tick < 233; tick++) step(session);
    reports.push(...takeReports(recorder, session));
    session = resumeSession(game, overTheWire(saveSession(session)), true);
    setPaused(session, false, new Map());
  }
  reports.push(...takeReports(recorder, session));

  const playback = startPlayback(game, setup);
  for (const report of reports) addPart(playback, reportSchema.parse(overTheWire(report)).part);
  while (stepPlayback(playback));
  expect(reports.map(({ part }) => part.index)).toEqual([...reports.keys()]);
  expect(playback.session.state).toEqual(session.state);
});
