import { addExposure, type ExposureTally, measureExposure, NO_EXPOSURES } from '../../../shared/camera/exposure.ts';
import { type Circumstances, createExam, diagnose, examine } from '../../../shared/doctor/exam.ts';
import type { Diagnosis, SenderFigures } from '../../../shared/doctor/findings.ts';
import type { Notice } from '../../../shared/doctor/notices.ts';
import { explain } from '../../../shared/doctor/words.ts';
import { createPipeline } from '../../../shared/tracking/pipeline.ts';
import type { Profile } from '../../../shared/tracking/profile.ts';
import { chooseInputs, type InputOptions, namesInputs, openInputs } from '../../host/inputs/inputs.ts';
import { dataFiles } from '../../host/storage/storage.ts';
import { interrupted } from '../../shell/signals.ts';
import { watchCamera } from './live-camera.ts';
import { openRecording, profileFor, type RecordingOptions } from './recording.ts';
import { type Film, inFullRange } from './y4m.ts';

type Options = InputOptions & RecordingOptions & { dataDir: string; seconds: number };
type Outcome = Diagnosis & { film?: Film & { pictures: number } };

/** The exposure is measured in every so many pictures. The number is odd, so that both of two lights are met. */
const EXPOSURE_STRIDE = 7;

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

  function conclude(tMs: number, notices: Notice[], exposure?: ExposureTally): Diagnosis {
    pipeline.advance(tMs);
    const last = pipeline.report();
    const report = { ...last, noisy: troubles.noisy, overloaded: troubles.overloaded || last.overloaded };
    return diagnose(exam, { report, notices, profile, tMs, exposure });
  }
  return { pipeline, conclude };
}

async function readRecording(path: string, options: Options): Promise<Outcome> {
  const { profile, film, play } = await openRecording(path, options);
  const { pipeline, conclude } = startExam(profile, 0);
  let lastMs = 0;
  let pictures = 0;
  let exposure = NO_EXPOSURES;
  for await (const { tMs, picture } of play(pipeline)) {
    lastMs = tMs;
    if (film && picture && pictures++ % EXPOSURE_STRIDE === 0) {
      exposure = addExposure(exposure, measureExposure(inFullRange(film, picture)));
    }
  }
  return { ...conclude(lastMs, [], exposure), film: film && { ...film, pictures } };
}

async function listen(options: Options): Promise<Outcome> {
  const signalled = interrupted();
  const profile = await profileFor(options);
  const { pipeline, conclude } = startExam(profile, performance.now());
  const chosen = chooseInputs(options, await dataFiles(options.dataDir).settings.read());
  const hasGivenInputs = namesInputs(options);
  const camera = await watchCamera(options.dataDir, (frame) =>
    frame ? pipeline.receiveCamera(frame, performance.now()) : pipeline.loseCamera(performance.now()),
  );
  if (profile.camera && !camera && !hasGivenInputs) {
    throw new Error(
      'this table has its own camera, which only the running game reads. Start it, and run the doctor beside it',
    );
  }
  // The running table holds the ports of its settings.
  const inputs = await openInputs(camera && !hasGivenInputs ? [] : chosen, {
    receive: (bytes, origin) => pipeline.receive(bytes, origin, performance.now()),
    disconnect: (origin) => pipeline.disconnect(origin, performance.now()),
  });
  console.error(`Listening for ${options.seconds} s. Lay all seven tokens on the table, and drag a finger.`);
  let timer: NodeJS.Timeout | undefined;
  const elapsed = new Promise((resolve) => (timer = setTimeout(resolve, 1000 * options.seconds)));
  await Promise.race([signalled, elapsed, ...(camera ? [camera.ended] : [])]);
  clearTimeout(timer);
  const notices = inputs.notices();
  if (camera?.trouble) notices.push({ kind: 'camera', trouble: camera.trouble });
  inputs.close();
  camera?.close();
  return conclude(performance.now(), notices);
}

/** A film's frames are evenly spaced by definition, so it has no jitter to report. */
function filmLines({ width, height, rateHz, pictures }: NonNullable<Outcome['film']>): string[] {
  const length = `${pictures} ${pictures === 1 ? 'frame' : 'frames'} (${(pictures / rateHz).toFixed(1)} s)`;
  return [`Film: ${width} × ${height} pixels, ${Number(rateHz.toFixed(1))} Hz, ${length}`];
}

function senderLines(sender: SenderFigures, lights: Diagnosis['lights']): string[] {
  const { port, source, dialect, kinds, rateHz, jitterMs, dropoutPercent } = sender;
  // The sender chooses its own name, so it is quoted to keep control characters out of the terminal.
  const name = source === undefined ? '' : `, ${JSON.stringify(source)}`;
  const contacts = kinds.map((kind) => (kind === 'labelled' ? 'fingers and shadows' : `${kind}s`));
  const isCamera = dialect === 'camera';
  const each = isCamera && lights === 'alternating' ? ' for each light' : '';
  return [
    isCamera ? "The table's own camera" : `Port ${port}${name}: ${[dialect, ...contacts].join(', ')}`,
    `  rate ${rateHz} Hz${each}, jitter ${jitterMs} ms, dropouts ${dropoutPercent}%`,
  ];
}

/** Examines a capture or a film, or else the table as it is now. A set-up fault makes the exit code 1. */
export async function doctor(path: string | undefined, options: Options): Promise<void> {
  const { senders, lights, findings, film } = await (path === undefined
    ? listen(options)
    : readRecording(path, options));
  const heading = film ? filmLines(film) : senders.flatMap((sender) => senderLines(sender, lights));
  const lines = heading.length > 0 ? [...heading, `Lights: ${lights}`, ''] : [];
  for (const finding of findings) {
    const { problem, cure } = explain(finding, 'en');
    lines.push(`${finding.severity === 'fault' ? 'Fault' : 'Hint'}: ${problem}`, cure.replace(/^/gm, '  '), '');
  }
  const faults = findings.filter(({ severity }) => severity === 'fault').length;
  lines.push(faults === 0 ? 'The stream is healthy.' : `${faults} set-up ${faults === 1 ? 'fault' : 'faults'} found.`);
  console.log(lines.join('\n'));
  if (faults > 0) process.exitCode = 1;
}
