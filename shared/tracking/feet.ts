// On a touch screen, a token is four conductive feet, and each of them looks just like a finger.
import { distance, type Vec } from '../geometry.ts';
import { cellCentres } from '../shapes.ts';
import type { Token } from '../table.ts';
import { bareBlob } from './blobs.ts';
import { DEFAULT_PROFILE } from './profile.ts';
import { recognise } from './recognise.ts';

/** A token's feet land within this time of each other, even if it is set down edge first. */
const LANDING_MS = 600;
/** A contact that lands within this many pitches of the place of a token's missing foot is that foot. */
const RETURN_PITCHES = 0.3;

export interface ScreenContact {
  at: Vec;
  landedMs: number;
  isFoot: boolean;
}

/** Whether a contact has landed where a token that still stands on other feet has lost one. */
function isReturning(landed: ScreenContact, feet: readonly ScreenContact[], token: Token, pitchMm: number): boolean {
  const isOn = (cube: Vec, { at }: ScreenContact): boolean => distance(cube, at) <= RETURN_PITCHES * pitchMm;
  const empty = cellCentres(token.shape, token, pitchMm).filter((cube) => !feet.some((foot) => isOn(cube, foot)));
  return empty.length < 4 && empty.some((cube) => isOn(cube, landed));
}

/** The contacts that turn out to be feet, now that one of them has landed. `tokens` are those tracked so far. */
export function findFeet<Contact extends ScreenContact>(
  landed: Contact,
  contacts: readonly Contact[],
  tokens: readonly Token[],
  pitchMm: number,
): Contact[] {
  const feet = contacts.filter(({ isFoot }) => isFoot);
  if (tokens.some((token) => isReturning(landed, feet, token, pitchMm))) return [landed];
  const fresh = contacts.filter(({ isFoot, landedMs }) => !isFoot && landed.landedMs - landedMs <= LANDING_MS);
  const byBlob = new Map(fresh.map((contact) => [bareBlob(contact.at), contact]));
  const gauge = { pitchMm, toleranceMm: DEFAULT_PROFILE.fitPitches * pitchMm };
  return recognise([...byBlob.keys()], gauge).flatMap(({ blobs }) => blobs.map((blob) => byBlob.get(blob) as Contact));
}
