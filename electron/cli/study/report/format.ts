// How the report writes numbers and conditions.

/** These differ also for people who cannot tell red from green. Every mark has its condition's name near it, too. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#a2489b', '#b8860b', '#3f4a5a'];

export const colourOf = (conditions: readonly string[], condition: string): string =>
  COLOURS[Math.max(0, conditions.indexOf(condition)) % COLOURS.length] as string;

const SIGNIFICANT = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const NOISE = 1e-9;

/** Three significant digits, or all that come before the point. */
export function short(value: number): string {
  if (Math.abs(value) < NOISE) return '0';
  return (Math.abs(value) < 1000 ? SIGNIFICANT : WHOLE).format(value).replace('-', '−');
}

export const signed = (value: number): string => (value >= NOISE ? '+' : '') + short(value);

export const pValue = (p: number): string => (p < 0.001 ? '< 0.001' : p.toFixed(3));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const clock = (seconds: number): string =>
  `${Math.floor(Math.round(seconds) / 60)}:${String(Math.round(seconds) % 60).padStart(2, '0')}`;
