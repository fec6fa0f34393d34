import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseJson } from '../../../electron/host/log/errors.ts';
import { balancedLatinSquare, orderFor, ordersOf } from '../../../shared/playtest/order.ts';
import { playableProtocolSchema } from '../../../shared/playtest/playable.ts';
import { edgesOf, textIn } from '../../../shared/playtest/protocol.ts';
import { SHORT_PROTOCOL } from '../../support/playtest.ts';

function parseWith(path, value) {
  const protocol = structuredClone(SHORT_PROTOCOL);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((inner, key) => inner[key], protocol)[keys.at(-1)] = value;
  return parseJson(playableProtocolSchema, JSON.stringify(protocol));
}

test.each([
  ['version', undefined, 'version: '],
  ['consent', undefined, 'consent: give a text'],
  ['consent', ' ', 'consent: the text is empty'],
  ['consent', {}, 'consent: give the text under "en", "de" or both'],
  ['consent', { en: 'Yes?', fr: 'Oui?' }, 'consent: Unrecognized key: "fr"'],
  ['order', 'random', 'order: '],
  ['edges', ['near'], 'edges: name one edge for each of the 2 people'],
  ['conditions', [], 'conditions: '],
  ['conditions.1.id', 'both', 'conditions.1.id: "both" is used twice'],
  ['conditions.1.id', '=1+1', 'conditions.1.id: use up to 40 letters'],
  ['conditions.1.mode', 'chess', 'conditions.1.mode: the modes are: coop, versus'],
  ['conditions.1.mode', 'single', 'conditions.1.seats: single has 1 seat'],
  ['conditions.1.seats', ['person', 'expert'], 'conditions.1.seats: people must have the same seats'],
  ['conditions.0.seats', ['expert', 'expert'], 'conditions.0.seats: at least one seat must be "person"'],
  ['conditions.1.options.control', 'mind', 'conditions.1.options.control: its values are: tokens, touch, both'],
  ['conditions.1.options.toString', 1, 'conditions.1.options.toString: the options of versus are: difficulty'],
  ['conditions.1.durationS', '7 min', 'conditions.1.durationS: '],
  ['conditions.1.controls', ['feet'], 'conditions.1.controls.0: '],
  ['conditions.1.lessons', true, 'conditions.1: Unrecognized key: "lessons"'],
  ['afterBlock.0.max', 100, 'afterBlock.0.max: a scale has 2 to 11 points'],
  ['afterBlock.0.type', 'slider', 'afterBlock.0.type: '],
  ['afterBlock.0.text', { de: 'x'.repeat(141) }, 'afterBlock.0.text.de: the text is longer than 140'],
  ['atEnd.0.choices.1.id', 'first', 'atEnd.0.choices.1.id: "first" is used twice'],
  ['atEnd.1.id', 'fun', 'atEnd.1.id: "fun" is used twice'],
])('a mistake in %s (%j) is named with its field', (path, value, message) => {
  expect(() => parseWith(path, value)).toThrow(new RegExp(`^${message.replace(/[.+]/g, '\\$&')}`));
});

test('an option is found whether or not its number is in quotes', () => {
  const { conditions } = parseWith('conditions.0.options', { rules: 2010, difficulty: '3' });
  expect(conditions[0].options).toEqual({ rules: '2010', difficulty: 3 });
});

test('a pair answers where it plays', () => {
  expect(edgesOf(parseWith('order', 'fixed'))).toEqual(['near', 'near']);
  expect(edgesOf(parseWith('conditions.0.options.seating', 'face-to-face'))).toEqual(['near', 'far']);
  expect(edgesOf(parseWith('edges', ['left', 'right']))).toEqual(['left', 'right']);
});

test('a text that lacks a language is shown in the other', () => {
  expect([textIn({ de: 'Ja' }, 'en'), textIn({ en: 'Yes', de: 'Ja' }, 'de'), textIn('OK', 'de')]).toEqual([
    'Ja',
    'Ja',
    'OK',
  ]);
});

test.each([
  ['tokens-or-touch', ['tokens', 'touch'], 420],
  ['arena-controls', ['tokens', 'fingers'], 180],
])('%s can be played, and has every text in both languages', (name, ids, durationS) => {
  const json = readFileSync(new URL(`../../../shared/playtest/shipped/${name}.json`, import.meta.url), 'utf8');
  expect(parseJson(playableProtocolSchema, json).conditions).toMatchObject(ids.map((id) => ({ id, durationS })));
  JSON.parse(json, (key, value) => {
    if (['title', 'consent', 'instructions', 'text', 'low', 'high'].includes(key))
      expect(Object.keys(value)).toEqual(['en', 'de']);
    return value;
  });
});

test.each([2, 3, 4, 5, 6, 7, 11, 12])(
  'each of %i conditions is in each place, and follows each other, equally often',
  (count) => {
    const rows = balancedLatinSquare(count);
    const tally = (keys) =>
      Object.values(keys.reduce((seen, key) => Object.assign(seen, { [key]: (seen[key] ?? 0) + 1 }), {}));
    const times = count % 2 ? 2 : 1;
    expect(rows.map((row) => row.toSorted((a, b) => a - b))).toEqual(
      Array(count * times).fill([...Array(count).keys()]),
    );
    expect(tally(rows.flatMap((row) => row.map((one, place) => `${one} at ${place}`)))).toEqual(
      Array(count ** 2).fill(times),
    );
    const pairs = rows.flatMap((row) => row.slice(1).map((one, place) => `${one} after ${row[place]}`));
    expect(tally(pairs)).toEqual(Array(count * (count - 1)).fill(times));
  },
);

test('groups take the orders in turn, unless the order is fixed', () => {
  const plan = (order) => [1, 2, 3].map((group) => orderFor(ordersOf(parseWith('order', order)), group).join());
  expect(plan('latin-square')).toEqual(['both,touch', 'touch,both', 'both,touch']);
  expect(plan('fixed')).toEqual(['both,touch', 'both,touch', 'both,touch']);
  expect(balancedLatinSquare(1)).toEqual([[0]]);
});
