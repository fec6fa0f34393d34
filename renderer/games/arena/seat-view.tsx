// What one player in a tracked room sees: the view from the head fills the window, with the gun radar in a corner.

import { scale, sub, type Vec } from '../../../shared/game-kit/index.ts';
import { scoresOf } from '../../../shared/games/arena/match.ts';
import type { Arena } from '../../../shared/games/arena/state.ts';
import { worldOf } from '../../../shared/games/arena/world-state.ts';
import { playerName, SeatMessage, type SeatView, type Viewport, words } from '../../game-kit/index.ts';
import { colourOf } from './colours.ts';
import { createFirstPerson } from './first-person.ts';
import { Gauges } from './Gauges.tsx';
import { headViewpoint, radarViewpoint } from './poses.ts';
import css from './seat-view.module.css';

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
    const view = createFirstPerson(seat);
    let received: Arena | undefined;
    return (scene, state, events) => {
      const size = scene.table.sizeMm;
      if (state !== received) view.receive(worldOf(state), scene.muted ? [] : events, scene.nowMs);
      received = state;
      const seen = view.update(scene.nowMs, null, scene.calm);
      if (!seen) return;
      scene.show(view.group, headViewpoint(seen.eye, { at: scale(size, 0.5), angle: 0, size }));
      scene.show(view.group, radarViewpoint(seen.muzzle, radarIn(size)));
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
          <Gauges world={worldOf(state)} seat={seat} />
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
