import type { Change } from '../table.ts';
import type { Bot, GameState } from './game.ts';

/** A bot's behaviour as a generator. Each `yield` names the game time to wait for, and receives the state then. */
export type Script<State, Result = void> = Generator<number, Result, State>;

export function scriptedBot<State extends GameState>(
  hand: { changes: Change[] },
  script: (state: State) => Script<State>,
): Bot<State> {
  let running: Script<State> | undefined;
  let wakeMs = 0;
  return {
    act(state) {
      if (state.timeMs < wakeMs) return [];
      running ??= script(state);
      wakeMs = running.next(state).value ?? Infinity;
      return hand.changes.splice(0);
    },
  };
}
