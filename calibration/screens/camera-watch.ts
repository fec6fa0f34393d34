// Follows the camera's previews: the newest under each light, and how well they are exposed.
import { useEffect, useState } from 'preact/hooks';
import { cameraState, watchPreviews } from '../../renderer/camera/camera.ts';
import type { Preview } from '../../renderer/camera/messages.ts';
import {
  addExposure,
  type Exposure,
  type ExposureFault,
  judgeExposure,
  measureExposure,
  NO_EXPOSURES,
} from '../../shared/camera/exposure.ts';
import type { Light } from '../../shared/camera/frame.ts';

/** This many previews, about two seconds of them, tell whether the picture is blown out now. */
const RECENT_PREVIEWS = 20;
/** A bare FTIR table is black, so darkness is a fault only after this many previews, which gives time for a touch. */
const PATIENT_PREVIEWS = 60;

interface Watched {
  previews: Partial<Record<Light, Preview>>;
  newest?: Preview;
  recent: Exposure[];
  count: number;
  /** The brightest spot since the camera started. */
  peak: number;
}

const UNWATCHED: Watched = { previews: {}, recent: [], count: 0, peak: 0 };

function addPreview({ previews, recent, count, peak }: Watched, preview: Preview): Watched {
  const exposure = measureExposure(preview.picture);
  return {
    previews: { ...previews, [preview.frame.light]: preview },
    newest: preview,
    recent: [...recent, exposure].slice(-RECENT_PREVIEWS),
    count: count + 1,
    peak: Math.max(peak, exposure.peak),
  };
}

export interface CameraWatch extends Pick<Watched, 'previews' | 'newest'> {
  isAlternating: boolean;
  /** It is undefined until enough pictures have been seen. */
  faults: ExposureFault[] | undefined;
}

export function useCameraWatch(): CameraWatch {
  const state = cameraState.value;
  const [watched, setWatched] = useState(UNWATCHED);
  useEffect(() => {
    setWatched(UNWATCHED);
    if (state.phase === 'running') return watchPreviews((preview) => setWatched((old) => addPreview(old, preview)));
  }, [state.phase]);
  const { previews, newest, recent, count, peak } = watched;
  const isAlternating = !!newest && newest.frame.light !== 'steady';
  const rateHz = state.phase === 'running' ? state.fps / (isAlternating ? 2 : 1) : 0;
  const faults = judgeExposure({ ...recent.reduce(addExposure, NO_EXPOSURES), peak }, rateHz);
  const isJudged = count >= (faults.includes('too-dark') ? PATIENT_PREVIEWS : RECENT_PREVIEWS);
  return { previews, newest, isAlternating, faults: isJudged ? faults : undefined };
}
