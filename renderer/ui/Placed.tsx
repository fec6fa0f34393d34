import type { ComponentChildren, JSX } from 'preact';
import type { Vec } from '../../shared/geometry.ts';
import { classes } from './classes.ts';
import stage from './stage.module.css';

interface PlacedProps {
  /** Where the content's middle lies, in mm. */
  at: Vec;
  angle?: number;
  zoom?: number;
  accent?: string;
  class?: string;
  children: ComponentChildren;
}

/** Puts something on the table, turned towards its reader. Inside the stage a CSS pixel is a millimetre. */
export function Placed({ at, angle = 0, zoom = 1, accent, class: kind, children }: PlacedProps): JSX.Element {
  const transform = `translate(${at[0]}px, ${at[1]}px) translate(-50%, -50%) rotate(${angle}rad) scale(${zoom})`;
  return (
    <div class={classes(stage.placed, kind)} style={{ transform, '--accent': accent }}>
      {children}
    </div>
  );
}
