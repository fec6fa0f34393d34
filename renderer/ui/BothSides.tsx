import type { JSX } from 'preact';
import { add, rotate } from '../../shared/geometry.ts';
import { tableAngle } from '../../shared/table.ts';
import { host } from '../connection/store.ts';
import { isUpright } from '../stage/facing.ts';
import { fit } from '../stage/fit.ts';
import { classes } from './classes.ts';
import { tableMiddle } from './Facing.tsx';
import { Placed } from './Placed.tsx';
import stage from './stage.module.css';

/** Shows the same content to both long sides, or to a desktop's one, each copy `fromMiddle` mm from the middle. The game stays visible. */
export function BothSides({ fromMiddle, Content }: { fromMiddle: number; Content(): JSX.Element }): JSX.Element {
  const { zoom } = fit.value;
  const angles = isUpright.value ? [0] : [0, Math.PI].map((turn) => tableAngle(host().table) + turn);
  return (
    <div class={classes(stage.veil, stage.clear)}>
      {angles.map((angle) => (
        <Placed key={angle} at={add(tableMiddle(), rotate([0, fromMiddle * zoom], angle))} angle={angle} zoom={zoom}>
          <Content />
        </Placed>
      ))}
    </div>
  );
}
