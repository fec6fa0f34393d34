import { useEffect, useRef, useState } from 'preact/hooks';
import type { Drawing } from '../../shared/game-kit/drawing.ts';
import type { Progress } from '../../shared/sketch/sketch.ts';
import type { FromVision, ToVision, Trouble } from './messages.ts';

interface Reading {
  progress?: Progress;
  trouble?: Trouble;
  isBusy?: boolean;
}

export interface Vision extends Reading {
  shoot(video: HTMLVideoElement): void;
  finish(): void;
  restart(): void;
}

/** Reads a drawing from shots in a worker, which ends with the component and takes the shots with it. */
export function useVision(onDrawing: (drawing: Drawing) => void): Vision {
  const [reading, setReading] = useState<Reading>({});
  const worker = useRef<Worker | undefined>(undefined);

  function stop(next: Reading): void {
    worker.current?.terminate();
    worker.current = undefined;
    setReading(next);
  }

  function hear(message: FromVision): void {
    if (message.type === 'drawing') onDrawing(message.drawing);
    else if (message.type === 'progress') setReading({ progress: message.progress });
    else if (message.trouble === 'failed') stop({ trouble: 'failed' });
    else setReading(({ progress }) => ({ progress, trouble: message.trouble }));
  }

  function start(): Worker {
    if (worker.current) return worker.current;
    const started = new Worker(new URL('./vision-worker.ts', import.meta.url), { type: 'module' });
    started.onmessage = ({ data }: MessageEvent<FromVision>) => hear(data);
    started.onerror = () => stop({ trouble: 'failed' });
    worker.current = started;
    return started;
  }

  function ask(request: Promise<ToVision>): void {
    const asked = start();
    setReading(({ progress }) => ({ progress, isBusy: true }));
    request.then(
      (message) => asked.postMessage(message, message.type === 'shot' ? [message.shot] : []),
      () => setReading(({ progress }) => ({ progress, trouble: 'camera-busy' })),
    );
  }

  useEffect(() => {
    start();
    return () => worker.current?.terminate();
  }, []);

  return {
    ...reading,
    shoot: (video) => ask(createImageBitmap(video).then((shot) => ({ type: 'shot', shot }))),
    finish: () => ask(Promise.resolve({ type: 'finish' })),
    restart() {
      stop({});
      start();
    },
  };
}
