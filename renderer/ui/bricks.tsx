import type { JSX } from 'preact';
import type { Vec } from '../../shared/geometry.ts';
import { CELLS, SHAPES, type Shape } from '../../shared/shapes.ts';
import { SHAPE_COLOURS } from '../theme/palette.ts';
import art from './art.module.css';

function Brick({ at, colour }: { at: Vec; colour: string }): JSX.Element {
  return (
    <g transform={`translate(${at[0]} ${at[1]})`}>
      <rect x={-0.46} y={-0.46} width={0.92} height={0.92} rx={0.16} fill={colour} />
      <rect x={-0.31} y={-0.31} width={0.62} height={0.62} rx={0.07} fill="#001" opacity={0.2} />
    </g>
  );
}

const MARK_COLOURS: Record<string, string> = { ...SHAPE_COLOURS, '#': '#33406e' };

/** A picture in bricks, written as rows of text: a shape's letter takes its colour, `#` is plain, the rest is empty. */
export function BrickArt({ rows, class: kind = art.art }: { rows: readonly string[]; class?: string }): JSX.Element {
  return (
    <svg class={kind} viewBox={`-0.5 -0.5 ${rows[0]?.length} ${rows.length}`} aria-hidden="true">
      {rows.flatMap((row, y) =>
        [...row].map(
          (mark, x) => MARK_COLOURS[mark] && <Brick key={`${x} ${y}`} at={[x, y]} colour={MARK_COLOURS[mark]} />,
        ),
      )}
    </svg>
  );
}

const LETTERS = ['###.#.#.#...#', '.#..#.#.##.##', '.#..#.#.#.#.#', '.#..#.#.#...#', '.#..###.#...#'];

export function Logo(): JSX.Element {
  const rows = LETTERS.map((row) =>
    [...row].map((mark, x) => (mark === '#' ? 'IZO'[Math.min(2, x >> 2)] : '.')).join(''),
  );
  return (
    <h1 class={art.logo} aria-label="TUMtris">
      <BrickArt rows={rows} class="" />
      tris
    </h1>
  );
}

/** A token as it looks from above: four wooden cubes in a clear frame, drawn round its centroid at a pitch of 50. */
export function WoodenToken({ shape }: { shape: Shape }): JSX.Element {
  return (
    <svg class={art.token} viewBox="-2.1 -2.1 4.2 4.2" aria-hidden="true">
      <g opacity={0.3} fill="#cfe6ff">
        {CELLS[shape].map(([x, y]) => (
          <rect key={`${x} ${y}`} x={x - 0.505} y={y - 0.505} width={1.01} height={1.01} rx={0.05} />
        ))}
      </g>
      {CELLS[shape].map(([x, y], cube) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          <rect x={-0.28} y={-0.25} width={0.62} height={0.62} rx={0.08} fill="#000" opacity={0.45} />
          <rect
            x={-0.3}
            y={-0.3}
            width={0.6}
            height={0.6}
            rx={0.06}
            fill="#dcaa6b"
            stroke="#f6d5a3"
            stroke-width={0.025}
          />
          <path
            d="M-.27-.19q.2-.06.54.02M-.27-.04q.3.07.54-.03M-.27.1q.2-.04.54.03M-.27.21q.3.03.54 0"
            transform={`rotate(${90 * (cube + SHAPES.indexOf(shape))})`}
            fill="none"
            stroke="#a9733a"
            stroke-width={0.018}
          />
          <circle r={0.12} fill={SHAPE_COLOURS[shape]} stroke="#5c3a17" stroke-width={0.02} />
        </g>
      ))}
    </svg>
  );
}
