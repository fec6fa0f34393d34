import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createResumeSlots } from '../../../electron/host/resume.ts';

const game = { checkpoint: { ticks: 9 } };
const visit = { code: 42 };
const NOTHING = { visit: undefined, game: undefined };

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

function withGame() {
  const open = createResumeSlots();
  const slot = open('first');
  slot.keep({ visit, game });
  return { open, slot };
}

test('a page that reloads gets its visit and game, even before its old socket has closed', () => {
  expect(withGame().open('first').found).toEqual({ visit, game });
});

test('a second page beside a working one gets nothing, and takes nothing away', () => {
  const { open } = withGame();
  expect(open('second').found).toEqual(NOTHING);
  expect(open('first').found).toEqual({ visit, game });
});

test.each([
  ['has closed', ({ slot }) => slot.close()],
  ['hangs', () => vi.advanceTimersByTime(2000)],
])('one new page takes the place of a page that %s', (_, lose) => {
  const kept = withGame();
  lose(kept);
  expect([kept.open('second').found, kept.open('third').found]).toEqual([{ visit, game }, NOTHING]);
});

test("a visit does not reach the next day's visitors", () => {
  const { open, slot } = withGame();
  slot.close();
  vi.advanceTimersByTime(121_000);
  expect(open('first').found).toEqual(NOTHING);
});

test('a game that keeps bringing the page down is given up', () => {
  const { open } = withGame();
  const resumes = Array.from({ length: 5 }, () => {
    const { found, keep } = open('first');
    if (found.game) keep({ game });
    return found.game?.checkpoint.ticks;
  });
  expect(resumes).toEqual([9, 9, 9, undefined, undefined]);
});
