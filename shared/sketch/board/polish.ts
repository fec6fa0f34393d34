// A scan places a stroke to about half a millimetre. A phone that comes close sees it far more exactly, and needs
// to, as only a stroke's slight bends tell how the camera leans. So features are moved onto their ink, once for
// each step closer, and never far from the scan.
import { add, clamp, scale } from '../../geometry.ts';
import { homographyOf } from './camera.ts';
import { missOf } from './fit.ts';
import type { Lock } from './lock.ts';

/** A feature stays within this many of the scan's doubts from where the scan has it. */
const MAX_MOVE = 2.5;
/** One picture is trusted this many times less than its pixels alone would be, as the camera is unsure too. */
const CAUTION = 3;

export function polish({ camera, clear }: Lock): void {
  const h = homographyOf(camera);
  for (const probe of clear) {
    const { feature, pxPerMm, noisePx } = probe;
    const noiseMm = noisePx / pxPerMm;
    if (feature.doubtMm <= noiseMm) continue;
    const share = feature.doubtMm ** 2 / (feature.doubtMm ** 2 + (CAUTION * noiseMm) ** 2);
    const limitMm = MAX_MOVE * feature.scanDoubtMm;
    const movedMm = clamp(feature.movedMm + (share * missOf(probe, h)) / pxPerMm, -limitMm, limitMm);
    feature.at = add(feature.at, scale(feature.across, movedMm - feature.movedMm));
    feature.movedMm = movedMm;
    feature.doubtMm *= Math.sqrt(1 - share);
  }
}
