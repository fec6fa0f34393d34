import type { ComponentChildren, JSX } from 'preact';
import { QUARTER_TURN, scale, sub, turnBetween, type Vec } from '../../shared/geometry.ts';
import { host } from '../connection/store.ts';
import { faceTowards, facing } from '../stage/facing.ts';
import { fit } from '../stage/fit.ts';
import { words } from '../theme/words.ts';
import { classes } from './classes.ts';
import { Button } from './controls.tsx';
import { Placed } from './Placed.tsx';
import stage from './stage.module.css';

const say = words({ turn: 'Turn the menu this way' }, { turn: 'Menü hierher drehen' });

const EDGE_MM = 24;

export const tableMiddle = (): Vec => scale(host().table.sizeMm, 0.5);

/** A screen over the table that faces one side. A handle on each other side turns it there. */
export function Facing({ children, class: kind }: { children: ComponentChildren; class?: string }): JSX.Element {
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
    <div class={classes(stage.veil, kind)}>
      <Placed at={[x, y]} angle={facing.value} zoom={zoom} class={stage.turning}>
        {children}
      </Placed>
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
    </div>
  );
}
