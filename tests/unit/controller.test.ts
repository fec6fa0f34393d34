// The plain controller's buttons and picture, against the real rules as a guest sees them.
import { describe, expect, test } from 'vitest';
import { frame, toTableMm, turnedArrow } from '../../renderer/controller/mapping.ts';
import { CARDS, cardOf } from '../../renderer/games/list.ts';
import { languageOf } from '../../renderer/guest/device.ts';
import { GAMES, gameOf, MODES } from '../../shared/games/list.ts';
import { keyedPiece } from '../../shared/games/tumtris/keys.ts';
import { toTable } from '../../shared/games/tumtris/layout.ts';
import { headedFor } from '../../shared/games/tumtris/loose.ts';
import { distance, rotate, sub } from '../../shared/geometry.ts';
import { guestViewOf } from '../../shared/match/guest-views.ts';
import { openMatch, overTheWire } from '../support/match.ts';

const PHONE = { device: 'phone', isAway: false };

/** A game in which the first `people` seats are guests', chosen at this side of the table. */
async function play(mode, { people = 1, side = 0 } = {}) {
  const table = openMatch({ context: { guests: { ...Array(people).fill(PHONE) } } });
  table.send({ type: 'start', mode, side, isForGuests: true });
  const controller = (await cardOf(mode).loadController?.())?.controller;
  const seen = (seat = 0) => overTheWire(guestViewOf(table.match, seat).game.state);
  const send = (input) => table.send({ type: 'guest-input', input });
  let lastId = 1000;
  function tap(seat, at) {
    const contact = { kind: 'touch', id: ++lastId, at, seat, source: 'player' };
    for (const phase of ['down', 'up']) send({ phase, contact });
    table.pass(50);
  }
  const press = (seat, name) => tap(seat, controller.pads(seen(seat), seat).find((pad) => pad.name === name).at);
  const key = (seat, name) => send({ phase: 'key', key: name, seat, source: 'player' });
  return { ...table, controller, seen, tap, press, key };
}

test("every mode is found on its game's card", () => {
  expect(MODES.map((mode) => cardOf(mode).id)).toEqual(MODES.map((mode) => gameOf(mode).id));
  expect(CARDS.length).toBe(GAMES.length);
});

test.each(['versus', 'single', 'tetracubes'])('in %s, each button is a key that the entry declares', async (mode) => {
  const { controller, seen } = await play(mode);
  const faces = Object.entries(controller.keys(seen(), 0));
  expect(faces.length).toBeGreaterThan(1);
  for (const [name, { label, icon }] of faces)
    expect([name in gameOf(mode).keys, !!label, !!icon]).toEqual([true, true, true]);
});

describe.each([0, 1, 2, 3])('chosen at side %i of the table', (side) => {
  test.each([
    ['versus', 1],
    ['coop', 0],
    ['coop', 1],
  ])("in %s, seat %i's right arrow moves its piece to the right of its picture", async (mode, seat) => {
    const { controller, seen, key, pass } = await play(mode, { people: 2, side });
    while (keyedPiece(seen(), seat)?.piece.motion.kind !== 'falling') pass(200);
    const place = () => toTable(keyedPiece(seen(), seat).board, headedFor(keyedPiece(seen(), seat).piece).at);
    const before = place();
    key(seat, turnedArrow('right', controller.arrowsAngle(seen(), seat)));
    const [across] = rotate(sub(place(), before), -controller.area(seen(), seat).angle);
    expect(across).toBeCloseTo(seen().boards[0].pitchMm, 0);
  });

  test('both seats of chess place their kings through the picture, each on its own near right, and take one back', async () => {
    const { controller, seen, tap, press } = await play('optical-chess', { people: 2, side });
    for (const seat of [0, 1]) {
      // The picture is nine cells of 40 pixels wide.
      tap(seat, toTableMm(frame(controller.area(seen(), seat), [360, 500], true), [80, 80]));
      expect(controller.pads(seen(), seat).find(({ name }) => name === 'confirm').look).toBe('lit');
      press(seat, 'confirm');
    }
    const kings = seen().position.cells.flatMap((piece, place) => (piece ? [place] : []));
    // Players at the short sides see the board turned by a quarter.
    expect(kings).toEqual(side % 2 ? [2 * 9 + 6, 6 * 9 + 2] : [2 * 9 + 2, 6 * 9 + 6]);
    press(1, 'undo');
    press(0, 'undo');
    expect(seen().position.ply).toBe(1);
  });
});

test("Tetracubes' pads that have no key work from the phone, once the table shows them", async () => {
  const { controller, seen, press, key, pass } = await play('tetracubes');
  while (controller.pads(seen(), 0).length === 0) {
    key(0, 'drop');
    pass(500);
  }
  press(0, 'overhead');
  expect(seen().camera.isOverhead).toBe(true);
});

test("in Puck, a guest's finger lands only in its own half", async () => {
  const { seen, tap } = await play('puck');
  tap(0, [800, 375]);
  expect([seen().leftMs, seen().setup.seats[1]]).toEqual([null, 'novice']);
  tap(0, [200, 375]);
  expect(seen().leftMs).not.toBeNull();
});

test('a long picture lies on its side where that enlarges it, with the near edge at the left', () => {
  const area = { at: [500, 400], angle: 0, size: [400, 800] };
  const turned = frame(area, [800, 400], true);
  expect(turned.pxPerMm).toBe(1);
  expect(distance(toTableMm(turned, [-400, 0]), [500, 800])).toBeCloseTo(0);
  expect(frame(area, [800, 400], false).pxPerMm).toBe(0.5);
});

test.each([
  [['de-AT', 'en'], 'de'],
  [['fr-FR', 'DE', 'en-US'], 'de'],
  [['en-GB', 'de'], 'en'],
  [['del', 'ja'], 'en'],
])('a phone that speaks %j gets %s', (tags, language) => expect(languageOf(tags)).toBe(language));
