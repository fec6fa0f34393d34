// A participant's visits as SVG. Only numbers, checked dates and the words below go into it.
import type { VisitSpans } from './visits.ts';

const WORDS = {
  en: {
    title: 'Continuous play, participant',
    longest: 'Longest span',
    median: 'Median span',
    axis: 'Visit, its day (UTC) and its number of spans',
  },
  de: {
    title: 'Spielen am Stück, Code',
    longest: 'Längste Spanne',
    median: 'Median',
    axis: 'Besuch, sein Tag (UTC) und die Zahl seiner Spannen',
  },
};

const SIZE = { width: 720, height: 380 };
const PLOT = { left: 76, right: 700, top: 88, bottom: 290 };
const COLOURS = { longest: '#b3d1ee', median: '#0b4f8f', grid: '#dde1e8', text: '#1b2233' };
const MAX_BAR_WIDTH = 56;
const MAX_DATES = 7;
const MAX_GRID_STEPS = 5;
const GRID_STEPS_S = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800];

const short = (value: number): number => Number(value.toFixed(2));

const text = (x: number, y: number, content: string | number, anchor = 'middle', size = 14): string =>
  `<text x="${short(x)}" y="${short(y)}" text-anchor="${anchor}" font-size="${size}">${content}</text>`;

const rect = (x: number, y: number, width: number, height: number, fill: string): string =>
  `<rect x="${short(x)}" y="${short(y)}" width="${short(width)}" height="${short(height)}" fill="${fill}"/>`;

const clock = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** Bars, with no line through them: it shows what happened, and suggests no trend. */
export function chartOf(code: number, visits: readonly VisitSpans[], language: keyof typeof WORDS = 'en'): string {
  const say = WORDS[language];
  const highestS = visits.reduce((highest, { longestMs }) => Math.max(highest, longestMs / 1000), 1);
  const leastStepS = highestS / MAX_GRID_STEPS;
  const stepS = GRID_STEPS_S.find((step) => step >= leastStepS) ?? Math.ceil(leastStepS / 3600) * 3600;
  const steps = Math.ceil(highestS / stepS);
  const heightOf = (ms: number): number => ((PLOT.bottom - PLOT.top) * ms) / (1000 * steps * stepS);
  const slot = (PLOT.right - PLOT.left) / visits.length;
  const width = Math.min(MAX_BAR_WIDTH, slot * 0.7);
  const datedEvery = Math.ceil(visits.length / MAX_DATES);

  const grid = Array.from({ length: steps + 1 }, (_, step) => {
    const y = PLOT.bottom - heightOf(step * stepS * 1000);
    return (
      rect(PLOT.left, y, PLOT.right - PLOT.left, 1, COLOURS.grid) +
      text(PLOT.left - 8, y + 5, clock(step * stepS), 'end')
    );
  });
  const bars = visits.map(({ startedAt, spans, medianMs, longestMs }, index) => {
    const x = PLOT.left + slot * (index + 0.5);
    const bar = (ms: number, left: number, fill: string): string =>
      rect(left, PLOT.bottom - heightOf(ms), width / 2, heightOf(ms), fill);
    const labels = index % datedEvery === 0 ? [index + 1, startedAt.slice(0, 10), `n = ${spans}`] : [];
    return [
      bar(longestMs, x - width / 2, COLOURS.longest),
      bar(medianMs, x, COLOURS.median),
      ...labels.map((label, row) => text(x, PLOT.bottom + 20 + 17 * row, label, 'middle', 13)),
    ].join('');
  });
  const legend = (['longest', 'median'] as const).map((name, index) => {
    const x = 400 + 160 * index;
    return rect(x, 56, 14, 14, COLOURS[name]) + text(x + 20, 68, say[name], 'start');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE.width} ${SIZE.height}" role="img" aria-label="${say.title} ${code}" font-family="sans-serif" fill="${COLOURS.text}">`,
    rect(0, 0, SIZE.width, SIZE.height, '#fff'),
    text(24, 36, `${say.title} ${code}`, 'start', 21),
    text(PLOT.left - 8, 68, 'min:s', 'end'),
    ...legend,
    ...grid,
    ...bars,
    text((PLOT.left + PLOT.right) / 2, SIZE.height - 12, say.axis),
    '</svg>\n',
  ].join('\n');
}
