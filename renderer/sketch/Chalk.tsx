import type { JSX } from 'preact';
import { DRAWING_SIZE, type Drawing } from '../../shared/game-kit/drawing.ts';
import css from './sketch.module.css';

/** Between the strokes that shade solid ground, in the drawing's units. */
const HATCH = 44;

/** A drawing in chalk on a slate. */
export function Chalk({ drawing }: { drawing: Drawing }): JSX.Element {
  return (
    <svg class={css.chalk} viewBox={`0 0 ${DRAWING_SIZE.join(' ')}`} aria-hidden="true">
      <pattern id="hatch" width={HATCH} height={HATCH} patternUnits="userSpaceOnUse" patternTransform="rotate(40)">
        <path d={`M${HATCH / 2} 0v${HATCH}`} />
      </pattern>
      <path d={drawing.map((outline) => `M${outline.join(' ')}z`).join('')} fill="url(#hatch)" fill-rule="evenodd" />
    </svg>
  );
}
