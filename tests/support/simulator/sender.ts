// Sends what lies on a table as one of many kinds of tracker would. A scene gives, for any time, the prints on the table:
// `{ name, at, sizeMm, isSquare }`. A print keeps its session id for as long as it stays in sight under one name.
import { add } from '../../../shared/geometry.ts';
import { between, chance, createRandom, gaussian } from '../../../shared/random.ts';
import { packBundle } from '../osc.ts';
import { trackDatagrams } from '../tracking.ts';

const SENDER = {
  hz: 60,
  form: 'blob',
  habit: 'always',
  /** Frames are held back and arrive together at this interval. */
  batchMs: 0,
  /** The chance that a frame loses a print that is not square. */
  loss: 0,
  noiseMm: 0.3,
  waverMm: 0,
  seed: 1,
};
/** Long enough for every contact to end by the frames that follow it. */
const AFTERMATH_MS = 600;
const MOTION = [0, 0, 0];

/** By name: the profile, and the arguments of a `set` after its id. */
export const FORMS = {
  cursor: ['2Dcur', ({ at }) => [...at, ...MOTION]],
  'cursor with a box': ['2Dcur', ({ at, size }) => [...at, ...MOTION, ...size]],
  blob: ['2Dblb', ({ at, size, area }) => [...at, 0, ...size, area, ...MOTION, 0, 0]],
  'blob without area': ['2Dblb', ({ at, size }) => [...at, 0, ...size, 0, ...MOTION, 0, 0]],
};

/** By name: whether a frame is sent, given its prints and the last frame's, and whether unsent frames are counted. */
const HABITS = {
  always: { sends: () => true },
  'silent when empty': { sends: (now, before) => now.length + before.length > 0, counts: true },
  'changes only': { sends: (now, before) => JSON.stringify(now) !== JSON.stringify(before), counts: true },
  events: { sends: (now, before) => JSON.stringify(now) !== JSON.stringify(before), counts: false },
};

function encode(form, fseq, prints, [width, height]) {
  const [profile, argumentsOf] = FORMS[form];
  const address = `/tuio/${profile}`;
  const sets = prints.map(({ id, at, sizeMm, isSquare }) => {
    const size = [sizeMm[0] / width, sizeMm[1] / height];
    const area = size[0] * size[1] * (isSquare ? 1 : Math.PI / 4);
    const values = argumentsOf({ at: [at[0] / width, at[1] / height], size, area });
    return [address, `si${'f'.repeat(values.length)}`, 'set', id, ...values];
  });
  const alive = [address, `s${'i'.repeat(prints.length)}`, 'alive', ...prints.map(({ id }) => id)];
  return packBundle([alive, ...sets, [address, 'si', 'fseq', fseq]]);
}

/** Sends `forMs` of a scene through the pipeline. Gives the rig, with how many contacts of a kind had a phase. */
export function play({ forMs, printsAt }, settings = {}, profile = {}) {
  const { hz, form, habit, batchMs, loss, noiseMm, waverMm, seed } = { ...SENDER, ...settings };
  const { sends, counts } = HABITS[habit];
  const random = createRandom(seed);
  const datagrams = [];
  let [before, lastId, fseq] = [[], 0, 0];
  for (let t = between(random, 0, 1000 / hz); t < forMs + AFTERMATH_MS; t += 1000 / hz) {
    const seen = t < forMs ? printsAt(t).filter(({ isSquare }) => isSquare || !chance(random, loss)) : [];
    const now = seen.map((print) => {
      const waver = waverMm * gaussian(random);
      return {
        ...print,
        id: before.find(({ name }) => name === print.name)?.id ?? ++lastId,
        at: add(print.at, [noiseMm * gaussian(random), noiseMm * gaussian(random)]),
        sizeMm: add(print.sizeMm, [waver, waver]),
      };
    });
    const isSent = sends(now, before);
    if (isSent || counts) fseq++;
    const arrivesMs = batchMs ? Math.ceil(t / batchMs) * batchMs : t;
    if (isSent)
      datagrams.push({ t: arrivesMs, port: 3333, bytes: encode(form, fseq, now, profile.tableMm ?? [1000, 750]) });
    before = now;
  }
  const rig = trackDatagrams(datagrams, profile);
  const count = (step) => rig.story().filter((told) => told === step).length;
  return { ...rig, count };
}
