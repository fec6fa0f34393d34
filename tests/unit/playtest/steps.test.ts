import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockOf } from '../../../shared/playtest/block.ts';
import { fillSeat, intervene } from '../../../shared/playtest/experimenter.ts';
import { blockStatus, consentedPart, forgetParticipant, groupSchema, isOver } from '../../../shared/playtest/group.ts';
import { takeReply } from '../../../shared/playtest/replies.ts';
import { isPlaying } from '../../../shared/playtest/steps.ts';
import { SHORT_PROTOCOL } from '../../support/playtest.ts';
import { AT, openVisit } from './support.ts';

const storedCodes = (group) => consentedPart(group).participants.map(({ code }) => code);

function atFirstQuestions(options?) {
  const visit = openVisit(options);
  visit.both('agree');
  visit.both('ready');
  visit.playOut();
  return visit;
}

test('a pair is led through both blocks in its own order, and each answers at their own pace', () => {
  const { group, sheet, reply, both, playOut, events } = openVisit({ group: 2, language: 'de' });
  expect(sheet(0)).toMatchObject({ kind: 'consent', text: 'Dürfen wir dein Spiel aufzeichnen?' });
  both('agree');
  for (const [block, condition] of [
    [1, 'touch'],
    [2, 'both'],
  ]) {
    reply(1, 'ready');
    expect([sheet(0).kind, sheet(1).kind, blockOf(group)]).toEqual(['briefing', 'waiting', null]);
    reply(0, 'ready');
    expect(blockOf(group)).toMatchObject({ durationMs: 3000, tag: { group: 2, block, condition, codes: [11, 12] } });
    playOut();
    both('next', block);
  }
  reply(0, 'next', 'second');
  reply(0, 'next', '  =1+1 ');
  expect([sheet(0).kind, sheet(1).number]).toEqual(['waiting', 1]);
  reply(1, 'next', null);
  reply(1, 'next', ' ');
  expect(sheet(1).kind).toBe('thanks');
  expect(events()).toEqual(['start', 'block-start 1 1', 'block-end 1 1', 'block-start 2 1', 'block-end 2 1', 'finish']);
  const answersOf = (seat) =>
    group.answers.filter((one) => one.seat === seat).map(({ block, value }) => [block, value]);
  expect(answersOf(0)).toEqual([
    [1, 1],
    [2, 2],
    [null, 'second'],
    [null, '=1+1'],
  ]);
  expect(answersOf(1)).toEqual([
    [1, 1],
    [2, 2],
    [null, null],
    [null, null],
  ]);
});

test('a code is stored only with its consent, and one who declines can be replaced', () => {
  const { group, sheet, reply } = openVisit();
  expect(storedCodes(group)).toEqual([null, null]);
  reply(0, 'agree');
  expect(storedCodes(group)).toEqual([11, null]);
  reply(1, 'decline');
  expect([sheet(1).kind, reply(1, 'agree')]).toEqual(['vacant', false]);
  intervene(group, 'skip', AT);
  expect(group.step.kind).toBe('consent');
  expect(() => fillSeat(group, 1, 11)).toThrow('another seat has the code 11');
  fillSeat(group, 0, 14);
  fillSeat(group, 1, 13);
  expect(storedCodes(group)).toEqual([11, null]);
  reply(1, 'agree');
  expect([storedCodes(group), group.step.kind]).toEqual([[11, 13], 'briefing']);
});

test('a reply that comes twice, does not fit, or comes in a pause changes nothing', () => {
  const { group, sheet, reply } = atFirstQuestions();
  for (const value of [0, 6, 2.5, '3']) expect(reply(0, 'next', value)).toBe(false);
  const twice = () => takeReply(group, { key, act: 'next', value: 4 }, { seat: 0, via: 'phone', at: AT });
  const { key } = sheet(0);
  expect([twice(), twice(), reply(2, 'next', 4)]).toEqual([true, false, false]);
  intervene(group, 'pause', AT);
  expect(reply(1, 'next', 1)).toBe(false);
  expect(group.answers).toEqual([{ seat: 0, block: 1, attempt: 1, question: 'fun', value: 4, via: 'phone', at: AT }]);
});

test('going back shows the answer again, and a new one replaces it', () => {
  const { group, sheet, reply } = atFirstQuestions();
  reply(0, 'next', 4);
  reply(0, 'back');
  expect(sheet(0).value).toBe(4);
  reply(0, 'fill', 2);
  expect([sheet(0).value, sheet(1).value, group.answers.length]).toEqual([2, null, 1]);
});

test('a repeated block is a new attempt, and the record says what became of each', () => {
  const { group, both, playOut, events } = atFirstQuestions();
  both('next', 1);
  for (const action of ['pause', 'pause', 'repeat', 'resume']) intervene(group, action, AT);
  both('ready');
  expect([blockOf(group).tag.attempt, blockStatus(group, 1, 2)]).toEqual([2, 'running']);
  playOut();
  both('next', 5);
  intervene(group, 'skip', AT);
  intervene(group, 'end', AT);
  intervene(group, 'repeat', AT);
  expect(events().slice(3)).toEqual([
    'pause 2 1',
    'repeat 1 1',
    'resume 1 2',
    'block-start 1 2',
    'block-end 1 2',
    'skip 2 1',
    'end',
  ]);
  expect([blockStatus(group, 1, 1), blockStatus(group, 1, 2), blockStatus(group, 2, 1)]).toEqual([
    'repeated',
    'complete',
    'skipped',
  ]);
  expect(group.answers.map(({ attempt, value }) => [attempt, value])).toEqual([
    [1, 1],
    [1, 1],
    [2, 5],
    [2, 5],
  ]);
});

test('skipping leads from the lesson to the play, and from the play to its questions', () => {
  const conditions = SHORT_PROTOCOL.conditions.map((condition) => ({ ...condition, lesson: true }));
  const { group, both } = openVisit({ protocol: { conditions } });
  both('agree');
  both('ready');
  const steps = [1, 2, 3].map(() => {
    const before = [group.step.kind, blockStatus(group, 1, 1)];
    intervene(group, 'skip', AT);
    return before;
  });
  expect(steps).toEqual([
    ['lesson', 'running'],
    ['play', 'running'],
    ['questions', 'skipped'],
  ]);
  expect(group.step).toMatchObject({ kind: 'briefing', block: 2 });
});

test('forgetting one participant keeps the partner’s answers, and ends a visit that is under way', () => {
  const { group, both } = atFirstQuestions();
  both('next', 3);
  const forgotten = forgetParticipant(group, 11);
  expect(forgotten).toMatchObject({
    answers: 1,
    group: { answers: [{ seat: 1 }], participants: [{ code: null }, { code: 12 }] },
  });
  expect([isOver(forgotten.group), forgetParticipant(group, 13)]).toEqual([true, null]);
});

test('whatever happens in a visit, its record can be read back, and it can still be finished', () => {
  const move = fc.tuple(
    fc.constantFrom('agree', 'ready', 'next', 'back', 'play', 'pause', 'resume', 'repeat', 'skip'),
    fc.nat(1),
  );
  fc.assert(
    fc.property(fc.array(move, { maxLength: 60, size: 'max' }), (moves) => {
      const { group, reply, both, playOut } = openVisit();
      const play = () => isPlaying(group) && playOut();
      for (const [act, seat] of moves) {
        if (act === 'play') play();
        else if (['pause', 'resume', 'repeat', 'skip'].includes(act)) intervene(group, act, AT);
        else reply(seat, act);
      }
      expect(groupSchema.parse(JSON.parse(JSON.stringify(group)))).toEqual(group);
      intervene(group, 'resume', AT);
      for (let round = 0; round < 6; round++) {
        for (const act of ['agree', 'ready', 'next']) both(act);
        play();
      }
      expect(group.step.kind).toBe('finished');
    }),
    { seed: 1, numRuns: 40 },
  );
});
