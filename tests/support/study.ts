// Fills a data folder with a study, without a table. Bots make the participants' inputs.
import { writeGroup } from '../../electron/host/playtest/group-files.ts';
import { createStudyLog } from '../../electron/host/storage/study-log.ts';
import { optionsFor } from '../../shared/game-kit/entry.ts';
import { withOwner } from '../../shared/game-kit/game.ts';
import { gameOf } from '../../shared/games/list.ts';
import { createRecorder, takeReports } from '../../shared/match/recorder.ts';
import { disposeSession, feed, isRunning, startSession, step } from '../../shared/match/session.ts';
import { blockOf } from '../../shared/playtest/block.ts';
import { isOver } from '../../shared/playtest/group.ts';
import { takeReply } from '../../shared/playtest/replies.ts';
import { sheetFor } from '../../shared/playtest/sheet.ts';
import { startVisit, takeProgress } from '../../shared/playtest/steps.ts';
import { TABLE } from './tumtris.ts';

/** Plays a logged game for a time. A bot of `skillOf(seat)` moves each person's hands, which have no seat. */
export async function playLogged({ mode, seats, options = {}, seed = 1, durationMs, skillOf = (_seat) => 'expert' }) {
  const entry = gameOf(mode);
  const { game } = await entry.load();
  const setup = { mode, seed, table: TABLE, seats, options: optionsFor(entry, mode, options) };
  const session = startSession(game, setup, new Map(), true);
  const hands = seats.flatMap((who, seat) => (who === 'person' ? game.createBot(setup, seat, skillOf(seat)) : []));
  while (isRunning(session) && session.state.timeMs < durationMs) {
    for (const input of hands.flatMap((hand) => hand.act(session.state)))
      feed(session, withOwner(input, { source: 'tracker' }));
    step(session);
    session.state.events = [];
  }
  disposeSession(session);
  return { session, setup };
}

/**
 * Takes one group through a protocol, from the time `startMs` on. `answer` is given a seat, a question and the
 * condition. `before` may step in before each step, as the experimenter would.
 */
export async function logVisit(
  dataDir,
  protocol,
  { number, codes, startMs, answer, skillOf = undefined, before = undefined },
) {
  const log = createStudyLog(dataDir);
  let nowMs = startMs;
  const now = () => new Date(nowMs).toISOString();
  const group = startVisit(protocol, { protocolName: 'test', group: number, language: 'en', codes }, now());

  async function playBlock(block) {
    while (group.step.playedMs < block.durationMs) {
      const durationMs = block.durationMs - group.step.playedMs;
      const { session, setup } = await playLogged({ ...block, durationMs, skillOf, seed: (nowMs / 1000) >>> 0 });
      for (const report of takeReports(createRecorder(setup, now(), undefined, block.tag), session)) log.add(report);
      group.step.playedMs += Math.ceil(session.state.timeMs);
      nowMs += Math.ceil(session.state.timeMs);
    }
  }

  function reply(seat, position) {
    const sheet = sheetFor(group, seat);
    const act = { consent: 'agree', briefing: 'ready', question: 'next' }[sheet?.kind];
    const { block } = group.step;
    const question = (block === null ? protocol.atEnd : protocol.afterBlock)[group.step.positions[position]];
    const value = act === 'next' ? answer(seat, question, group.order[block - 1]) : undefined;
    if (act && !takeReply(group, { key: sheet.key, act, value }, { seat, via: 'table', at: now() }))
      throw new Error(`The reply ${act} ${value} was not taken`);
  }

  for (before?.(group, now()); !isOver(group); before?.(group, now())) {
    nowMs += 1000;
    const block = blockOf(group);
    if (block && !block.isLesson) await playBlock(block);
    if (block) takeProgress(group, { playedMs: group.step.playedMs, isOver: true }, now());
    else for (const [position, { seat }] of group.participants.entries()) reply(seat, position);
  }
  await Promise.all([log.settled(), writeGroup(dataDir, group)]);
  return group;
}
