// The balance on a few seeds. `npm run bench balance` measures it on hundreds.
import { expect, test } from 'vitest';
import { game } from '../../shared/games/tumtris/rules.ts';
import { distance } from '../../shared/geometry.ts';
import { selfplay } from '../../shared/match/selfplay.ts';
import { startSession, step } from '../../shared/match/session.ts';
import { setupOf } from '../support/tumtris.ts';

const games = (count, mode, options) =>
  Array.from({ length: count }, (_, seed) => selfplay(game, setupOf(mode, { seed, ...options })));
const NOVICES = ['novice', 'novice'];

test('two novices close a square in time, at five seconds a placement, and the game still ends', () => {
  const played = games(11, 'coop', { seats: NOVICES });
  expect(
    played.filter(({ firstCountedMs }) => (firstCountedMs.clears ?? Infinity) <= 180_000).length,
  ).toBeGreaterThanOrEqual(9);
  const minutes = played.map(({ timeMs }) => timeMs / 60_000).sort((a, b) => a - b)[5];
  expect(minutes).toSatisfy((median) => median >= 4 && median <= 12);
  const sum = (of) => played.reduce((total, state) => total + of(state), 0);
  expect((2 * sum(({ timeMs }) => timeMs)) / sum(({ figures }) => figures.grabs) / 5000).toBeCloseTo(1, 0.6);
});

test('under the rules of 2010 they mostly fail', () => {
  expect(
    games(10, 'coop', { seats: NOVICES, rules: '2010' }).filter(({ figures }) => figures.clears > 0).length,
  ).toBeLessThan(3);
});

test.each([0, 1])('the expert beats the novice from seat %i', (seat) => {
  const seats = NOVICES.with(seat, 'expert');
  expect(games(5, 'versus', { seats, seating: 'face-to-face' }).map(({ outcome }) => outcome.winner)).toEqual(
    Array(5).fill(seat),
  );
});

test('the same seed gives the same game, and another seed another', () => {
  const [first, other] = games(2, 'versus', { seats: NOVICES });
  expect(games(1, 'versus', { seats: NOVICES })).toEqual([first]);
  expect(other.figures).not.toEqual(first.figures);
});

test.each(['tokens', 'touch'])("with %s, a bot has one hand, at a hand's speed", (control) => {
  const session = startSession(game, setupOf('single', { seats: ['expert'], control }), new Map(), true);
  while (session.state.timeMs < 90_000) step(session);
  const last = new Map();
  for (const [tick, { phase, contact }] of session.log) {
    const before = last.get(contact.id);
    if (phase === 'move') expect(distance(before.at, contact.at) / ((tick - before.tick) / 60)).toBeLessThan(1000);
    if (phase === 'up') last.delete(contact.id);
    else last.set(contact.id, { tick, at: contact.at });
    expect([contact.kind, last.size <= 2]).toEqual([control === 'touch' ? 'touch' : 'token', true]);
  }
  expect(session.state.figures.placements).toBeGreaterThan(25);
});
