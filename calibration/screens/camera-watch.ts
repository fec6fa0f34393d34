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
import { now } from './state.ts';

/** This many previews, about a second of them, tell whether the picture is blown out now. */
const RECENT_PREVIEWS = 8;
/** A bare FTIR table is black, so darkness is a fault only after this long, which gives time for a touch. */
const DARK_AFTER_MS = 8000;

interface Watched {
  previews: Partial<Record<Light, Preview>>;
  newest?: Preview;
  recent: Exposure[];
  sinceMs?: number;
  /** The brightest spot since the camera started. */
  peak: number;
}

const UNWATCHED: Watched = { previews: {}, recent: [], peak: 0 };

function addPreview({ previews, recent, sinceMs, peak }: Watched, preview: Preview): Watched {
  const exposure = measureExposure(preview.picture);
  return {
    previews: { ...previews, [preview.frame.light]: preview },
    newest: preview,
    recent: [...recent, exposure].slice(-RECENT_PREVIEWS),
    sinceMs: sinceMs ?? now.value.tMs,
    peak: Math.max(peak, exposure.peak),
  };
}

export interface CameraWatch extends Pick<Watched, 'previews' | 'newest'> {
  isAlternating: boolean;
  /** Pictures a second under each light, or 0 while that is not known. */
  rateHz: number;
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
  const { previews, newest, recent, sinceMs = Infinity, peak } = watched;
  const isAlternating = !!newest && newest.frame.light !== 'steady';
  const rateHz = state.phase === 'running' ? state.fps / (isAlternating ? 2 : 1) : 0;
  const faults = judgeExposure({ ...recent.reduce(addExposure, NO_EXPOSURES), peak }, rateHz);
  const isJudged = faults.includes('too-dark')
    ? now.value.tMs - sinceMs > DARK_AFTER_MS
    : recent.length === RECENT_PREVIEWS;
  return { previews, newest, isAlternating, rateHz, faults: isJudged ? faults : undefined };
}
