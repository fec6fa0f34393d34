import { playableProtocolSchema } from '../../../shared/playtest/playable.ts';
import { takeReply } from '../../../shared/playtest/replies.ts';
import { sheetFor } from '../../../shared/playtest/sheet.ts';
import { startVisit, takeProgress } from '../../../shared/playtest/steps.ts';
import { SHORT_PROTOCOL } from '../../support/playtest.ts';

export const AT = '2026-01-31T12:00:00.000Z';

/** A visit of the participants 11 and 12, with ways to act in it. */
export function openVisit({ protocol = {}, group: number = 1, language = 'en' } = {}) {
  const parsed = playableProtocolSchema.parse({ ...SHORT_PROTOCOL, ...protocol });
  const group = startVisit(parsed, { protocolName: 'short', group: number, language, codes: [11, 12] }, AT);
  const sheet = (seat) => sheetFor(group, seat);
  const reply = (seat, act, value?) =>
    takeReply(group, { key: sheet(seat)?.key, act, value }, { seat, via: 'table', at: AT });
  const both = (act, value?) => [0, 1].map((seat) => reply(seat, act, value));
  const playOut = () => takeProgress(group, { playedMs: 3000, isOver: true }, AT);
  const events = () => group.events.map(({ type, block, attempt }) => [type, block, attempt].join(' ').trim());
  return { group, sheet, reply, both, playOut, events };
}
