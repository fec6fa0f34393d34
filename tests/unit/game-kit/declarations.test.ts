import { expect, test } from 'vitest';
import { COMMON_COLUMNS } from '../../../electron/cli/study/export.ts';
import { findKey } from '../../../shared/game-kit/index.ts';
import { GAMES, gameOf } from '../../../shared/games/list.ts';
import { standingOf } from '../../../shared/match/recorder.ts';
import { startSession, step } from '../../../shared/match/session.ts';
import { attractSetup } from '../../../shared/match/setups.ts';
import { CONTEXT } from '../../support/match.ts';

test.each(GAMES)('$id gives no key two actions, and leaves Escape to the pause', ({ keys = {} }) => {
  const codes = ['Escape', ...Object.values(keys).flatMap(({ first, second }) => [...first, ...second])];
  expect(codes).toEqual([...new Set(codes)]);
});

test.each(GAMES)('no figure of $id is hidden by another column of the export', ({ figures }) => {
  const taken = [...COMMON_COLUMNS, ...GAMES.flatMap(({ options }) => Object.keys(options))];
  expect(Object.keys(figures).filter((name) => taken.includes(name) && figures[name].column !== name)).toEqual([]);
});

const CODES = [
  'KeyW KeyA KeyS KeyD KeyE KeyQ KeyR KeyF KeyC Space',
  'ArrowUp ArrowLeft ArrowDown ArrowRight ShiftRight Slash Period PageDown Comma Enter',
];

test.each([
  ['coop', 'up left down right turn fire - - - drop'],
  ['tetracubes', 'up left down right spin tip roll lower lookRight drop'],
  ['arena', 'up left down right swingLeft fire swingRight aimAhead aimAhead jump'],
  ['sticks-and-stones', 'jump left - right - - - - - done'],
])('both sets of keys do in %s what its manual says', (mode, actions) => {
  for (const [set, codes] of CODES.entries()) {
    const found = codes.split(' ').map((code) => findKey(gameOf(mode).keys, code));
    expect(found.map((key) => (key?.set === set ? key.action : '-')).join(' ')).toBe(actions);
  }
});

test("an Arena shot is a figure of Arena's own, and no placement", async () => {
  const session = startSession((await gameOf('arena').load()).game, attractSetup(CONTEXT, 'arena', 1));
  while (session.state.figures.kills === 0 && !session.state.outcome) step(session);
  const { tally, figures, timeMs } = standingOf(session.state);
  expect(figures.shots).toBeGreaterThan(0);
  expect(tally).toMatchObject({ placements: 0, clears: 1, firstClearMs: timeMs });
});
