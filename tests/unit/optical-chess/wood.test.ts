import { describe, expect, test } from 'vitest';
import { FALLING, NONE, pieceOf, RISING } from '../../../shared/games/optical-chess/board.ts';
import { CELL, centreOf } from '../../../shared/games/optical-chess/layout.ts';
import { roleOf } from '../../../shared/games/optical-chess/roles.ts';
import { PROMPTS, TEACH_PADS } from '../../../shared/games/optical-chess/teach.ts';
import { isFiring } from '../../../shared/games/optical-chess/wood.ts';
import { feed } from '../../../shared/match/session.ts';
import { between, createRandom } from '../../../shared/random.ts';
import { trackFixture } from '../../support/tracking.ts';
import { at, sitDown } from './table.ts';

const [BLUE_KING, BLUE_LASER, BLUE_MIRROR, ORANGE_KING, , ORANGE_MIRROR] = [0, 1, 2, 3, 4, 5];
const DIAGONAL = Math.PI / 4;
const spot = (x, y) => centreOf(at(x, y));

/** Both wooden kings stand, and it is blue's turn. */
function opened(changes = {}) {
  const table = sitDown(changes);
  const king = table.lay(BLUE_KING, spot(3, 6));
  table.confirm();
  table.lay(ORANGE_KING, spot(5, 2));
  table.confirm();
  return { ...table, king };
}

describe('snapping', () => {
  test.each([
    [1000, 750],
    [600, 900],
  ])('follows a real move and turn on a table of %i × %i', (...sizeMm) => {
    const { state, lay } = opened({ table: { sizeMm, pitchMm: 50, cubeMm: 30 } });
    const mirror = lay(BLUE_MIRROR, spot(1, 1), DIAGONAL);
    expect(state.trial).toEqual({ from: NONE, to: at(1, 1), piece: FALLING });
    mirror.move(spot(2, 1), -DIAGONAL);
    expect(state.trial).toEqual({ from: NONE, to: at(2, 1), piece: RISING });
  });

  test.each([false, true])('does not flicker between cells or diagonals (lost now and then: %s)', (isLost) => {
    const { state, lay } = opened();
    const random = createRandom(3);
    const [x, y] = spot(1, 1);
    const pose = () => [[x + CELL / 2 + between(random, -8, 8), y], between(random, -0.1, 0.1)];
    let mirror = lay(BLUE_MIRROR, ...pose());
    const first = { ...state.trial };
    for (let frame = 0; frame < 100; frame++) {
      if (isLost) {
        mirror.lift('cancel');
        mirror = lay(BLUE_MIRROR, ...pose());
      } else mirror.move(...pose());
      expect(state.trial).toEqual(first);
    }
  });

  test('a real capture gives steady pieces', () => {
    const { session, state, wait } = sitDown();
    const stories = [[], [], [], [], [], []];
    for (const { t, phase, contact } of trackFixture('fiducials').changes) {
      if (Number.isFinite(t)) wait(t - state.timeMs);
      feed(session, { phase, contact });
      const wood = state.wood.find(({ id }) => id === contact.id);
      const story = stories[contact.symbol];
      if (wood && story.at(-1)?.join() !== `${wood.place},${wood.piece}`) story.push([wood.place, wood.piece]);
    }
    expect(stories.map((story) => [...new Set(story.map(([place]) => place))])).toEqual(
      [at(8, 7), at(0, 4), at(3, 1), at(8, 4), at(3, 7), at(5, 4)].map((place) => [place]),
    );
    // Both mirrors start upright, which is either diagonal. Blue's then turns by 45°, and orange's by 315°.
    const diagonals = (symbol) => stories[symbol].map(([, piece]) => (piece % 2 ? '/' : '\\')).join('');
    expect(diagonals(BLUE_MIRROR)).toMatch(/^\/?\\$/);
    expect(diagonals(ORANGE_MIRROR)).toMatch(/^\/?\\\/\\\/$/);
  });
});

describe('when wood and game disagree', () => {
  test('a knocked piece is asked back, and holds up the move until then', () => {
    const { state, king, play } = opened();
    king.move(spot(4, 6));
    expect(state.fixes).toEqual([
      { place: at(3, 6), piece: 1 },
      { place: at(4, 6), piece: 0 },
    ]);
    play(at(1, 1));
    expect(state.position.ply).toBe(2);
    king.move(spot(3, 6));
    play(at(1, 1));
    expect([state.position.ply, state.fixes]).toEqual([3, []]);
  });

  test('two moves count as none until one is taken back', () => {
    const { state, lay, confirm, wait } = opened();
    lay(BLUE_MIRROR, spot(1, 1), DIAGONAL);
    const second = lay(BLUE_MIRROR, spot(2, 1), DIAGONAL);
    confirm();
    expect([state.position.ply, state.fixes.length]).toEqual([2, 2]);
    second.lift();
    wait(700);
    confirm();
    expect(state.position.cells[at(1, 1)]).toBe(FALLING);
  });

  test('a move out of turn is to be taken off', () => {
    const { state, lay } = opened();
    lay(ORANGE_MIRROR, spot(1, 1), DIAGONAL);
    expect([state.trial, state.fixes]).toEqual([null, [{ place: at(1, 1), piece: 0 }]]);
  });

  test('a marker lost for a moment changes nothing, and one lost for good can be played on without', () => {
    const { state, king, lay, wait, tap } = opened();
    king.lift('cancel');
    wait(400);
    expect(state.fixes).toEqual([]);
    const again = lay(BLUE_KING, spot(3, 6));
    wait(1000);
    expect(state.fixes).toEqual([]);
    again.lift();
    wait(1000);
    expect(state.fixes).toEqual([{ place: at(3, 6), piece: 1 }]);
    tap(at(3, 6));
    expect([state.fixes, state.position.cells[at(3, 6)]]).toEqual([[], 1]);
  });

  test("the mover's missing mirror reads as a removal, and a tap keeps it", () => {
    const { state, lay, confirm, play, wait, tap } = opened();
    const mirror = lay(BLUE_MIRROR, spot(1, 1), DIAGONAL);
    confirm();
    play(at(7, 7));
    mirror.lift();
    wait(700);
    expect(state.trial).toMatchObject({ from: at(1, 1), to: NONE });
    tap(at(1, 1));
    expect([state.trial, state.fixes, state.position.cells[at(1, 1)]]).toEqual([null, [], FALLING]);
  });

  test('an undo asks for the wood to be taken back', () => {
    const { state, lay, confirm, press } = opened();
    lay(BLUE_MIRROR, spot(1, 1), DIAGONAL);
    confirm();
    lay(ORANGE_MIRROR, spot(2, 1), DIAGONAL);
    confirm();
    press(0, 'undo');
    press(1, 'undo');
    expect([state.position.ply, state.fixes.map(({ place }) => place)]).toEqual([2, [at(1, 1), at(2, 1)]]);
  });

  test("wood on a bot's piece is to be taken off, and does not become that piece", () => {
    const { state, lay, play, wait } = sitDown({ seats: ['person', 'novice'] });
    play(at(3, 6));
    wait(1000);
    const place = state.position.cells.indexOf(5);
    const king = lay(ORANGE_KING, centreOf(place));
    expect(state.fixes).toEqual([{ place, piece: 0 }]);
    king.lift();
    wait(700);
    expect(state.fixes).toEqual([]);
  });
});

test('a wooden laser fires only while it is down, and lifting it is no move', () => {
  const { state, lay, confirm, wait } = opened();
  const laser = lay(BLUE_LASER, spot(0, 3));
  confirm();
  expect(isFiring(state, 0)).toBe(true);
  laser.lift();
  expect(isFiring(state, 0)).toBe(false);
  wait(1000);
  expect([state.trial, state.fixes]).toEqual([null, []]);
  lay(BLUE_LASER, spot(0, 3));
  expect([isFiring(state, 0), state.fixes]).toEqual([true, []]);
});

test('fingers and wood mix: wood takes over a trial, and a virtual piece that it is laid on', () => {
  const { state, lay, tap, play, confirm } = opened();
  tap(at(7, 7));
  lay(BLUE_MIRROR, spot(1, 1), DIAGONAL);
  tap(at(7, 6));
  expect(state.events.at(-1).type).toBe('refuse');
  confirm();
  play(at(2, 1));
  expect([at(7, 7), at(1, 1), at(2, 1)].map((place) => state.position.cells[place])).toEqual([
    0,
    FALLING,
    pieceOf(1, RISING),
  ]);
  lay(ORANGE_MIRROR, spot(2, 1), -DIAGONAL);
  expect(state.fixes).toEqual([]);
  expect(state.position.wooden).toContain(at(2, 1));
});

describe('teaching', () => {
  const teaching = () => sitDown({ mode: 'optical-markers', seats: ['person'] });

  test('a marker that trembles on a prompt learns its role and its angle, for the next game', () => {
    const { state, lay, wait } = teaching();
    const [x, y] = PROMPTS[BLUE_MIRROR];
    const marker = lay(42, [x, y], 1.2);
    for (let frame = 0; frame < 20; frame++) {
      marker.move([x + (frame % 2), y]);
      wait(50);
    }
    const next = sitDown({ memory: state.setup.memory });
    next.play(at(3, 6), at(5, 2));
    next.lay(BLUE_KING, spot(7, 7));
    next.lay(42, spot(1, 1), 1.2 - DIAGONAL);
    expect(next.state.trial).toEqual({ from: NONE, to: at(1, 1), piece: RISING });
  });

  test('one that slides across learns nothing, and all can be forgotten', () => {
    const { state, lay, wait, drag } = teaching();
    const marker = lay(42, PROMPTS[0]);
    wait(300);
    marker.move(PROMPTS[ORANGE_KING]);
    wait(600);
    expect(roleOf(state.setup.memory, 42)).toBeUndefined();
    wait(200);
    expect(roleOf(state.setup.memory, 42)).toMatchObject({ seat: 1, kind: 1 });
    const press = (...names) => {
      for (const name of names) {
        drag(TEACH_PADS[name].at);
        wait(600);
      }
    };
    press('forget', 'keep');
    expect(roleOf(state.setup.memory, 42)).toBeDefined();
    state.setup.memory.solved = '101';
    press('forget', 'really', 'done');
    expect([state.setup.memory, state.outcome]).toEqual([{ solved: '101' }, { winner: null }]);
    expect(roleOf(state.setup.memory, 3)).toMatchObject({ seat: 1, kind: 1 });
  });
});
