import { useEffect, useState } from 'preact/hooks';
import type { CameraTrouble } from './messages.ts';

/** A webcam gives 640 × 480 unless asked, which is too coarse for a pen's line. It gives its nearest to this. */
const WANTED_PX = { width: 2560, height: 1440 };

interface Opened {
  stream?: MediaStream;
  trouble?: CameraTrouble;
  /** Which of how many cameras is open. */
  index: number;
  count: number;
}

/** It outlasts the screen, so a table whose first camera is the wrong one is told so only once. */
let preferred = 0;

const TROUBLES: Record<string, CameraTrouble> = { NotAllowedError: 'camera-refused', NotFoundError: 'no-camera' };

/** The tracker holds the table's own camera, so one that does not open is passed over. */
async function openCamera(): Promise<Opened> {
  const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput');
  const count = cameras.length;
  let trouble: CameraTrouble = 'no-camera';
  for (let tried = 0; tried < count; tried++) {
    const index = (preferred + tried) % count;
    // A browser that has yet to ask for permission gives no ids.
    const exact = cameras[index]?.deviceId;
    try {
      const video = { ...WANTED_PX, ...(exact && { deviceId: { exact } }) };
      return { stream: await navigator.mediaDevices.getUserMedia({ video }), index, count };
    } catch (error) {
      trouble = TROUBLES[(error as Error).name] ?? 'camera-busy';
    }
  }
  return { trouble, index: 0, count };
}

function release({ stream }: Opened): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

/** Holds a camera for as long as the component shows, and follows cameras being plugged in and out. */
export function useWebcam(): Opened & { next(): void } {
  const [opened, setOpened] = useState<Opened>({ index: 0, count: 0 });
  const [attempt, setAttempt] = useState({});
  useEffect(() => {
    const left = new AbortController();
    const retry = (): void => setAttempt({});
    navigator.mediaDevices.addEventListener('devicechange', retry, { signal: left.signal });
    const opening = openCamera();
    opening.then((camera) => {
      if (left.signal.aborted) return;
      camera.stream?.getVideoTracks()[0]?.addEventListener('ended', retry, { signal: left.signal });
      setOpened(camera);
    });
    return () => {
      left.abort();
      opening.then(release);
    };
  }, [attempt]);
  return {
    ...opened,
    next() {
      preferred = opened.index + 1;
      setAttempt({});
    },
  };
}
