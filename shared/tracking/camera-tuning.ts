import { CAMERA_SOURCE, cameraOrigin } from '../camera/frame.ts';
import type { Tuning } from '../camera/tuning.ts';
import { length, type Vec } from '../geometry.ts';
import { ownOrGeneral, slopesAt } from './alignment.ts';
import type { Profile } from './profile.ts';

/** An aligned camera may see more than the table, or see it turned. */
function viewMm({ alignments, tableMm }: Profile): Vec {
  const [alignment] = ownOrGeneral(alignments, { port: cameraOrigin('steady').port, source: CAMERA_SOURCE });
  if (!alignment) return tableMm;
  const [across, down] = slopesAt(alignment, [0.5, 0.5]);
  const spanMm = ([x, y]: Vec): number => length([x * tableMm[0], y * tableMm[1]]);
  return [spanMm(across), spanMm(down)];
}

/** What the camera's detector must know of a profile. */
export const tuningOf = (profile: Profile): Tuning => ({
  viewMm: viewMm(profile),
  cubeMm: profile.cubeMm,
  isAlternating: profile.lights === 'alternating',
  thresholds: profile.camera?.thresholds ?? {},
});
