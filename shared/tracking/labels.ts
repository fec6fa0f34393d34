import type { Point } from '../tuio/frame.ts';
import type { Profile } from './profile.ts';

/** In libTISCH's table of types, ids from here up are objects, tokens, hands and bodies. */
const FIRST_BODY_TYPE = 18;
/** libTISCH's table calls this type a finger, but its sample set-up gives the type to shadows. */
const DISPUTED_TYPE = 1;

/** What is known of how one libTISCH numbers its two lights. */
export interface Labelling {
  usesBodyTypes: boolean;
}

/** Sorts libTISCH's blobs by their labels. A finger lies in its hand's shadow, so the first hand settles the numbering. */
export function sortByLabel(
  labelling: Labelling,
  points: readonly Point[],
  { shadowTypes }: Profile,
): Record<'fingers' | 'shadows', Point[]> {
  labelling.usesBodyTypes ||= points.some(({ label }) => typeof label === 'number' && label >= FIRST_BODY_TYPE);
  const isShadow = ({ label }: Point): boolean => {
    if (typeof label !== 'number') return label === 'shadow';
    if (shadowTypes) return shadowTypes.includes(label);
    return labelling.usesBodyTypes ? label >= FIRST_BODY_TYPE : label === DISPUTED_TYPE;
  };
  return { fingers: points.filter((point) => !isShadow(point)), shadows: points.filter(isShadow) };
}
