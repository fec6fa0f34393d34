import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** Time for the browser to restart its graphics process. */
const NEW_CANVAS_AFTER_MS = 400;

interface StageCanvasProps {
  /** Starts drawing on a canvas, and returns its own undo. */
  start(canvas: HTMLCanvasElement): () => void;
  onContextLost?(): void;
}

/** The stage's canvas. A browser may never give a lost WebGL context back, so the stage then moves to a new canvas. */
export function StageCanvas({ start, onContextLost }: StageCanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [generation, setGeneration] = useState(0);
  useEffect(() => {
    if (!canvas.current) return;
    canvas.current.addEventListener('webglcontextlost', () => {
      onContextLost?.();
      setTimeout(setGeneration, NEW_CANVAS_AFTER_MS, generation + 1);
    });
    return start(canvas.current);
  }, [generation]);
  return <canvas key={generation} ref={canvas} />;
}
