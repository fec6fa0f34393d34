// The report's statistics. The t distribution comes from the library.
import ttest from '@stdlib/stats-ttest';

export interface Estimate {
  n: number;
  mean: number;
  /** The sample's standard deviation. One value has none. */
  sd: number | null;
  /** The mean's 95% confidence interval, and the two-sided t-test against 0. Values that are all alike have none. */
  test: { low: number; high: number; t: number; df: number; p: number } | null;
}

/** Values that differ by less than this share of their size differ only by rounding. */
const ROUNDING = 1e-9;

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Given paired differences, this is the paired t-test. */
export function estimate(values: number[]): Estimate {
  const [n, mean] = [values.length, meanOf(values)];
  if (n < 2) return { n, mean, sd: null, test: null };
  if (values.every((value) => Math.abs(value - mean) <= ROUNDING * Math.max(1, Math.abs(mean))))
    return { n, mean, sd: 0, test: null };
  // What the library calls sd is the standard error.
  const { ci, statistic: t, df, pValue: p, sd: standardError } = ttest(values);
  const [low, high] = ci as [number, number];
  return { n, mean, sd: standardError * Math.sqrt(n), test: { low, high, t, df, p } };
}
