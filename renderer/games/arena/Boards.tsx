// What the stations that nobody has show meanwhile: the score, and what the items do.
import type { JSX } from 'preact';
import { areaOf, boundsOf, layoutOf, stationOf } from '../../../shared/games/arena/layout.ts';
import { type Arena, ITEMS } from '../../../shared/games/arena/state.ts';
import type { WorldState } from '../../../shared/games/arena/world-state.ts';
import { classes, Icon, Placed } from '../../game-kit/index.ts';
import css from './boards.module.css';
import { ITEM_LOOKS } from './colours.ts';
import { clockOf, Scores } from './Gauges.tsx';
import { say } from './text.ts';

function Legend(): JSX.Element {
  return (
    <>
      {ITEMS.map((item) => (
        <span key={item} style={{ color: ITEM_LOOKS[item].colour }}>
          <Icon name={ITEM_LOOKS[item].icon} />
          {say().items[item].name}
        </span>
      ))}
    </>
  );
}

/** Both boards face the first seat. */
export function Boards({ state, world }: { state: Arena; world: WorldState }): JSX.Element {
  const { setup, players } = state;
  const { angle } = stationOf(setup, 0);
  const boards = layoutOf(setup)
    .stations.slice(players.length)
    .map((_, index) => {
      const area = areaOf(setup, players.length + index, 'window');
      const [width, height] = boundsOf({ ...area, angle: area.angle - angle }).size;
      const isLegend = index === 0;
      return (
        <Placed key={index} at={area.at} angle={angle}>
          <div
            class={classes(css.board, isLegend ? css.legend : css.score)}
            style={{ width: `${width}px`, height: `${height}px` }}
          >
            {isLegend ? (
              <Legend />
            ) : (
              <>
                <p>{clockOf(world)}</p>
                <Scores world={world} />
              </>
            )}
          </div>
        </Placed>
      );
    });
  return <>{boards}</>;
}
