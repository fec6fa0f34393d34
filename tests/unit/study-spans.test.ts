import { expect, test } from 'vitest';
import { optionsFor } from '../../shared/game-kit/entry.ts';
import { gameOf } from '../../shared/games/list.ts';
import { feed, setPaused, startSession, step } from '../../shared/match/session.ts';
import { MAX_SPANS } from '../../shared/study/limits.ts';
import { createSpanWatch, playOf, watchInput } from '../../shared/study/spans.ts';
import { visitsOf } from '../../shared/study/visits.ts';
import { DEFAULT_PROFILE, tableOf } from '../../shared/tracking/profile.ts';

const KEY = { phase: 'key', seat: 0, key: 'left' };
const token = (phase, x, angle = 0, id = 1) => ({
  phase,
  contact: { kind: 'token', id, shape: 'T', at: [x, 300], angle },
});
const touch = (phase, id) => ({ phase, contact: { kind: 'touch', id, at: [300, 300] } });

function played(inputs, timeOf = (index) => index * 1000) {
  const watch = createSpanWatch();
  for (const [index, input] of inputs.entries()) watchInput(watch, input, timeOf(index));
  return playOf(watch);
}

test('a gap above the limit ends a span, and a lone input makes none', () => {
  const times = [0, 15_000, 30_001, 31_000, 60_000];
  expect(played(Array(5).fill(KEY), (index) => times[index]).spans.join(' ')).toBe('0,15000 30001,31000');
});

test.each([
  ['trembling', [token('down', 100), token('move', 104, 0.1), token('move', 96, -0.1)], ''],
  ['dropping out', [token('down', 100), token('up', 100), token('down', 103, Math.PI, 2)], ''],
  ['a slow slide', [token('down', 100), token('move', 110), token('move', 120)], '0,2000'],
  ['a turn on the spot', [token('down', 100), token('move', 100, 0.5)], '0,1000'],
  ['taps on one spot', [touch('down', 1), touch('up', 1), touch('down', 2)], '0,2000'],
])('the spans of %s', (_, inputs, spans) => expect(played(inputs).spans.join(' ')).toBe(spans));

test('spans past the limit are counted', () => {
  const play = played(Array(2 * MAX_SPANS + 6).fill(KEY), (index) => (index >> 1) * 20_000 + (index % 2));
  expect([play.spans.length, play.omittedSpans]).toEqual([MAX_SPANS, 3]);
});

test('bots, pauses and wood that lay there are not play', async () => {
  const entry = gameOf('versus');
  const options = optionsFor(entry, 'versus');
  const setup = { mode: 'versus', seed: 1, table: tableOf(DEFAULT_PROFILE), seats: ['person', 'expert'], options };
  const table = new Map([[1, token('down', 100).contact]]);
  const session = startSession((await entry.load()).game, setup, table, true);
  function inASecond(input) {
    for (let tick = 0; tick < 60; tick++) step(session);
    feed(session, input);
  }
  for (const input of [token('move', 102), KEY, KEY]) inASecond(input);
  setPaused(session, true, table);
  inASecond(KEY);
  setPaused(session, false, table);
  for (const input of [KEY, KEY, token('move', 98)]) inASecond(input);
  expect(playOf(session.spanWatch).spans.join(' ')).toBe('2000,3000 4000,5000');
});

test("a visit's figures cover all its games, and nobody else's", async () => {
  const [first, second] = ['2026-01-01T10:00:00Z', '2026-01-08T10:00:00Z'];
  const game = (code, visit, ...lengths) => ({
    participant: { code, visit },
    play: { spans: lengths.map((ms) => [5, 5 + ms]) },
  });
  expect(
    await visitsOf(7, [game(7, second), game(7, first, 10, 90), game(8, first, 500), game(7, first, 20, 40)]),
  ).toEqual([
    { startedAt: first, spans: 4, medianMs: 30, longestMs: 90 },
    { startedAt: second, spans: 0, medianMs: 0, longestMs: 0 },
  ]);
});
