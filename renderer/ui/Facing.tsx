import type { ComponentChildren, JSX } from 'preact';
import { REACH_MM } from '../../shared/game-kit/game.ts';
import { add, QUARTER_TURN, rotate, scale, turnBetween, type Vec } from '../../shared/geometry.ts';
import { host, visit } from '../connection/store.ts';
import { face, facing, isUpright } from '../stage/facing.ts';
import { fit } from '../stage/fit.ts';
import { handlePlaces, menuZoom } from '../stage/menu-layout.ts';
import { words } from '../theme/words.ts';
import { classes } from './classes.ts';
import { Button } from './controls.tsx';
import { Placed } from './Placed.tsx';
import stage from './stage.module.css';
import { useSize } from './use-size.ts';

const say = words({ turn: 'Turn the menu this way' }, { turn: 'Menü hierher drehen' });

/** How far from its reader's edge a menu has its middle and its top, in its own pixels. */
const MIDDLE_FROM_EDGE = 375;
const TOP_FROM_EDGE = 700;
const REACH_ZOOM = REACH_MM / TOP_FROM_EDGE;

export const tableMiddle = (): Vec => scale(host().table.sizeMm, 0.5);

/** A handle on each side that menus do not face, which turns them there. */
export function TurnHandles(): JSX.Element {
  const { zoom } = fit.value;
  const handles = isUpright.value ? [] : handlePlaces(host().table.sizeMm, facing.value);
  return (
    <>
      {handles.map(
        (at, side) =>
          Math.abs(turnBetween(facing.value, side * QUARTER_TURN)) > 0.1 && (
            <Placed key={side} at={at} angle={side * QUARTER_TURN} zoom={zoom}>
              <Button class={stage.handle} icon="person" label={say().turn} onPress={() => face(side * QUARTER_TURN)} />
            </Placed>
          ),
      )}
    </>
  );
}

/**
 * A screen over the table that faces one side, and lies as near to a short side as it would to a long one.
 * It shrinks if it would not fit. With `isSeeThrough`, what lies round it can still be seen and played.
 */
export function Facing({
  children,
  isSeeThrough,
}: {
  children: ComponentChildren;
  isSeeThrough?: boolean;
}): JSX.Element {
  const [menu, size] = useSize<HTMLDivElement>();
  const usualZoom = Math.min(fit.value.zoom, visit.value.reach && !isUpright.value ? REACH_ZOOM : Infinity);
  const zoom = Math.min(usualZoom, menuZoom(host().table.sizeMm, size, facing.value, !isUpright.value));
  const fromEdgeMm = Math.max(MIDDLE_FROM_EDGE * usualZoom, (size[1] * zoom) / 2);
  const halfDepthMm = Math.abs(rotate(tableMiddle(), -facing.value)[1]);
  const at = add(tableMiddle(), rotate([0, halfDepthMm - fromEdgeMm], facing.value));
  return (
    <div class={classes(stage.veil, isSeeThrough && stage.seeThrough)}>
      <Placed at={at} angle={facing.value} class={stage.turning}>
        <div ref={menu} style={{ scale: `${zoom}` }}>
          {children}
        </div>
      </Placed>
      <TurnHandles />
    </div>
  );
}
