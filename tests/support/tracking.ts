import { fileURLToPath } from 'node:url';
import { cellCentres } from '../../shared/shapes.ts';
import { applyChange } from '../../shared/table.ts';
import { createPipeline } from '../../shared/tracking/pipeline.ts';
import { profileSchema } from '../../shared/tracking/profile.ts';
import { packFrame } from './osc.ts';
import { readLines, score } from './score-tracking.mjs';

export const ORIGIN = { port: 3333, peer: '127.0.0.1:50000' };
export const FRAME_MS = 1000 / 60;

export const readFixture = (name) =>
  readLines(fileURLToPath(new URL(`../fixtures/captures/${name}.jsonl.gz`, import.meta.url)));

/** A pipeline, with all that it has said: as `changes`, and as the `lines` that the scorer reads. */
export function createRig(settings = {}) {
  const profile = profileSchema.parse({ version: 1, ...settings });
  const state = new Map();
  const changes = [];
  const lines = [];
  const all = (kind) => [...state.values()].filter((contact) => contact.kind === kind);
  const pipeline = createPipeline(profile, (t, batch) => {
    for (const change of batch) {
      // Word that a token is out of sight is no motion, unless it comes with a new pose.
      const [old, { unseen, at, angle }] = [state.get(change.contact.id), change.contact];
      if (unseen && old.at === at && old.angle === angle) continue;
      applyChange(state, change);
      changes.push({ t, ...change });
    }
    const tokens = all('token').map((token) => ({ ...token, cubes: cellCentres(token.shape, token, profile.pitchMm) }));
    lines.push({ t, tokens, touches: all('touch'), markers: all('marker') });
  });
  let fseq = 0;
  /** Sends the next camera frame, `times` over. */
  const show = (sightings, times = 1) => {
    for (let i = 0; i < times; i++) {
      fseq++;
      pipeline.receive(packFrame({ fseq, tableMm: profile.tableMm, sightings }), ORIGIN, fseq * FRAME_MS);
    }
  };
  /** The downs, ups and cancels so far, such as `touch down`. */
  const story = () => changes.filter(({ phase }) => phase !== 'move').map((c) => `${c.contact.kind} ${c.phase}`);
  return { pipeline, changes, lines, all, show, story };
}

export function trackDatagrams(datagrams, settings = {}) {
  const rig = createRig(settings);
  for (const { t, port, bytes } of datagrams) rig.pipeline.receive(bytes, { ...ORIGIN, port }, t);
  rig.pipeline.advance(Infinity);
  return rig;
}

/** These trackers repeat a lost finger at its old place, which alone puts the touches' error past its goal of 3 mm. */
export const WITH_STALE_FINGERS = ['mixed', 'two-trackers'];

/**
 * The error of the tracker's own positions: the score of showing every blob as a touch, of which the scorer picks the
 * nearest to each true finger. Tracking that never shows a touch where nothing was seen cannot do better.
 */
export function trackersOwnErrorMm(truth, datagrams) {
  const { pipeline } = createRig();
  const newest = new Map();
  const lines = [];
  pipeline.watch(({ stream, points, tMs }) => {
    newest.set(stream, points);
    const touches = [...newest.values()].flat().flatMap(({ key, blob }) => (blob ? { id: key, at: blob.at } : []));
    lines.push({ t: tMs, touches });
  });
  for (const { t, port, bytes } of datagrams) pipeline.receive(bytes, { ...ORIGIN, port }, t);
  return score(truth, lines, 'touches').errorMmP95;
}

export const CAPTURES = ['rest', 'drag', 'hands', 'packed', 'fingers', 'mixed', 'two-trackers', 'alternating'];

export const datagramsOf = (name) =>
  readFixture(name)
    .slice(1)
    .map(({ t, port, osc }) => ({ t, port, bytes: Buffer.from(osc, 'base64') }));

export const trackFixture = (name, datagrams = datagramsOf(name)) =>
  trackDatagrams(datagrams, { lights: name === 'alternating' ? 'alternating' : 'steady' });

export const cubeAt = (at, id) => ({ profile: '2Dblb', id, at, sizeMm: [30, 30] });
export const cursorAt = (at, id) => ({ profile: '2Dcur', id, at });

/** A token's four cubes as a tracker sees them. */
export const cubesOf = (shape, at, angle = 0, firstId = 0) =>
  cellCentres(shape, { at, angle }, 50).map((cube, i) => cubeAt(cube, firstId + i));
