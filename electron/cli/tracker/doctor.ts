import { type Circumstances, createExam, diagnose, examine } from '../../../shared/doctor/exam.ts';
import type { Diagnosis, SenderFigures } from '../../../shared/doctor/findings.ts';
import type { Notice } from '../../../shared/doctor/notices.ts';
import { explain } from '../../../shared/doctor/words.ts';
import { createPipeline } from '../../../shared/tracking/pipeline.ts';
import type { Profile } from '../../../shared/tracking/profile.ts';
import { chooseInputs, type InputOptions, openInputs } from '../../host/inputs/inputs.ts';
import { dataFiles } from '../../host/storage/storage.ts';
import { interrupted } from '../../shell/signals.ts';
import { chosenProfile } from '../profile/profile.ts';
import { openRecording, type RecordingOptions } from './recording.ts';

type Options = InputOptions & RecordingOptions & { dataDir: string; seconds: number };

/** Sets up a tracking pipeline whose frames the doctor examines. The caller feeds it, from a capture or live. */
function startExam(profile: Profile, startMs: number) {
  const exam = createExam(startMs);
  const pipeline = createPipeline(profile, () => {});
  // The pipeline forgets noise and overload after a few seconds, but the diagnosis covers the whole run.
  const troubles: Pick<Circumstances['report'], 'noisy' | 'overloaded'> = { noisy: false, overloaded: false };
  pipeline.watch((frame) => {
    examine(exam, frame);
    const { noisy, overloaded } = pipeline.report();
    troubles.noisy ||= noisy;
    troubles.overloaded ||= overloaded;
  });

  function conclude(tMs: number, notices: Notice[]): Diagnosis {
    pipeline.advance(tMs);
    const last = pipeline.report();
    const report = { ...last, noisy: troubles.noisy, overloaded: troubles.overloaded || last.overloaded };
    return diagnose(exam, { report, notices, profile, tMs });
  }
  return { pipeline, conclude };
}

async function readRecording(path: string, options: Options): Promise<Diagnosis> {
  const { profile, play } = await openRecording(path, options);
  const { pipeline, conclude } = startExam(profile, 0);
  let lastMs = 0;
  for await (const { tMs } of play(pipeline)) lastMs = tMs;
  return conclude(lastMs, []);
}

async function listen(options: Options): Promise<Diagnosis> {
  const signalled = interrupted();
  const { pipeline, conclude } = startExam(await chosenProfile(options), performance.now());
  const inputs = await openInputs(chooseInputs(options, await dataFiles(options.dataDir).settings.read()), {
    receive: (bytes, origin) => pipeline.receive(bytes, origin, performance.now()),
    disconnect: (origin) => pipeline.disconnect(origin, performance.now()),
  });
  console.error(`Listening for ${options.seconds} s. Lay all seven tokens on the table, and drag a finger.`);
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([signalled, new Promise((resolve) => (timer = setTimeout(resolve, 1000 * options.seconds)))]);
  clearTimeout(timer);
  const notices = inputs.notices();
  inputs.close();
  return conclude(performance.now(), notices);
}

function senderLines({ port, source, dialect, kinds, rateHz, jitterMs, dropoutPercent }: SenderFigures): string[] {
  // The sender chooses its own name, so it is quoted to keep control characters out of the terminal.
  const name = source === undefined ? '' : `, ${JSON.stringify(source)}`;
  const contacts = kinds.map((kind) => (kind === 'labelled' ? 'fingers and shadows' : `${kind}s`));
  return [
    `Port ${port}${name}: ${[dialect, ...contacts].join(', ')}`,
    `  rate ${rateHz} Hz, jitter ${jitterMs} ms, dropouts ${dropoutPercent}%`,
  ];
}

/** Examines a capture or a film, or else what the inputs hear, and prints the findings. A set-up fault makes the exit code 1. */
export async function doctor(path: string | undefined, options: Options): Promise<void> {
  const { senders, lights, findings } = await (path === undefined ? listen(options) : readRecording(path, options));
  const lines = senders.length > 0 ? [...senders.flatMap(senderLines), `Lights: ${lights}`, ''] : [];
  for (const finding of findings) {
    const { problem, cure } = explain(finding, 'en');
    lines.push(`${finding.severity === 'fault' ? 'Fault' : 'Hint'}: ${problem}`, cure.replace(/^/gm, '  '), '');
  }
  const faults = findings.filter(({ severity }) => severity === 'fault').length;
  lines.push(faults === 0 ? 'The stream is healthy.' : `${faults} set-up ${faults === 1 ? 'fault' : 'faults'} found.`);
  console.log(lines.join('\n'));
  if (faults > 0) process.exitCode = 1;
}
