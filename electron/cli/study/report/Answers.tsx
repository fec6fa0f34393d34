import type { JSX } from 'preact';
import { type Question, textIn } from '../../../../shared/playtest/protocol.ts';
import { compare } from '../../../../shared/study/report/comparison.ts';
import { estimate } from '../../../../shared/study/report/inference.ts';
import { type AskedQuestion, type GivenAnswer, numbersOf } from '../../../../shared/study/report/study.ts';
import { Compared, ConditionName, intervalOf } from './Compared.tsx';
import { colourOf, counted, short } from './format.ts';

/** The values that can be given, each with its words. */
function valuesOf(question: Question): { value: string | number; label: string }[] {
  if (question.type === 'choice')
    return question.choices.map(({ id, text }) => ({ value: id, label: textIn(text, 'en') }));
  if (question.type === 'text') return [];
  const { min, max, low, high } = question;
  return Array.from({ length: max - min + 1 }, (_, step) => max - step).map((value) => ({
    value,
    label: `${value === min ? textIn(low, 'en') : value === max ? textIn(high, 'en') : ''} ${value}`.trim(),
  }));
}

interface Props {
  asked: AskedQuestion;
  conditions: string[];
}

/** How often each value was given, with a column of bars for each condition. */
function Distribution({ asked: { question, answers }, conditions }: Props): JSX.Element {
  const shown = ['', ...conditions].filter((condition) => answers.some((one) => one.condition === condition));
  const rows = valuesOf(question).map(({ value, label }) => ({
    value,
    label,
    counts: shown.map(
      (condition) => answers.filter((one) => one.condition === condition && one.value === value).length,
    ),
  }));
  const most = Math.max(1, ...rows.flatMap(({ counts }) => counts));
  return (
    <table class="bars">
      <thead>
        <tr>
          <td />
          {shown.map((condition) => (
            <th key={condition} scope="col">
              {condition ? <ConditionName conditions={conditions} condition={condition} /> : 'Answers'}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ value, label, counts }) => (
          <tr key={value}>
            <th scope="row">{label}</th>
            {shown.map((condition, column) => (
              <td key={condition}>
                <span
                  style={{
                    width: `${Math.round((80 * (counts[column] ?? 0)) / most)}%`,
                    background: condition ? colourOf(conditions, condition) : undefined,
                  }}
                />
                {counts[column]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const Texts = ({ answers, conditions }: { answers: GivenAnswer[]; conditions: string[] }): JSX.Element => (
  <ul class="texts">
    {['', ...conditions]
      .flatMap((condition) => answers.filter((one) => one.condition === condition))
      .map(({ code, team, condition, value }) => (
        <li
          key={`${team} ${code} ${condition}`}
          style={condition ? { borderColor: colourOf(conditions, condition) } : undefined}
        >
          <blockquote dir="auto">{value}</blockquote>
          <small>
            Participant {code}
            {condition && (
              <>
                , after <ConditionName conditions={conditions} condition={condition} />
              </>
            )}
          </small>
        </li>
      ))}
  </ul>
);

export function Answers({ asked, conditions, anchor }: Props & { anchor: string }): JSX.Element {
  const { question, isAtEnd, answers } = asked;
  const label = textIn(question.text, 'en');
  const given = answers.filter(({ value }) => value !== null);
  const numbers = numbersOf(asked);
  const overall = isAtEnd && numbers.length > 0 ? estimate(numbers.map(({ value }) => value)) : undefined;
  const passed = answers.length - given.length;
  return (
    <article id={anchor} class={question.type === 'text' ? 'wide' : undefined}>
      <h4>{label}</h4>
      <p class="meaning">
        <code>{question.id}</code> · {counted(given.length, 'answer')}
        {passed > 0 && `, and ${passed} left open`}
        {overall && ` · mean ${short(overall.mean)}${overall.test ? `, 95% CI ${intervalOf(overall)}` : ''}`}
      </p>
      {question.type === 'text' && <Texts answers={given} conditions={conditions} />}
      {question.type !== 'text' && given.length > 0 && <Distribution asked={asked} conditions={conditions} />}
      {question.type === 'scale' && !isAtEnd && numbers.length > 0 && (
        <Compared
          label={label}
          comparison={compare(numbers, conditions)}
          conditions={conditions}
          scale={[question.min, question.max]}
        />
      )}
    </article>
  );
}
