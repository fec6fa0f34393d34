// What a table's camera would report of the bots' hands.
import { approach, cross, heading, type Pose, scale, type Vec } from '../../../shared/geometry.ts';
import { cellCentres } from '../../../shared/shapes.ts';
import { type Change, type Contact, hasEnded } from '../../../shared/table.ts';
import { slopesAt, toSensor } from '../../../shared/tracking/alignment.ts';
import type { Profile } from '../../../shared/tracking/profile.ts';
import { encodeFrame, type Sighting } from '../../../shared/tuio/encode.ts';

export const FRAME_MS = 1000 / 60;
/** A hand moves at most this far in a frame, as a bot that hears of the game late would jump as no hand can. */
const MAX_STEP = { mm: 16, radians: 0.14 };
/** However briefly a bot taps, it lasts for more frames under its own light than the tracking needs. */
const MIN_FRAMES = 6;
/** The size of a bot's finger, as a share of the largest blob that counts as one. */
const FINGER_SHARE = 0.6;
const IDS_PER_THING = 4;

interface Thing {
  contact: Contact;
  pose: Pose;
  target: Pose;
  firstId: number;
  frames: number;
  lifting: boolean;
}

export interface Camera {
  profile: Profile;
  things: Map<number, Thing>;
  fseq: number;
  lastId: number;
}

export const createCamera = (profile: Profile): Camera => ({ profile, things: new Map(), fseq: 0, lastId: 0 });

export function showCamera(camera: Camera, change: Change): void {
  const { contact } = change;
  const target = { at: contact.at, angle: contact.kind === 'touch' ? 0 : contact.angle };
  const known = camera.things.get(contact.id);
  if (known) Object.assign(known, { target, lifting: hasEnded(change) });
  else if (change.phase === 'down') {
    camera.lastId += IDS_PER_THING;
    camera.things.set(contact.id, { contact, pose: target, target, firstId: camera.lastId, frames: 0, lifting: false });
  }
}

function sightingsOf({ contact, pose, firstId: id }: Thing, profile: Profile): Sighting[] {
  const { lights, pitchMm, cubeMm, fingerBelowCubes, reverseAngles } = profile;
  const angle = reverseAngles ? -pose.angle : pose.angle;
  if (contact.kind === 'marker') return [{ profile: '2Dobj', id, at: pose.at, angle, symbol: contact.symbol }];
  if (contact.kind === 'object') return [{ profile: '2Dblb', id, at: pose.at, angle, sizeMm: contact.sizeMm }];
  const points = contact.kind === 'token' ? cellCentres(contact.shape, pose, pitchMm) : [pose.at];
  const sideMm = contact.kind === 'token' ? cubeMm : cubeMm * fingerBelowCubes * FINGER_SHARE;
  return points.map((at, cube) =>
    lights === 'steady'
      ? { profile: '2Dblb', id: id + cube, at, sizeMm: [sideMm, sideMm] }
      : { profile: '2Dcur', id: id + cube, at },
  );
}

/** Undoes the table's alignment, which the host will then do again. */
function throughLens(sighting: Sighting, { alignments, tableMm }: Profile): Sighting {
  const alignment = alignments.find(({ from }) => !from);
  if (!alignment) return sighting;
  const seen = toSensor(alignment, [sighting.at[0] / tableMm[0], sighting.at[1] / tableMm[1]]);
  const [across, down] = slopesAt(alignment, seen);
  const stretch = cross(across, down);
  const at: Vec = [seen[0] * tableMm[0], seen[1] * tableMm[1]];
  if (sighting.profile === '2Dblb')
    return { ...sighting, at, sizeMm: scale(sighting.sizeMm, Math.abs(stretch) ** -0.5) };
  if (sighting.profile === '2Dcur') return { ...sighting, at };
  return {
    ...sighting,
    at,
    angle: Math.sign(stretch) * (sighting.angle - heading([across[0] * tableMm[0], across[1] * tableMm[1]])),
  };
}

/** The next datagram. Under alternating lights, fingers and cubes take turns. */
export function nextFrame(camera: Camera): Uint8Array {
  const { profile, things } = camera;
  const fseq = ++camera.fseq;
  const unlit = profile.lights === 'steady' ? null : fseq % 2 === 0 ? 'token' : 'touch';
  const sightings: Sighting[] = [];
  for (const [id, thing] of things) {
    if (thing.lifting && thing.pose === thing.target && thing.frames >= MIN_FRAMES) {
      things.delete(id);
      continue;
    }
    thing.pose = approach(thing.pose, thing.target, MAX_STEP.mm, MAX_STEP.radians);
    if (thing.contact.kind === unlit) continue;
    thing.frames++;
    sightings.push(...sightingsOf(thing, profile));
  }
  return encodeFrame({
    fseq,
    tableMm: profile.tableMm,
    sightings: sightings.map((sighting) => throughLens(sighting, profile)),
  });
}
