// How the report writes numbers and conditions.

/** These differ also for people who cannot tell red from green. Every mark has its condition's name near it, too. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#a2489b', '#b8860b', '#3f4a5a'];

export const colourOf = (conditions: readonly string[], condition: string): string =>
  COLOURS[Math.max(0, conditions.indexOf(condition)) % COLOURS.length] as string;

const FIGURE = new Intl.NumberFormat('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const PLAIN = new Intl.NumberFormat('en', { maximumFractionDigits: 3 });
const NOISE = 1e-9;

const write = (format: Intl.NumberFormat, value: number): string =>
  Math.abs(value) < NOISE ? '0' : format.format(value).replace('-', '−');

/** An estimate has three significant digits, or all that come before the point. */
export const short = (value: number): string => write(Math.abs(value) < 1000 ? FIGURE : WHOLE, value);

/** A tick or one participant's value has no zeros at its end. */
export const plain = (value: number): string => write(PLAIN, value);

export const signed = (value: number, format = short): string => (value >= NOISE ? '+' : '') + format(value);

export const pValue = (p: number): string => (p < 0.001 ? '< 0.001' : p.toFixed(3));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const clock = (seconds: number): string =>
  `${Math.floor(Math.round(seconds) / 60)}:${String(Math.round(seconds) % 60).padStart(2, '0')}`;
