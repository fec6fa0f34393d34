import type { JSX } from 'preact';
import { type End, endAngle, fromEnd, GAME_MS, goalPost, type Puck } from '../../../shared/games/puck/state.ts';
import { type GameScreen, hud, Placed, seatColour } from '../../game-kit/index.ts';
import { createView, say } from './view.ts';

/** The goals, the clock and the invitation that face the player at one end. */
function Figures({ state, end }: { state: Puck; end: End }): JSX.Element {
  const { setup } = state;
  const seconds = Math.max(0, Math.ceil((state.leftMs ?? GAME_MS) / 1000));
  const [x, y] = goalPost(setup.table);
  const style = { angle: endAngle(setup.table, end), accent: seatColour(end), zoom: Math.min(1.5, x / 120) };
  const isFree = state.heldUntilMs[end] <= state.timeMs && setup.seats.includes('person');
  return (
    <>
      <Placed {...style} at={fromEnd(setup.table, end, [1.8 * x, 0.3 * y])}>
        <b style={{ color: seatColour(end), fontSize: '100px' }}>{state.goals[end]}</b>
      </Placed>
      <Placed {...style} at={fromEnd(setup.table, end, [-1.8 * x, 0.3 * y])}>
        <p class={hud.clock}>{seconds > 0 || state.outcome ? seconds : say().extra}</p>
      </Placed>
      <Placed {...style} at={fromEnd(setup.table, end, [0, 0.52 * y])}>
        {isFree && <p class={hud.advice}>{say().join}</p>}
      </Placed>
    </>
  );
}

export const screen: GameScreen<Puck> = {
  createView,
  Hud: ({ state }) => ([0, 1] as const).map((end) => <Figures key={end} state={state} end={end} />),
  theme: () => 'duel',
  pauseAt: ({ setup: { table } }) => [table.sizeMm[0] - 0.72 * table.pitchMm, 0.72 * table.pitchMm],
  seatAngle: ({ setup }, seat) => endAngle(setup.table, seat),
};
