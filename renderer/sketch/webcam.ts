import { useEffect, useState } from 'preact/hooks';
import { type CameraDevice, isSameCamera, release, revealCameras } from '../camera/devices.ts';
import { host } from '../connection/store.ts';
import { type CameraTrouble, troubleOf } from './camera-trouble.ts';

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

/** The camera that staff have chosen for drawings, or else all but the table's own. */
function isForDrawings(camera: CameraDevice): boolean {
  const { status, profiles } = host();
  const chosen = status.configuration.drawingCamera;
  return chosen ? isSameCamera(camera, chosen) : !isSameCamera(camera, profiles.profile.camera);
}

/** A tracker may hold one of the cameras, so one that does not open is passed over. */
async function openCamera(): Promise<Opened> {
  const cameras = (await revealCameras()).filter(isForDrawings);
  const count = cameras.length;
  let trouble: CameraTrouble = 'no-camera';
  for (let tried = 0; tried < count; tried++) {
    const index = (preferred + tried) % count;
    try {
      const video = { ...WANTED_PX, deviceId: { exact: (cameras[index] as CameraDevice).deviceId } };
      return { stream: await navigator.mediaDevices.getUserMedia({ video }), index, count };
    } catch (error) {
      trouble = troubleOf(error);
    }
  }
  return { trouble, index: 0, count };
}

/** Holds a camera for as long as the component shows, and follows cameras being plugged in and out. */
export function useWebcam(): Opened & { next(): void } {
  const [opened, setOpened] = useState<Opened>({ index: 0, count: 0 });
  const [attempt, setAttempt] = useState({});
  useEffect(() => {
    const left = new AbortController();
    const retry = (): void => setAttempt({});
    navigator.mediaDevices.addEventListener('devicechange', retry, { signal: left.signal });
    const opening = openCamera().catch((error): Opened => ({ trouble: troubleOf(error), index: 0, count: 0 }));
    opening.then((camera) => {
      if (left.signal.aborted) return;
      camera.stream?.getVideoTracks()[0]?.addEventListener('ended', retry, { signal: left.signal });
      setOpened(camera);
    });
    return () => {
      left.abort();
      opening.then(({ stream }) => release(stream));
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
