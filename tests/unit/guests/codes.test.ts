import { expect, test } from 'vitest';
import { GUESSES } from '../../../electron/host/guests/limits.ts';
import { createSeats, KEPT_MS } from '../../../electron/host/guests/seats.ts';
import { parseGuestAddress } from '../../../shared/stored/guests.ts';

function openSeats() {
  const released = [];
  const seats = createSeats((seat, why) => released.push([seat, why, seats.holders.has(seat) ? 'held' : 'free']));
  const admit = (name, more = {}, nowMs = 0) =>
    seats.admit({ id: name.repeat(32), device: 'phone', isAway: false, ...more }, nowMs);
  return { seats, released, admit, codes: seats.open(0) };
}

test('a code opens its own seat once, and then only that device gets back in', () => {
  const { seats, admit, codes, released } = openSeats();
  expect(admit('a', { code: codes[2].code })).toBe(2);
  expect([admit('b', { code: codes[2].code }), admit('b', { code: codes[2].typedCode })]).toEqual([
    'unknown-code',
    'unknown-code',
  ]);
  expect([admit('a'), admit('b')]).toEqual([2, 'unknown-code']);
  expect(seats.open(0).map(({ seat }) => seat)).toEqual([0, 1, 3]);
  // The same browser scans the spent code again, in a new tab.
  expect(admit('c', { code: codes[2].code, formerId: 'a'.repeat(32) })).toBe(2);
  expect([admit('a'), released]).toEqual(['replaced', [[2, 'replaced', 'held']]]);
});

test("an absent guest's seat is offered only after a while, under a new code", () => {
  const { seats, admit, codes } = openSeats();
  admit('a', { code: codes[0].code });
  seats.setPresence(0, { isAway: true }, 1000);
  seats.setPresence(0, { isAway: true }, 2000);
  expect(seats.open(KEPT_MS)[0].seat).toBe(1);
  const [offered] = seats.open(KEPT_MS + 1000);
  expect(admit('b', { code: codes[0].code }, KEPT_MS + 1000)).toBe('unknown-code');
  expect(admit('b', { code: offered.code }, KEPT_MS + 1000)).toBe(0);
  expect(admit('a')).toBe('replaced');
});

test('the end of the visit ends every seat and every code, used or not', () => {
  const { seats, admit, codes, released } = openSeats();
  admit('a', { code: codes[0].code });
  seats.reset('visit-ended');
  expect(released).toEqual([[0, 'visit-ended', 'free']]);
  expect([admit('a'), admit('b', { code: codes[1].code }), admit('b', { code: codes[1].typedCode })]).toEqual([
    'visit-ended',
    'unknown-code',
    'unknown-code',
  ]);
});

test('after too many wrong typed codes even the right one is refused, while scanning and coming back still work', () => {
  const { admit, codes } = openSeats();
  expect(admit('a', { code: codes[0].typedCode })).toBe(0);
  for (let guess = 0; guess < GUESSES.burst; guess++) expect(admit('b', { code: 'no digit' })).toBe('unknown-code');
  expect(admit('b', { code: codes[1].typedCode })).toBe('too-many-guesses');
  expect([admit('b', { code: codes[1].code }), admit('a')]).toEqual([1, 0]);
});

test.each([
  [' 192.168.1.20 ', '192.168.1.20', 8400],
  ['http://Table.Lab.example:9000/', 'table.lab.example', 9000],
  ['[::1]:0', '[::1]', 0],
])("the guests' address %s is read", (text, host, port) => {
  expect(parseGuestAddress(text)).toMatchObject({ host, port });
});

test.each(['', '8400', ':8400', '192.168.1', '300.1.1.1', 'a b', 'udp://table:1', 'table:65535'])(
  "the guests' address '%s' is refused",
  (text) => expect(() => parseGuestAddress(text)).toThrow(/address or name|port must be/),
);
