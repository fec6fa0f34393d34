import type { ComponentChildren, JSX } from 'preact';
import { REACH_MM } from '../../shared/game-kit/game.ts';
import { add, QUARTER_TURN, rotate, scale, sub, turnBetween, type Vec } from '../../shared/geometry.ts';
import { host, visit } from '../connection/store.ts';
import { faceTowards, facing } from '../stage/facing.ts';
import { fit } from '../stage/fit.ts';
import { words } from '../theme/words.ts';
import { Button } from './controls.tsx';
import { Placed } from './Placed.tsx';
import stage from './stage.module.css';

const say = words({ turn: 'Turn the menu this way' }, { turn: 'Menü hierher drehen' });

const EDGE_MM = 24;

/** How far from its reader's edge a menu has its middle and its top, in its own pixels. */
const MIDDLE_FROM_EDGE = 375;
const TOP_FROM_EDGE = 700;
const REACH_ZOOM = REACH_MM / TOP_FROM_EDGE;

export const tableMiddle = (): Vec => scale(host().table.sizeMm, 0.5);

/** A handle on each side that menus do not face, which turns them there. */
export function TurnHandles(): JSX.Element {
  const [x, y] = tableMiddle();
  const { zoom } = fit.value;
  const edge = EDGE_MM * zoom;
  const handles: Vec[] = [
    [x, 2 * y - edge],
    [edge, y],
    [x, edge],
    [2 * x - edge, y],
  ];
  return (
    <>
      {handles.map(
        (at, side) =>
          Math.abs(turnBetween(facing.value, side * QUARTER_TURN)) > 0.1 && (
            <Placed key={side} at={at} angle={side * QUARTER_TURN} zoom={zoom}>
              <Button
                class={stage.handle}
                icon="person"
                label={say().turn}
                onPress={() => faceTowards(sub(at, [x, y]))}
              />
            </Placed>
          ),
      )}
    </>
  );
}

/** A screen over the table that faces one side, and lies as near to a short side as it would to a long one. */
export function Facing({ children }: { children: ComponentChildren }): JSX.Element {
  const zoom = Math.min(fit.value.zoom, visit.value.reach ? REACH_ZOOM : Infinity);
  const halfDepthMm = Math.abs(rotate(tableMiddle(), -facing.value)[1]);
  const at = add(tableMiddle(), rotate([0, halfDepthMm - MIDDLE_FROM_EDGE * zoom], facing.value));
  return (
    <div class={stage.veil}>
      <Placed at={at} angle={facing.value} zoom={zoom} class={stage.turning}>
        {children}
      </Placed>
      <TurnHandles />
    </div>
  );
}
