import { expect, test } from 'vitest';
import { ACTION_COLUMNS, SEAT_COLUMNS } from '../../electron/cli/study/codebook.ts';
import { TICK_MS } from '../../shared/game-kit/game.ts';
import { GAMES, gameOf } from '../../shared/games/list.ts';
import { poseOnTable, toTable } from '../../shared/games/tumtris/layout.ts';
import { game } from '../../shared/games/tumtris/rules.ts';
import { createRecorder, takeReports } from '../../shared/match/recorder.ts';
import { feed, resumeSession, saveSession, setPaused, startSession, step } from '../../shared/match/session.ts';
import { seatFiguresOf } from '../../shared/study/action-watch.ts';
import { measuresOf } from '../../shared/study/measures.ts';
import { reportSchema } from '../../shared/study/records.ts';
import { playLogged } from '../support/study.ts';
import { addPiece, draw, setupOf } from '../support/tumtris.ts';

/** A logged game of Versus in which no piece comes by itself. */
function quietVersus() {
  const session = startSession(game, setupOf('versus'), new Map(), true);
  session.state.startMs = 0;
  for (const board of session.state.boards) board.queue = [];
  return session;
}

function pass(session, ms) {
  for (let tick = 0; tick < Math.round(ms / TICK_MS); tick++) step(session);
}

function untilSettled(session) {
  while (session.state.boards.some(({ pieces }) => pieces.length > 0)) step(session);
  return session.actionWatch.finished;
}

function tokenOn(session, board, shape) {
  return (phase, at, angle = 0, id = 1) => {
    feed(session, { phase, contact: { kind: 'token', id, shape, ...poseOnTable(board, { at, angle }) } });
    pass(session, 100);
  };
}

test("a piece's row says what a token did to it, also across a checkpoint", () => {
  const first = quietVersus();
  const board = first.state.boards[1];
  const piece = addPiece(first.state, board, 'T', [2, 3]);
  step(first);
  pass(first, 500);
  const [x, y] = piece.at;
  const move = tokenOn(first, board, 'T');
  move('down', [x, y]);
  move('move', [x, y + 2]);
  move('cancel', [x, y + 2]);
  move('down', [x, y + 2], 0, 2);
  for (const angle of [0.8, 0.75, 0.8, Math.PI / 2]) move('move', [x, y + 2], angle, 2);
  move('up', [x, y + 2], Math.PI / 2, 2);
  const session = resumeSession(game, JSON.parse(JSON.stringify(saveSession(first))), true);
  setPaused(session, false, new Map());
  const [row, ...others] = untilSettled(session);
  expect(others).toEqual([]);
  expect(row).toMatchObject({ number: 1, seat: 1, isBot: false, endMs: Math.round(session.state.timeMs) });
  expect(row.cells).toMatchObject({ piece: 'T', by: 'token', timeToGrabS: 0.5, grabs: 2, turns: 1, lostTracking: 1 });
  expect(row.cells.pathMm).toBe(2 * board.pitchMm);
  expect(row.cells.timeToPlaceS).toBeCloseTo((row.endMs - row.startMs) / 1000 - 0.5, 2);
});

test('a pause is no loss of tracking', () => {
  const session = quietVersus();
  const [board] = session.state.boards;
  const { at } = addPiece(session.state, board, 'O', [2, 3]);
  tokenOn(session, board, 'O')('down', at);
  setPaused(session, true, new Map(session.known));
  setPaused(session, false, new Map());
  expect(untilSettled(session)[0].cells).toMatchObject({ grabs: 1, lostTracking: 0 });
});

test('a finger, the keys and nobody are told apart, and so are buried gaps and clears', () => {
  const session = quietVersus();
  const { state } = session;
  const [left, right] = state.boards;
  draw(state, left, [`I..${'I'.repeat(left.cols - 3)}`]);
  draw(state, right, [`I.${'I'.repeat(right.cols - 2)}`]);
  const { at } = addPiece(state, left, 'O', [1.5, 3]);
  addPiece(state, right, 'O', [1.5, 3]);
  const touch = { kind: 'touch', id: 5, at: toTable(left, at) };
  feed(session, { phase: 'down', contact: touch });
  pass(session, 600);
  feed(session, { phase: 'up', contact: touch });
  feed(session, { phase: 'key', seat: 1, key: 'drop' });
  untilSettled(session);
  addPiece(state, left, 'O', [3.5, left.rows - 4]);
  expect(untilSettled(session).map(({ seat, cells }) => ({ seat, ...cells }))).toMatchObject([
    { seat: 1, by: 'keys', dropped: true, pathMm: null, gapsBuried: 1, cleared: 0 },
    { seat: 0, by: 'finger', dropped: false, pathMm: 0, gapsBuried: 0, cleared: 1 },
    { seat: 0, by: null, timeToGrabS: null, timeToPlaceS: null, grabs: 0, placed: true },
  ]);
});

const sumOf = (rows, column) => rows.reduce((sum, { cells }) => sum + Number(cells[column]), 0);

test.each([
  ['coop', 30, (rows) => ({ placements: sumOf(rows, 'placed') })],
  ['versus', 40, (rows) => ({ placements: sumOf(rows, 'placed'), clears: sumOf(rows, 'cleared') })],
  ['tetracubes', 20, (rows) => ({ placements: rows.length, clears: sumOf(rows, 'cleared') })],
  ['optical-chess', 20, (rows) => ({ moves: rows.length, checks: sumOf(rows, 'check') })],
  ['optics-puzzles', 15, (rows) => ({ putdowns: rows.length })],
  [
    'arena',
    20,
    (rows, { shots }) => ({
      shots: rows.length + shots.length,
      kills: rows.filter(({ cells }) => cells.result === 'kill').length,
    }),
  ],
  ['sticks-and-stones', 40, (rows) => ({ throws: sumOf(rows, 'throws') })],
])("the rows of %s add up to the game's own figures, and mark the bot", async (mode, seconds, figuresOf) => {
  const seats = ['person', 'regular'].slice(0, gameOf(mode).modes[mode][0]);
  const { session, setup } = await playLogged({ mode, seats, durationMs: 1000 * seconds, skillOf: () => 'regular' });
  const report = takeReports(createRecorder(setup, '2026-01-31T12:00:00.000Z'), session).at(-1);
  const { ended, legend } = reportSchema.parse(JSON.parse(JSON.stringify(report))).actions;
  const { trace } = session.actionWatch.memory;
  // A turn that is under way has no row yet.
  expect(trace?.figuresBefore ?? session.state.figures).toMatchObject(figuresOf(ended, session.state));
  expect(new Set(ended.map(({ seat, isBot }) => `${seat} ${isBot}`))).toEqual(
    new Set(['0 false', '1 true'].slice(0, seats.length)),
  );
  expect(ended.some(({ cells }) => cells.by)).toBe(true);
  expect(Object.keys(ended[0].cells).sort()).toEqual(Object.keys(legend.columns).sort());
});

test.each(GAMES)("the columns of $id's watcher have names of their own", async ({ load }) => {
  const { watcher = { columns: {}, seatColumns: {} } } = (await load()).game;
  const ofActions = [...Object.keys(ACTION_COLUMNS), ...Object.keys(watcher.columns)];
  const ofSeats = [...Object.keys(SEAT_COLUMNS), ...measuresOf(watcher).map(({ name }) => name)];
  for (const names of [ofActions, ofSeats]) expect(names).toEqual([...new Set(names)]);
});

test("a game with no watcher counts each seat's inputs, unless two people's cannot be told apart", async () => {
  const inputsOf = async (seats) =>
    seatFiguresOf((await playLogged({ mode: 'puck', seats, durationMs: 5000 })).session).map(({ inputs }) => inputs);
  for (const { touches, tokensLaid } of await inputsOf(['person', 'novice']))
    expect(touches + tokensLaid).toBeGreaterThan(0);
  expect(await inputsOf(['person', 'person'])).toEqual([null, null]);
});

test('a figure that is counted by seat is split between the seats', async () => {
  const { session } = await playLogged({ mode: 'puck', seats: ['person', 'novice'], durationMs: 20_000 });
  expect(session.state.figures.goals).toBeGreaterThan(0);
  expect(seatFiguresOf(session).map(({ figures }) => figures.goals)).toEqual(session.state.goals);
});
