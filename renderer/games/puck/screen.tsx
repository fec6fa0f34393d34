import type { JSX } from 'preact';
import { clamp, SHAPES, scale, sheetAngle, TICK_MS } from '../../../shared/game-kit/index.ts';
import * as ice from '../../../shared/games/puck/state.ts';
import { type GameScreen, Hand, hud, Placed, phoneAngle, seatColour, words } from '../../game-kit/index.ts';
import { createView, say } from './view.ts';

const text = words(
  { goals: 'Goals', timeUp: 'Time is up.', tray: 'Hold the mouse button, or drag a token, and hit the puck.' },
  { goals: 'Tore', timeUp: 'Die Zeit ist um.', tray: 'Halt die Maustaste oder zieh einen Stein, und triff den Puck.' },
);

/** The goals and the clock of one end. Until the game begins, a hand shows a person how to strike. */
function Figures({ setup, rink, leftMs, goals, outcome, end }: ice.Puck & { end: ice.End }): JSX.Element {
  const [[x, y], seconds] = [ice.goalPost(rink), Math.max(0, Math.ceil((leftMs ?? ice.GAME_MS) / 1000))];
  const angle = end === 0 || setup.seats[end] !== 'person' ? sheetAngle(setup.table) : ice.endAngle(rink, end);
  const style = { angle: phoneAngle() ?? angle, accent: seatColour(end), zoom: clamp(x / 120, 0.7, 1.5) };
  const path = [0.75, 0.15].map((share) => ice.fromEnd(rink, end, [0, share * y]));
  return (
    <>
      <Placed {...style} at={ice.fromEnd(rink, end, [1.8 * x, 0.3 * y])}>
        <b style={{ color: seatColour(end), fontSize: '100px' }}>{goals[end]}</b>
      </Placed>
      <Placed {...style} at={ice.fromEnd(rink, end, [-1.8 * x, 0.3 * y])}>
        <p class={hud.clock}>{seconds > 0 || outcome ? seconds : say().extra}</p>
      </Placed>
      {leftMs === null && setup.seats[end] === 'person' && <Hand {...style} move={{ kind: 'drag', path }} />}
    </>
  );
}

export const screen: GameScreen<ice.Puck> = {
  createView,
  Hud: ({ state }) => ([0, 1] as const).map((end) => <Figures key={end} {...state} end={end} />),
  theme: () => 'duel',
  tray: () => ({ hint: text().tray, shapes: SHAPES }),
  pauseAt: ({ setup, rink }) => ice.fromEnd(ice.layRink(setup), setup.reach ? 0 : 1, scale(rink.size, 0.45)),
  seatAngle: ({ rink }, seat) => ice.endAngle(rink, seat),
  verdict: ({ goals, leftMs }) => ({
    reason: goals[0] !== goals[1] && (leftMs ?? 0) < -1.5 * TICK_MS ? `${say().extra}!` : text().timeUp,
    figures: [[text().goals, goals.join(' : ')]],
  }),
};
