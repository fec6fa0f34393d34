import type { JSX } from 'preact';
import type { Pad } from '../../../shared/game-kit/index.ts';
import { isAtTable } from '../../../shared/games/arena/guests.ts';
import { areaOf, layoutOf, padsOf, stationOf } from '../../../shared/games/arena/layout.ts';
import { shootingPlace } from '../../../shared/games/arena/lesson.ts';
import { isIn } from '../../../shared/games/arena/players.ts';
import type { Arena, Player } from '../../../shared/games/arena/state.ts';
import { placed } from '../../../shared/games/arena/station.ts';
import { type WorldState, worldOf } from '../../../shared/games/arena/world-state.ts';
import { classes, Hand, hud, type PadFace, Pads, Placed, Sheet } from '../../game-kit/index.ts';
import { Boards } from './Boards.tsx';
import { colourOf } from './colours.ts';
import { Gauges } from './Gauges.tsx';
import { Lesson, walkMove } from './Lesson.tsx';
import { say } from './text.ts';

/** The hand shows how to walk to a person who has not done so between these times after sitting down. */
const SHOW_WALK_MS = [1500, 15_000] as const;

const faceOf = (state: Arena, { seat = 0 }: Pad): PadFace | null =>
  isAtTable(state, seat) ? { label: say().jump, accent: colourOf(state, seat), icon: 'up', look: 'tinted' } : null;

function needsShowing(state: Arena, player: Player): boolean {
  const idleMs = state.timeMs - player.inputMs;
  const isNew =
    player.walkedMs === null && !player.usesKeys && player.heardMs === null && !state.lesson && !state.outcome;
  return isNew && isIn(state, player) && idleMs > SHOW_WALK_MS[0] && idleMs < SHOW_WALK_MS[1];
}

function Station({
  state,
  world,
  player,
  seat,
}: {
  state: Arena;
  world: WorldState;
  player: Player;
  seat: number;
}): JSX.Element {
  const station = stationOf(state.setup, seat);
  const { stick } = station.parts;
  const window = areaOf(state.setup, seat, 'window');
  const look = { angle: station.angle, accent: colourOf(state, seat) };
  const hasControls = isAtTable(state, seat);
  const caption = classes(hud.advice, hud.soft);
  return (
    <>
      <Placed at={window.at} {...look}>
        <Gauges world={world} seat={seat} size={window.size} />
      </Placed>
      {hasControls && (
        <Placed at={areaOf(state.setup, seat, 'dial').at} {...look}>
          <p class={caption}>{say().aim}</p>
        </Placed>
      )}
      {hasControls && stick && (
        <Placed at={placed(station, stick).at} {...look}>
          <p class={caption}>{say().walk}</p>
        </Placed>
      )}
      {hasControls && needsShowing(state, player) && (
        <Hand move={walkMove(state, seat, shootingPlace(player.at, [0, 0]))} {...look} />
      )}
    </>
  );
}

export function Hud({ state }: { state: Arena }): JSX.Element {
  const world = worldOf(state);
  return (
    <Sheet table={layoutOf(state.setup).sheet}>
      <Pads state={state} pads={padsOf(state.setup)} face={(pad) => faceOf(state, pad)} />
      <Boards state={state} world={world} />
      {state.players.map((player, seat) => (
        <Station key={seat} state={state} world={world} player={player} seat={seat} />
      ))}
      <Lesson state={state} />
    </Sheet>
  );
}
