// Films a scene with the faults that the captures show, and gives the datagrams with the truth that the scorer reads.
import { add, distance } from '../../../shared/geometry.ts';
import { between, chance, gaussian, pick } from '../../../shared/random.ts';
import { cellCentres } from '../../../shared/shapes.ts';
import { packFrame } from '../osc.ts';

const CAMERA = {
  hz: 60,
  /** `steady`; `two-trackers`, a port for each light; or `alternating`, both lights in one stream without sizes. */
  lights: 'steady',
  /** Fingers arrive as cursors, which have no size and are not repeated when lost. */
  cursors: false,
  /** Where a point of the table appears, in mm. */
  lens: (at) => at,
  noiseMm: 0.4,
  /** Chances for each frame. */
  cubeLoss: 0.02,
  fingerLoss: 0.25,
  reflections: 0,
  datagramLoss: 0,
  imageLoss: 0,
  /** The chances, each second, that a cube starts to fade, and that it ends. */
  fadesPerS: [0, 0],
};
const FINGER_MM = 13;
const PALM_MM = 85;
/** A blob that moves further in a frame gets a new id. */
const SAME_ID_MM = 22;
/** The captures' truth counts a point as reported if any blob, even a stale one, lies this close. */
const REPORTED_MM = 8;
const AFTERMATH_MS = 700;

/** The things' bright points at one moment. */
function pointsAt(things, t, { pitchMm, cubeMm }) {
  return things.flatMap((thing, id) => {
    if (t < thing.fromMs || t >= thing.toMs) return [];
    const { kind, shape, poseAt, hidden } = thing;
    const places = shape ? cellCentres(shape, poseAt(t), pitchMm) : [poseAt(t).at];
    const sideMm = { token: cubeMm, finger: FINGER_MM, palm: PALM_MM }[kind];
    return places.map((at, i) => ({ name: `${id}.${i}`, id, kind, shape, at, sideMm, hidden: hidden?.(t, i) }));
  });
}

/** A tracker: it numbers the points that it is shown, and repeats a lost blob at its old place for a frame or two. */
function createTracker(random, port, { cursors, lights }) {
  let known = new Map();
  let stale = [];
  let lastId = 0;
  const report = (points) => {
    const now = new Map();
    for (const { name, kind, at, sideMm } of points) {
      const old = known.get(name);
      const id = old && distance(old.at, at) < SAME_ID_MM ? old.id : ++lastId;
      const sizeless = lights === 'alternating' || (cursors && kind === 'finger');
      now.set(name, sizeless ? { profile: '2Dcur', id, at } : { profile: '2Dblb', id, at, sizeMm: [sideMm, sideMm] });
    }
    const lost = [...known].filter(([name, old]) => old.profile === '2Dblb' && now.get(name)?.id !== old.id);
    stale = [...stale, ...lost.map(([, blob]) => ({ blob, left: pick(random, [1, 2]) }))].filter((s) => s.left-- > 0);
    known = now;
    return [...now.values(), ...stale.map(({ blob }) => blob)];
  };
  return { port, report, fseq: 0 };
}

function truthOf(points, isReported) {
  const things = [...new Set(points.map(({ id }) => id))].map((id) => {
    const own = points.filter((point) => point.id === id);
    return { ...own[0], cubes: own.map(({ at }) => at), reported: own.filter(isReported).length };
  });
  const all = (kind) => things.filter((thing) => thing.kind === kind);
  return {
    tokens: all('token').map(({ id, shape, cubes, reported }) => ({ id, shape, cubes, reported })),
    touches: all('finger').map(({ id, at, reported }) => ({ id, at, reported })),
  };
}

export function film(random, things, table, settings = {}) {
  const camera = { ...CAMERA, ...settings };
  const { hz, lights, lens, noiseMm, fadesPerS } = camera;
  const trackers = [3333, 3334].map((port) => createTracker(random, port, camera));
  const faded = new Set();
  const isSeen = ({ name, kind, hidden }) => {
    if (kind !== 'token') return kind === 'palm' || !chance(random, camera.fingerLoss);
    if (!faded.has(name) && chance(random, fadesPerS[0] / hz)) faded.add(name);
    else if (chance(random, fadesPerS[1] / hz)) faded.delete(name);
    return !hidden && !faded.has(name) && !chance(random, camera.cubeLoss);
  };
  const [datagrams, truth] = [[], []];
  const endMs = Math.max(...things.map(({ toMs }) => toMs)) + AFTERMATH_MS;
  for (let frame = 1; (frame * 1000) / hz < endMs; frame++) {
    if (chance(random, camera.imageLoss)) continue;
    const t = (frame * 1000) / hz;
    const light = lights === 'steady' ? 'both' : ['shadow', 'touch'][frame % 2];
    const points = pointsAt(things, t, table);
    const seen = points
      .filter((point) => light !== (point.kind === 'finger' ? 'shadow' : 'touch') && isSeen(point))
      .map((point) => ({
        ...point,
        at: add(lens(point.at), [noiseMm * gaussian(random), noiseMm * gaussian(random)]),
      }));
    if (light !== 'touch' && chance(random, camera.reflections)) {
      seen.push({ name: `at ${t}`, at: table.tableMm.map((mm) => between(random, 0, mm)), sideMm: table.cubeMm });
    }
    const tracker = trackers[lights === 'two-trackers' ? frame % 2 : 0];
    const sightings = tracker.report(seen);
    const fseq = ++tracker.fseq;
    const arrives = !chance(random, camera.datagramLoss);
    if (arrives) datagrams.push({ t, port: tracker.port, bytes: packFrame({ ...table, fseq, sightings }) });
    const isReported = ({ at }) => arrives && sightings.some((blob) => distance(blob.at, lens(at)) <= REPORTED_MM);
    truth.push({ t, light, ...truthOf(points, isReported) });
  }
  return { datagrams, truth };
}
