import { expect, test } from 'vitest';
import { bestOf, isRanked, tableName, withScore } from '../../shared/stored/ranking.ts';
import { setupOf } from '../support/tumtris.ts';

const score = (points, day, name = '') => ({ id: points, score: points, day, name });

test("a poor score still makes today's list, and goes when a later day has one", () => {
  const old = [900, 800, 700, 600, 500].map((points) => score(points, '2027-01-01'));
  const today = withScore(old, score(10, '2027-01-02'));
  expect([bestOf(today), bestOf(today, '2027-01-02')]).toEqual([old, [score(10, '2027-01-02')]]);
  expect(withScore(today, score(20, '2027-01-03'))).toEqual([...old, score(20, '2027-01-03')]);
});

test('a name joins its score, also after midnight', () => {
  expect(withScore([score(10, '2027-01-01')], score(10, '2027-01-02', 'ADA'))).toEqual([
    score(10, '2027-01-01', 'ADA'),
  ]);
});

test('each mode, difficulty and rule set has its own table', () => {
  expect(tableName(setupOf('coop', { difficulty: 4, control: 'touch' }))).toBe('coop difficulty=4 rules=modern');
});

test.each([
  [['person', 'person'], null, true, true],
  [['person', 'expert'], null, true, false],
  [['person', 'expert'], 0, true, true],
  [['person', 'expert'], 1, true, false],
  [['person', 'person'], 0, false, false],
])('seats %j, winner %j, fair %j: ranked is %j', (seats, winner, fair, ranked) => {
  expect(isRanked({ setup: { seats, mode: 'versus' }, outcome: { winner }, fair, score: 10 })).toBe(ranked);
});
