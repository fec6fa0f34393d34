// Switches the profile on trial between a TUIO tracker and one of the table's own cameras.
import { isSameCamera } from '../../renderer/camera/camera.ts';
import { correction, touchesAreAstray } from '../../renderer/input/touch-bridge.ts';
import type { CameraChoice, Profile } from '../../shared/tracking/profile.ts';
import { diagnosis, draft, isAligned, results, revise, saved } from './state.ts';

export const isChosen = (choice: CameraChoice | undefined, { camera }: Profile = draft.value): boolean =>
  isSameCamera(choice, camera);

/** Chooses a camera, or with none a tracker. What was found out about another sensor does not hold for this one. */
export function chooseCamera(choice: CameraChoice | undefined): void {
  if (isChosen(choice)) return;
  const isSaved = isChosen(choice, saved.value);
  const { camera, alignments, masks, lights, reverseAngles } = saved.value;
  revise(
    isSaved
      ? { camera, alignments, masks, lights, reverseAngles }
      : {
          camera: choice && { label: choice.label, nth: choice.nth, thresholds: {} },
          alignments: [],
          masks: [],
          lights: 'steady',
          reverseAngles: false,
        },
  );
  results.value = {};
  diagnosis.value = null;
  isAligned.value = false;
  correction.value = null;
  touchesAreAstray.value = !isSaved;
}
