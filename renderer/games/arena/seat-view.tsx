// What one player in a tracked room sees: the view from the head fills the window, with the gun radar in a corner.

import { scale, sub, type Vec } from '../../../shared/game-kit/index.ts';
import { scoresOf } from '../../../shared/games/arena/match.ts';
import type { Arena } from '../../../shared/games/arena/state.ts';
import { playerName, SeatMessage, type SeatView, type Viewport, words } from '../../game-kit/index.ts';
import { colourOf } from './colours.ts';
import { Gauges } from './Gauges.tsx';
import css from './seat-view.module.css';
import { createWorld } from './world.ts';

/** The radar's size and its distance from the corner, as shares of the window's height. */
const RADAR = { size: [0.42, 0.32], margin: 0.03 } as const;
/** The gauges are zoomed as if the window were this high. */
const GAUGES_HEIGHT = 305;

const say = words({ paused: 'Paused', over: 'Time is up' }, { paused: 'Pause', over: 'Die Zeit ist um' });

function radarIn([width, height]: Vec): Viewport {
  const size = scale(RADAR.size, height);
  const corner: Vec = [width - RADAR.margin * height, height - RADAR.margin * height];
  return { at: sub(corner, scale(size, 0.5)), angle: 0, size };
}

export const seatView: SeatView<Arena> = {
  createView(seat) {
    const showWorld = createWorld(seat);
    return (scene, state) => {
      const size = scene.table.sizeMm;
      showWorld(scene, state, { at: scale(size, 0.5), angle: 0, size }, radarIn(size));
    };
  },

  Hud({ state, seat, paused, windowPx }) {
    const { at, size } = radarIn(windowPx);
    const [left, top] = sub(at, scale(size, 0.5)).map((px) => `${px}px`);
    const accent = colourOf(state, seat);
    return (
      <>
        <div
          class={css.radar}
          style={{ left, top, width: `${size[0]}px`, height: `${size[1]}px`, borderColor: accent }}
        />
        <div class={css.gauges} style={{ zoom: windowPx[1] / GAUGES_HEIGHT }}>
          <Gauges state={state} seat={seat} />
        </div>
        {(paused || state.outcome) && (
          <SeatMessage heading={state.outcome ? say().over : say().paused} accent={accent}>
            {scoresOf(state)
              .map((score, other) => `${playerName(other)}: ${score}`)
              .join(' · ')}
          </SeatMessage>
        )}
      </>
    );
  },
};
