import { createHand, type Game, type Script, scriptedBot, TICK_MS } from '../../game-kit/index.ts';
import { applyBench, type Bench, startBench, tickBench } from './bench.ts';
import { playBench } from './bench-bot.ts';
import { playChess } from './bot.ts';
import { applyChess, changeSeat, hasLeftSeat, startChess, tickChess } from './chess.ts';
import { offerOf } from './layout.ts';
import type { Chess } from './state.ts';
import { applyTeaching, startTeaching, type Teaching, tickTeaching } from './teach.ts';
import { watcher } from './watcher.ts';

export type Optical = Chess | Bench | Teaching;

export const game: Game<Optical> = {
  start: (setup) =>
    setup.mode === 'optical-chess'
      ? startChess(setup)
      : setup.mode === 'optical-markers'
        ? startTeaching(setup)
        : startBench(setup),
  apply(state, input) {
    if (state.kind === 'chess') applyChess(state, input);
    else if (state.kind === 'bench') applyBench(state, input);
    else applyTeaching(state, input);
  },
  tick(state) {
    state.timeMs += TICK_MS;
    if (state.kind === 'chess') tickChess(state);
    else if (state.kind === 'bench') tickBench(state);
    else tickTeaching(state);
  },
  offers: (state) =>
    state.kind === 'chess' && !state.lesson && !state.ending ? [0, 1].map((seat) => offerOf(state.setup, seat)) : [],
  seatChanged(state, seat) {
    if (state.kind === 'chess') changeSeat(state, seat);
  },
  hasLeft: (state, seat) => state.kind === 'chess' && hasLeftSeat(state, seat),
  createBot(setup, seat, skill) {
    const hand = createHand(setup, seat);
    return scriptedBot(hand, function* (state): Script<Optical> {
      if (state.kind === 'chess') yield* playChess(state, hand, seat, skill) as Script<Optical>;
      else if (state.kind === 'bench') yield* playBench(state, hand) as Script<Optical>;
    });
  },
  watcher,
};
