import type { ComponentChildren, JSX } from 'preact';
import { blockStatus, type Group, isOver } from '../../../../shared/playtest/group.ts';
import { type Condition, textIn } from '../../../../shared/playtest/protocol.ts';
import { type Comparison, compare } from '../../../../shared/study/report/comparison.ts';
import { numbersOf, observationsOf, type Study } from '../../../../shared/study/report/study.ts';
import { Answers } from './Answers.tsx';
import { Compared, ConditionName, Head } from './Compared.tsx';
import { clock, counted } from './format.ts';
import { Glance } from './Glance.tsx';
import style from './style.css?raw';

const ROUTINE_EVENTS = ['start', 'block-start', 'block-end', 'finish'];

const settingsOf = ({ mode, seats, options, controls, lesson, durationS }: Condition): string =>
  [
    `${mode} for ${clock(durationS)} min`,
    seats.join(', '),
    ...Object.entries(options).map(([name, value]) => `${name}: ${value}`),
    ...(controls ? [`only ${controls.join(', ')}`] : []),
    lesson ? 'with a lesson' : 'no lesson',
  ].join(' · ');

/** What became of each attempt at a block that the group began or skipped. */
function statusesOf(group: Group): string[] {
  const places = new Map(group.events.map((event) => [`${event.block} ${event.attempt}`, event]));
  return [...places.values()].flatMap(({ block, attempt }) =>
    block === null || attempt === null ? [] : blockStatus(group, block, attempt),
  );
}

const codesIn = ({ participants }: Group): number[] => participants.flatMap(({ code }) => code ?? []);

function Overview({ study: { groups, sittings, conditions } }: { study: Study }): JSX.Element {
  const codes = new Set([...groups.flatMap(codesIn), ...[...sittings.values()].map(({ code }) => code)]);
  const statuses = groups.flatMap(statusesOf);
  const complete = statuses.filter((status) => status === 'complete').length;
  const ofVisits = [
    [groups.length, 'Visits'],
    [complete, 'Complete blocks'],
    [statuses.length - complete, 'Blocks left out'],
  ];
  const names = [...conditions.keys()];
  return (
    <>
      <dl class="totals">
        {[[codes.size, 'Participants'], ...(groups.length > 0 ? ofVisits : [])].map(([count, name]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {groups.length === 0 && (
        <p>These games had no set length or order. Each mode stands for a condition, and each visit for a block.</p>
      )}
      <ul class="conditions">
        {[...conditions].map(
          ([name, condition]) =>
            condition && (
              <li key={name}>
                <ConditionName conditions={names} condition={name} /> {settingsOf(condition)}
              </li>
            ),
        )}
      </ul>
    </>
  );
}

const incidentsOf = ({ events }: Group): string =>
  events
    .filter(({ type }) => !ROUTINE_EVENTS.includes(type))
    .map(({ type, block, step, playedMs }) => {
      const where =
        block === null ? step : `block ${block}, ${step === 'play' ? `after ${clock(playedMs / 1000)}` : step}`;
      return `${type} (${where})`;
    })
    .join('; ');

const Visits = ({ groups }: { groups: Group[] }): JSX.Element => (
  <article class="wide">
    <table class="visits">
      <Head columns={['Group', 'Began (UTC)', 'Participants', 'Order', 'Visit', 'Interruptions']} />
      <tbody>
        {groups.map((group) => (
          <tr key={group.id}>
            <th scope="row">{group.group}</th>
            <td>{group.startedAt.slice(0, 16).replace('T', ' ')}</td>
            <td>{codesIn(group).join(', ')}</td>
            <td>{group.order.join(' → ')}</td>
            <td>{isOver(group) ? group.step.kind : 'running'}</td>
            <td>{incidentsOf(group)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </article>
);

const Part = ({ title, cards }: { title: string; cards: ComponentChildren[] }): JSX.Element | null =>
  cards.length === 0 ? null : (
    <>
      <h3>{title}</h3>
      <div class="cards">{cards}</div>
    </>
  );

/** Whether there is anything to plot. */
const varies = ({ samples }: Comparison): boolean =>
  new Set(samples.flatMap(({ points }) => points.map(({ value }) => value))).size > 1;

/** `prefix` keeps this study's anchors apart from the other studies'. */
function StudySection({ study, prefix }: { study: Study; prefix: string }): JSX.Element {
  const conditions = [...study.conditions.keys()];
  const measures = [...study.headings]
    .map(([key, heading], index) => {
      const comparison = compare(observationsOf(study, key), conditions);
      return { ...heading, comparison, anchor: varies(comparison) ? `${prefix}m${index}` : undefined };
    })
    .filter(({ comparison }) => comparison.samples.length > 0);
  const questions = [...study.questions.values()].map((asked, index) => ({ asked, anchor: `${prefix}q${index}` }));
  const scales = questions
    .filter(({ asked }) => !asked.isAtEnd && numbersOf(asked).length > 0)
    .map(({ asked, anchor }) => ({
      label: textIn(asked.question.text, 'en'),
      comparison: compare(numbersOf(asked), conditions),
      anchor,
    }));
  const plotted = measures
    .filter(({ anchor }) => anchor)
    .map(({ label, meaning, unit, isMean, comparison, anchor }) => (
      <article key={anchor} id={anchor}>
        <h4>
          {label} <small>{[unit, isMean ? 'mean over a block' : 'total of a block'].filter(Boolean).join(', ')}</small>
        </h4>
        <p class="meaning">{meaning}.</p>
        <Compared label={label} comparison={comparison} conditions={conditions} />
      </article>
    ));
  const answersAt = (isAtEnd: boolean): JSX.Element[] =>
    questions
      .filter(({ asked }) => asked.isAtEnd === isAtEnd)
      .map(({ asked, anchor }) => <Answers key={anchor} asked={asked} anchor={anchor} conditions={conditions} />);
  const lines = [...measures, ...scales];
  return (
    <section>
      <h2>
        {study.title} {study.name && <code>{study.name}</code>}
      </h2>
      <Overview study={study} />
      <Part
        title="At a glance"
        cards={lines.length > 0 ? [<Glance key="glance" lines={lines} conditions={conditions} />] : []}
      />
      <Part title="Play" cards={plotted} />
      <Part title="Questions after each block" cards={answersAt(false)} />
      <Part title="Questions at the end" cards={answersAt(true)} />
      <Part title="Visits" cards={study.groups.length > 0 ? [<Visits key="visits" groups={study.groups} />] : []} />
    </section>
  );
}

const Method = (): JSX.Element => (
  <footer>
    <h3>How to read this</h3>
    <p>
      Each dot is one participant, and a line joins one person's dots. Point at a dot for its code. The diamond is the
      mean, and the bar through it is the 95% confidence interval from Student's t. A bar that reaches the edge of its
      plot goes on beyond it. A measure that is the same for everybody has no plot.
    </p>
    <p>
      Only complete blocks count, with their answers. One that was repeated, skipped or broken off is left out, and so
      is all that bots did. Somebody who had a condition twice counts once, with their mean.
    </p>
    <p>
      A difference is taken within each participant who has both conditions, and tested with a two-sided paired t-test.
      People who play together affect each other, so the row for groups first averages each group's differences, and is
      the one to report for pairs. There is no interval for one value, or for values that are all alike. Nothing is
      corrected for the number of comparisons, and scales are treated as numbers.
    </p>
  </footer>
);

export const Page = ({ studies, writtenAt }: { studies: Study[]; writtenAt: string }): JSX.Element => (
  <html lang="en">
    <head>
      <meta charset="utf-8" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>TUMtris study report</title>
      <style dangerouslySetInnerHTML={{ __html: style }} />
    </head>
    <body>
      <header>
        <h1>Study report</h1>
        <p>
          TUMtris · {counted(studies.filter(({ name }) => name).length, 'protocol')} · written{' '}
          {writtenAt.slice(0, 16).replace('T', ' ')} UTC
        </p>
      </header>
      <main>
        {studies.length === 0 && <p>No group's visit is logged, and no game with a participant's code.</p>}
        {studies.map((study, index) => (
          <StudySection key={study.name} study={study} prefix={`s${index}`} />
        ))}
        <Method />
      </main>
    </body>
  </html>
);
