// A scan places a stroke to about half a millimetre. A phone that comes close needs a tenth of that, as only a
// stroke's slight bends tell how the camera leans. So every picture moves features towards their ink, though never
// far from the scan. Distant pictures matter too: they show enough ink to be sure of the camera, and together they
// give a stroke its true shape before it is the only one in view.
import { add, clamp, scale } from '../../geometry.ts';
import { homographyOf } from './camera.ts';
import { align } from './features.ts';
import { missOf } from './fit.ts';
import type { Lock } from './lock.ts';

/** A feature stays within this many of the scan's doubts from where the scan has it. */
const MAX_MOVE = 2.5;

export function polish({ camera, clear }: Lock): void {
  const h = homographyOf(camera);
  for (const probe of clear) {
    const { feature, pxPerMm, noisePx } = probe;
    const share = feature.doubtMm ** 2 / (feature.doubtMm ** 2 + (noisePx / pxPerMm) ** 2);
    const limitMm = MAX_MOVE * feature.scanDoubtMm;
    const movedMm = clamp(feature.movedMm + (share * missOf(probe, h)) / pxPerMm, -limitMm, limitMm);
    feature.at = add(feature.at, scale(feature.across, movedMm - feature.movedMm));
    feature.movedMm = movedMm;
    feature.doubtMm *= Math.sqrt(1 - share);
  }
  for (const { feature } of clear) align(feature);
}
