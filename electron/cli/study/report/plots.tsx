// A measure's two plots, as SVG.
import type { JSX } from 'preact';
import type { Difference, Point, Sample } from '../../../../shared/study/report/comparison.ts';
import type { Estimate } from '../../../../shared/study/report/inference.ts';
import { colourOf, plain, signed } from './format.ts';

export type Range = readonly [low: number, high: number];

const WIDTH = 480;
const PLOT = { left: 52, right: 470, top: 12, bottom: 192, height: 220 };
const STRIP = { left: 16, right: 464, middle: 22, bottom: 50, height: 68 };
const MAX_STEPS = 5;
const DOT_RADIUS = 3.5;
const MAX_SWARM = { across: 36, along: 16 };
/** About the width of a letter in a condition's name. */
const LETTER_WIDTH = 7.5;

const tenth = (value: number): number => Math.round(value * 10) / 10;

/** Round numbers that span a range. */
function ticksOver([low, high]: Range): number[] {
  if (low === high) return [low - 1, low, low + 1];
  const least = (high - low) / MAX_STEPS;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((one) => one >= least) ?? least;
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** The range of the points and of zero. The intervals of very few people are too wide to fit, and are cut off. */
function rangeOf(sets: readonly (Estimate & { points: Point[] })[]): Range {
  const values = sets.flatMap(({ points }) => points.map(({ value }) => value));
  const [low, high] = [values.reduce((a, b) => Math.min(a, b), 0), values.reduce((a, b) => Math.max(a, b), 0)];
  const ends = sets.flatMap(({ test }) => (test ? [test.low, test.high] : []));
  const room = (high - low) / 2;
  return [Math.max(low - room, Math.min(low, ...ends)), Math.min(high + room, Math.max(high, ...ends))];
}

function scaleOf(ticks: number[], from: number, to: number): (value: number) => number {
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  return (value) => tenth(from + (to - from) * Math.min(1, Math.max(0, (value - low) / (high - low))));
}

/** Moves points that would hide each other sideways, by their codes. */
function swarm(points: readonly Point[], place: (value: number) => number, reach: number): Map<number, number> {
  const rows = new Map<number, number[]>();
  for (const { code, value } of points) {
    const row = Math.round(place(value) / (2 * DOT_RADIUS));
    rows.set(row, rows.get(row) ?? []);
    rows.get(row)?.push(code);
  }
  return new Map(
    [...rows.values()].flatMap((codes) => {
      const gap = Math.min(2 * DOT_RADIUS + 0.5, (2 * reach) / codes.length);
      return codes.map((code, index) => [code, tenth((index - (codes.length - 1) / 2) * gap)] as const);
    }),
  );
}

interface SamplesProps {
  label: string;
  samples: Sample[];
  conditions: string[];
  /** The ends of a question's scale. */
  scale?: Range;
}

/** Every participant's point in each condition, joined by a line, and beside them the mean with its interval. */
export function SamplesPlot({ label, samples, conditions, scale }: SamplesProps): JSX.Element {
  const ticks = scale
    ? Array.from({ length: scale[1] - scale[0] + 1 }, (_, step) => scale[0] + step)
    : ticksOver(rangeOf(samples));
  const y = scaleOf(ticks, PLOT.bottom, PLOT.top);
  const slot = (PLOT.right - PLOT.left) / samples.length;
  const reach = Math.min(MAX_SWARM.across, slot / 4);
  const columns = samples.map((sample, index) => {
    const x = tenth(PLOT.left + slot * (index + 0.5));
    const offsets = swarm(sample.points, y, reach);
    const dots = new Map(
      sample.points.map(({ code, value }) => [code, { value, x: tenth(x + (offsets.get(code) ?? 0)), y: y(value) }]),
    );
    const meanX = tenth(x + (index < samples.length / 2 - 0.5 ? -1 : 1) * (reach + 12));
    return { sample, x, dots, meanX };
  });
  return (
    <svg viewBox={`0 0 ${WIDTH} ${PLOT.height}`} role="img" aria-label={`${label}, for each participant and condition`}>
      {ticks.map((tick) => (
        <g key={tick}>
          <path class="grid" d={`M${PLOT.left} ${y(tick)}H${PLOT.right}`} />
          <text x={PLOT.left - 8} y={y(tick) + 4} text-anchor="end">
            {plain(tick)}
          </text>
        </g>
      ))}
      {columns.slice(1).flatMap(({ dots }, index) =>
        [...dots].map(([code, to]) => {
          const from = columns[index]?.dots.get(code);
          return from && <path key={code} class="pair" d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />;
        }),
      )}
      {columns.map(({ sample: { condition, mean, test }, x, dots, meanX }) => (
        <g key={condition} style={{ color: colourOf(conditions, condition) }}>
          {[...dots].map(([code, dot]) => (
            <circle key={code} class="dot" cx={dot.x} cy={dot.y} r={DOT_RADIUS}>
              <title>{`Participant ${code}: ${plain(dot.value)}`}</title>
            </circle>
          ))}
          {test && <path class="interval" d={`M${meanX} ${y(test.low)}V${y(test.high)}`} />}
          <path class="mean" d={`M${meanX} ${y(mean)}m0 -6l6 6l-6 6l-6 -6z`} />
          <text
            class="condition"
            x={x}
            y={PLOT.height - 6}
            text-anchor="middle"
            textLength={condition.length * LETTER_WIDTH > slot ? slot - 4 : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {condition}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** Every participant's difference, and below them the mean with its interval. All of a measure's share one axis. */
export function DifferencePlot({ difference, all }: { difference: Difference; all: Difference[] }): JSX.Element {
  const { points, mean, test, from, to } = difference;
  const ticks = ticksOver(rangeOf(all));
  const x = scaleOf(ticks, STRIP.left, STRIP.right);
  const offsets = swarm(points, x, MAX_SWARM.along);
  const meanY = STRIP.bottom - 7;
  return (
    <svg viewBox={`0 0 ${WIDTH} ${STRIP.height}`} role="img" aria-label={`${to} minus ${from}, for each participant`}>
      {ticks.map((tick) => (
        <g key={tick}>
          <path class={tick === 0 ? 'zero' : 'grid'} d={`M${x(tick)} 2V${STRIP.bottom + 2}`} />
          <text x={x(tick)} y={STRIP.height - 2} text-anchor="middle">
            {signed(tick, plain)}
          </text>
        </g>
      ))}
      {points.map(({ code, value }) => (
        <circle
          key={code}
          class="dot faint"
          cx={x(value)}
          cy={STRIP.middle - 2 + (offsets.get(code) ?? 0)}
          r={DOT_RADIUS}
        >
          <title>{`Participant ${code}: ${signed(value, plain)}`}</title>
        </circle>
      ))}
      {test && <path class="interval" d={`M${x(test.low)} ${meanY}H${x(test.high)}`} />}
      <path class="mean" d={`M${x(mean)} ${meanY}m0 -6l6 6l-6 6l-6 -6z`} />
    </svg>
  );
}
