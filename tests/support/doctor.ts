import { createExam, diagnose, examine } from '../../shared/doctor/exam.ts';
import { profileSchema } from '../../shared/tracking/profile.ts';
import { createRig, FRAME_MS, ORIGIN } from './tracking.ts';

/** Examines datagrams, and gives a function for the diagnosis as of the last. */
export function examined(datagrams, settings = {}) {
  const { pipeline } = createRig(settings);
  const exam = createExam(0);
  pipeline.watch((frame) => examine(exam, frame));
  for (const { t, port, bytes } of datagrams) pipeline.receive(bytes, { ...ORIGIN, port }, t);
  const profile = profileSchema.parse({ version: 1, ...settings });
  const tMs = datagrams.at(-1)?.t ?? 0;
  return (more = {}) => diagnose(exam, { report: pipeline.report(), notices: [], profile, tMs, ...more });
}

/** `frames` camera frames, each as the datagrams that `send` makes of its number. */
export const streamOf = (frames, send, frameMs = FRAME_MS) =>
  Array.from({ length: frames }, (_, i) =>
    [send(i + 1)].flat().map((bytes) => ({ t: (i + 1) * frameMs, port: ORIGIN.port, bytes })),
  ).flat();

export const namesOf = ({ findings }) => findings.map(({ severity, kind }) => `${severity} ${kind}`);
export const faultsOf = ({ findings }) => findings.filter((f) => f.severity === 'fault').map(({ kind }) => kind);
