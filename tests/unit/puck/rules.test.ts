import { expect, test } from 'vitest';
import { createCamera, FRAME_MS, nextFrame, showCamera } from '../../../electron/cli/games/camera.ts';
import { game } from '../../../shared/games/puck/rules.ts';
import { fromEnd, goalPost, layRink } from '../../../shared/games/puck/state.ts';
import { selfplay } from '../../../shared/match/selfplay.ts';
import { createPipeline } from '../../../shared/tracking/pipeline.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';
import { openMatch } from '../../support/match.ts';
import { ORIGIN } from '../../support/tracking.ts';
import { openRink, TABLE } from './rink.ts';

const [LEFT, RIGHT] = [
  [200, 100],
  [800, 100],
];
const ALONE = { seats: ['person', 'novice'] };
const botEnds = ({ bats }) => bats.filter(({ contact }) => contact.source === 'bot').map(({ end }) => end);

test('chosen from the home screen, it seats a person and a bot, and waits for the first bat', () => {
  const { send, pass, snapshot } = openMatch();
  send({ type: 'start', mode: 'puck', side: 0 });
  pass(20_000);
  const { purpose, state } = snapshot();
  expect([purpose, state.setup.seats, state.leftMs, state.puck.at]).toEqual(['game', ALONE.seats, null, [500, 375]]);
  send({ type: 'inputs', inputs: [{ phase: 'down', contact: { kind: 'touch', id: 1, at: LEFT, source: 'tracker' } }] });
  expect(snapshot().state.leftMs).toBe(60_000);
});

test('a token that lay on the table already neither starts the game nor sends the bot away, until it is moved', () => {
  const { send, pass, snapshot } = openMatch();
  const token = { kind: 'token', id: 1, shape: 'S', at: RIGHT, angle: 0, source: 'tracker' };
  send({ type: 'inputs', inputs: [{ phase: 'down', contact: token }] });
  send({ type: 'start', mode: 'puck', side: 0 });
  pass(1000);
  const { state } = snapshot();
  expect([state.leftMs, botEnds(state)]).toEqual([null, []]);
  send({ type: 'inputs', inputs: [{ phase: 'move', contact: { ...token, angle: 0.5 } }] });
  expect(state.leftMs).toBe(60_000);
});

test('a palm is no bat', () => {
  const state = game.start({ mode: 'puck', seed: 1, table: TABLE, options: {}, ...ALONE });
  game.apply(state, { phase: 'down', contact: { kind: 'object', id: 1, at: LEFT, angle: 0, sizeMm: [90, 90] } });
  expect([state.bats, state.leftMs]).toEqual([[], null]);
});

test('a second player takes over from the bot, which comes back when they have left', () => {
  const { state, lay, pass } = openRink(ALONE);
  lay('finger', LEFT);
  pass(1000);
  expect(botEnds(state)).toEqual([1]);
  const second = lay('T', RIGHT);
  pass(250);
  expect(botEnds(state)).toEqual([]);
  second.lift();
  pass(2000);
  expect(botEnds(state)).toEqual([]);
  pass(1000);
  expect(botEnds(state)).toEqual([1]);
});

test('somebody who begins at the bot’s end keeps that end, and still has a rival', () => {
  const { state, lay, pass } = openRink(ALONE);
  pass(500);
  lay('finger', RIGHT);
  pass(250);
  expect([state.setup.seats, state.bats.map(({ end, at }) => [end, at[0] > 500])]).toEqual([
    ALONE.seats,
    [
      [0, true],
      [1, false],
    ],
  ]);
});

test('reaching over the line does not send the bot away', () => {
  const { state, lay, pass } = openRink(ALONE);
  lay('finger', LEFT).move(RIGHT);
  pass(4000);
  expect(botEnds(state)).toEqual([1]);
});

test.each([
  [0, [166, 575]],
  [1, [16, 375]],
  [2, [834, 175]],
  [3, [984, 375]],
])('in reach mode from side %d, the chooser’s goal lies at %j', (side, goal) => {
  const rink = layRink({ table: { ...TABLE, side }, reach: true });
  expect(fromEnd(rink, 0, [0, goalPost(rink)[1]]).map(Math.round)).toEqual(goal);
});

test('a visitor can take over from one of two bots', () => {
  const { send, pass, snapshot } = openMatch();
  send({ type: 'visit', change: { seats: { puck: ['expert', 'novice'] } } });
  send({ type: 'start', mode: 'puck', side: 0 });
  pass(1000);
  send({ type: 'inputs', inputs: [{ phase: 'down', contact: { kind: 'touch', id: 1, at: LEFT, source: 'tracker' } }] });
  pass(500);
  expect(botEnds(snapshot().state)).toEqual([1]);
});

test('a token that is left across a goal guards it for eight seconds, and again once it is moved', () => {
  const { state, lay, pass, putPuck } = openRink();
  const token = lay('I', [60, 375], Math.PI / 2);
  function shoot() {
    const before = state.goals[1];
    putPuck([300, 375], [-1, 0]);
    pass(400);
    putPuck([500, 200], [0, 0.1]);
    return state.goals[1] > before;
  }
  expect(shoot()).toBe(false);
  pass(8000, () => token.move([60 + Math.sin(state.timeMs), 375]));
  expect(shoot()).toBe(true);
  token.move([80, 375]);
  expect(shoot()).toBe(false);
});

test('a token that is left in the bot’s half keeps it away only for a while', () => {
  const { state, lay, pass } = openRink(ALONE);
  lay('O', LEFT);
  lay('O', RIGHT);
  pass(11_000);
  expect(botEnds(state)).toHaveLength(1);
});

test('a puck that is pinned to the rail goes to the other half after seven seconds', () => {
  const { state, lay, pass, putPuck } = openRink();
  const token = lay('L', [250, 120]);
  const holdPuck = () => {
    token.move([250, 120 + 20 * Math.sin(state.timeMs / 300)]);
    if (state.puck.end === 0) putPuck([250, 40]);
  };
  pass(6900, holdPuck);
  expect(state.puck.end).toBe(0);
  pass(200, holdPuck);
  expect(state.puck.at[0]).toBeGreaterThan(500);
});

test.each([
  ['whoever leads after a minute wins', [2, 3], 60, 1],
  ['a level game is a draw after half a minute more', [2, 2], 90, null],
])('%s', (_, goals, seconds, winner) => {
  const { state, lay, pass, putPuck } = openRink();
  lay('finger', LEFT).lift();
  state.goals = goals;
  pass(100_000, () => putPuck([400, 375]));
  expect([Math.round(state.timeMs / 1000), state.outcome]).toEqual([seconds, { winner }]);
});

test.each([[[1000, 750]], [[640, 360]], [[600, 1100]], [[800, 800]], [[2000, 700]]])(
  'the expert beats the novice from both ends of a table of %j',
  (sizeMm) => {
    const winnerOf = (seats) =>
      selfplay(game, { mode: 'puck', seed: 900, table: { ...TABLE, sizeMm }, seats, options: {} }).outcome.winner;
    expect([winnerOf(['expert', 'novice']), winnerOf(['novice', 'expert'])]).toEqual([0, 1]);
  },
);

test.each(['steady', 'alternating'])('bots play people’s seats through a tracker under %s lights', (lights) => {
  const profile = { ...DEFAULT_PROFILE, lights };
  const setup = { mode: 'puck', seed: 3, table: TABLE, seats: ['person', 'person'], options: {} };
  const state = game.start(setup);
  const bots = ['expert', 'novice'].map((skill, seat) => game.createBot(setup, seat, skill));
  const camera = createCamera(profile);
  const pipeline = createPipeline(profile, (_, changes) => {
    for (const change of changes) game.apply(state, change);
  });
  for (let frame = 0; frame < 1800; frame++) {
    for (const input of bots.flatMap((bot) => bot.act(state))) showCamera(camera, input);
    pipeline.receive(nextFrame(camera), ORIGIN, frame * FRAME_MS);
    game.tick(state);
  }
  expect(state.goals[0]).toBeGreaterThan(state.goals[1]);
  // The tracking lost neither finger.
  expect(state.figures.bats).toBe(2);
});
