import type { JSX } from 'preact';
import art from '../ui/art.module.css';
import type { Poster } from './card.ts';

export type Stroke = readonly [colour: string, path: string];

/** A picture in glowing lines, from SVG paths in a box of 100 by 100. */
export function LineArt({ strokes }: { strokes: readonly Stroke[] }): JSX.Element {
  return (
    <svg
      class={art.art}
      viewBox="-4 -4 108 108"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {strokes.map(([colour, path]) => (
        <g key={path} stroke={colour}>
          <path d={path} stroke-width={11} opacity={0.18} />
          <path d={path} stroke-width={4.5} />
        </g>
      ))}
    </svg>
  );
}

/** Makes a poster for each mode from its strokes and its words. */
export const postersOf = <Mode extends string>(
  art: Record<Mode, readonly Stroke[]>,
  words: Record<NoInfer<Mode>, Omit<Poster, 'Art'>>,
): Record<string, Poster> =>
  Object.fromEntries(
    (Object.keys(art) as Mode[]).map((mode) => [mode, { ...words[mode], Art: () => <LineArt strokes={art[mode]} /> }]),
  );
