// A finger can raise a threshold so far that no finger is seen, and then could never lower it again.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Thresholds } from '../../shared/camera/tuning.ts';
import { draft, revise } from './state.ts';

/** Thresholds that a tracked touch has set go back after this long, unless another touch shows that fingers work. */
const REVERT_MS = 8000;

function setThresholds(thresholds: Thresholds): void {
  const { camera } = draft.value;
  if (camera) revise({ camera: { ...camera, thresholds } });
}

export interface ThresholdTrial {
  /** With no value, the threshold is left to the detector. */
  set(name: keyof Thresholds, value: number | undefined): void;
  awaitsTouch: boolean;
}

export function useThresholdTrial(): ThresholdTrial {
  const [trial, setTrial] = useState<{ before: Thresholds }>();
  const isByTouch = useRef(false);
  useEffect(() => {
    const left = new AbortController();
    const onInput = ({ isTrusted }: Event): void => {
      isByTouch.current = !isTrusted;
      setTrial(undefined);
    };
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, onInput, { capture: true, signal: left.signal });
    return () => left.abort();
  }, []);
  useEffect(() => {
    if (!trial) return;
    const timer = setTimeout(() => {
      setThresholds(trial.before);
      setTrial(undefined);
    }, REVERT_MS);
    return () => clearTimeout(timer);
  }, [trial]);
  return {
    awaitsTouch: trial !== undefined,
    set(name, value) {
      const before = draft.value.camera?.thresholds ?? {};
      if (isByTouch.current && value !== undefined) setTrial((begun) => ({ before: begun?.before ?? before }));
      setThresholds({ ...before, [name]: value });
    },
  };
}
