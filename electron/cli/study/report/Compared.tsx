import type { JSX } from 'preact';
import type { Comparison, Difference } from '../../../../shared/study/report/comparison.ts';
import type { Estimate } from '../../../../shared/study/report/inference.ts';
import { colourOf, pValue, short, signed } from './format.ts';
import { DifferencePlot, type Range, SamplesPlot } from './plots.tsx';

export const NONE = '–';

export const intervalOf = ({ test }: Estimate, write: (value: number) => string = short): string =>
  test ? `${write(test.low)} to ${write(test.high)}` : NONE;

export const ConditionName = ({ conditions, condition }: { conditions: string[]; condition: string }): JSX.Element => (
  <b style={{ color: colourOf(conditions, condition) }}>{condition}</b>
);

const TestRow = ({ over, estimate }: { over: string; estimate: Estimate }): JSX.Element => (
  <tr>
    <th scope="row">{over}</th>
    <td>{estimate.n}</td>
    <td>{signed(estimate.mean)}</td>
    <td>{intervalOf(estimate, signed)}</td>
    <td>{estimate.test ? short(estimate.test.t) : NONE}</td>
    <td>{estimate.test ? pValue(estimate.test.p) : NONE}</td>
  </tr>
);

export const Head = ({ columns }: { columns: string[] }): JSX.Element => (
  <thead>
    <tr>
      {columns.map((column) => (
        <th key={column} scope="col">
          {column}
        </th>
      ))}
    </tr>
  </thead>
);

function Paired({
  difference,
  all,
  conditions,
}: {
  difference: Difference;
  all: Difference[];
  conditions: string[];
}): JSX.Element {
  const { from, to, byGroup } = difference;
  return (
    <>
      <h5>
        <ConditionName conditions={conditions} condition={to} /> minus{' '}
        <ConditionName conditions={conditions} condition={from} />
      </h5>
      <DifferencePlot difference={difference} all={all} />
      <table class="figures">
        <Head columns={['Paired over', 'n', 'Mean', '95% CI', 't', 'p']} />
        <tbody>
          <TestRow over="participants" estimate={difference} />
          {byGroup && <TestRow over="groups" estimate={byGroup} />}
        </tbody>
      </table>
    </>
  );
}

interface Props {
  label: string;
  comparison: Comparison;
  conditions: string[];
  scale?: Range;
}

/** One measure by condition, and its paired differences. */
export const Compared = ({ label, comparison: { samples, differences }, conditions, scale }: Props): JSX.Element => (
  <>
    <SamplesPlot label={label} samples={samples} conditions={conditions} scale={scale} />
    <table class="figures">
      <Head columns={['Condition', 'n', 'Mean', '95% CI', 'SD']} />
      <tbody>
        {samples.map((sample) => (
          <tr key={sample.condition}>
            <th scope="row">
              <ConditionName conditions={conditions} condition={sample.condition} />
            </th>
            <td>{sample.n}</td>
            <td>{short(sample.mean)}</td>
            <td>{intervalOf(sample)}</td>
            <td>{sample.sd === null ? NONE : short(sample.sd)}</td>
          </tr>
        ))}
      </tbody>
    </table>
    {differences.map((difference) => (
      <Paired
        key={`${difference.from} ${difference.to}`}
        difference={difference}
        all={differences}
        conditions={conditions}
      />
    ))}
  </>
);
