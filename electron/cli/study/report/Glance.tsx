import type { JSX } from 'preact';
import type { Comparison } from '../../../../shared/study/report/comparison.ts';
import { ConditionName, intervalOf, NONE } from './Compared.tsx';
import { short, signed } from './format.ts';

interface Line {
  label: string;
  unit?: string;
  comparison: Comparison;
  /** The id of its card, if it has one. */
  anchor?: string;
}

/** Each measure's mean in each condition. Where there are just two, their paired difference fits in too. */
export function Glance({ lines, conditions }: { lines: Line[]; conditions: string[] }): JSX.Element {
  const isPair = conditions.length === 2;
  return (
    <article class="wide">
      <table class="figures glance">
        <thead>
          <tr>
            <th scope="col">Mean of</th>
            {conditions.map((condition) => (
              <th key={condition} scope="col">
                <ConditionName conditions={conditions} condition={condition} />
              </th>
            ))}
            {isPair && <th scope="col">Paired difference</th>}
            {isPair && <th scope="col">95% CI</th>}
          </tr>
        </thead>
        <tbody>
          {lines.map(
            ({
              label,
              unit,
              anchor,
              comparison: {
                samples,
                differences: [difference],
              },
            }) => (
              <tr key={anchor ?? label}>
                <th scope="row">
                  {anchor ? <a href={`#${anchor}`}>{label}</a> : label} <small>{unit}</small>
                </th>
                {conditions.map((condition) => {
                  const sample = samples.find((one) => one.condition === condition);
                  return <td key={condition}>{sample ? short(sample.mean) : NONE}</td>;
                })}
                {isPair && <td>{difference ? signed(difference.mean) : NONE}</td>}
                {isPair && <td>{difference ? intervalOf(difference, signed) : NONE}</td>}
              </tr>
            ),
          )}
        </tbody>
      </table>
    </article>
  );
}
