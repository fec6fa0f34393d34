import { TICK_MS } from '../../shared/game-kit/game.ts';
import { GAMES } from '../../shared/games/list.ts';
import { handle } from '../../shared/match/commands.ts';
import { advance, createMatch, doIdleWork, takeCheckpoint, takeSnapshot } from '../../shared/match/match.ts';

const games = Object.fromEntries(await Promise.all(GAMES.map(async ({ id, load }) => [id, (await load()).game])));

export const CONTEXT = {
  table: { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 },
  games: {},
  memories: {},
  hiddenGames: [],
  keepsStudyLog: false,
  kiosk: false,
  hasPage: true,
};

export const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** A match on a clock that the test moves. */
export function openMatch({ context = {}, checkpoint = undefined, seed = 7 } = {}) {
  const match = createMatch({
    games,
    seed,
    checkpoint,
    contacts: [],
    context: { ...CONTEXT, ...context },
    isoTime: () => '2026-01-31T12:00:00.000Z',
    nowMs: 0,
  });
  return {
    match,
    send: (command) => handle(match, command),
    setContext: (change) => handle(match, { type: 'context', context: { ...match.context, ...change } }),
    /** Lets this much time pass, tick by tick. */
    pass(ms) {
      for (const endMs = match.nowMs + ms; match.nowMs < endMs; ) advance(match, match.nowMs + TICK_MS);
    },
    warmUp() {
      while (doIdleWork(match));
    },
    snapshot: () => takeSnapshot(match).snapshot,
    checkpoint: () => overTheWire(takeCheckpoint(match)),
    news: (type) => match.news.filter((news) => news.type === type),
  };
}
