export interface Figure {
  name: string;
  value: number;
  unit?: string;
  atMost?: number;
  atLeast?: number;
}

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const percentile = (values: number[], percent: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];

export function timeMs(action: () => void) {
  const startMs = performance.now();
  action();
  return performance.now() - startMs;
}

function rowOf({ name, value, unit = '', atMost, atLeast }: Figure) {
  const measured = `${Number(value.toPrecision(3))} ${unit}`;
  if (atMost !== undefined) return [name, measured, `at most ${atMost} ${unit}`, value <= atMost ? 'met' : 'missed'];
  if (atLeast !== undefined)
    return [name, measured, `at least ${atLeast} ${unit}`, value >= atLeast ? 'met' : 'missed'];
  return [name, measured, '', ''];
}

/** Prints a benchmark's table. A missed goal makes the exit code 1. */
export function printFigures(title: string, figures: Figure[]) {
  const rows = [['Figure', 'Measured', 'Goal', ''], ...figures.map(rowOf)];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd());
  console.log(`${title}\n${lines.join('\n')}\n`);
  if (rows.some((row) => row[3] === 'missed')) process.exitCode = 1;
}
