import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';
import { setVolumes } from '../audio/sound.ts';
import { host, hostState, preferences } from '../connection/store.ts';
import { pauseGame } from '../flow/flow.ts';
import { isMaintaining } from '../flow/page.ts';
import { bindPointers } from '../input/pointer.ts';
import { Notices } from '../menus/Notices.tsx';
import { fit, hasTray } from '../stage/fit.ts';
import { Tray } from '../tray/Tray.tsx';
import stage from '../ui/stage.module.css';
import { runStage } from './loop.ts';
import { Screens } from './Screens.tsx';

/** Time for the browser to restart its graphics process. */
const NEW_CANVAS_AFTER_MS = 400;

function Canvas({ onLost }: { onLost(): void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const undos = [runStage(canvas.current), bindPointers(canvas.current)];
    canvas.current.addEventListener('webglcontextlost', onLost);
    return () => {
      for (const undo of undos) undo();
    };
  }, []);
  return <canvas ref={canvas} />;
}

/** A browser may never give a lost context back, so the stage moves to a new canvas. */
function LastingCanvas(): JSX.Element {
  const [generation, setGeneration] = useState(0);
  function replace(): void {
    pauseGame();
    setTimeout(() => setGeneration(generation + 1), NEW_CANVAS_AFTER_MS);
  }
  return <Canvas key={generation} onLost={replace} />;
}

function Stage(): JSX.Element {
  const { table, status } = host();
  const { originPx, pxPerMm } = fit.value;
  useSignalEffect(() => {
    const { language, musicVolume, effectsVolume } = preferences.value;
    document.documentElement.lang = language;
    const { volumeLimit } = host().status.configuration;
    setVolumes({ music: musicVolume * volumeLimit, effects: effectsVolume * volumeLimit });
  });
  const transform = `translate(${originPx[0]}px, ${originPx[1]}px) scale(${pxPerMm})`;
  return (
    <main
      class={stage.stage}
      data-calm={preferences.value.reducedMotion || undefined}
      data-no-cursor={(status.kiosk && !isMaintaining()) || undefined}
      style={{ transform }}
    >
      <div class={stage.table} style={{ width: `${table.sizeMm[0]}px`, height: `${table.sizeMm[1]}px` }}>
        <LastingCanvas />
        <Screens />
        <Notices />
      </div>
      {hasTray.value && <Tray />}
    </main>
  );
}

export function App(): JSX.Element | null {
  const [error] = useErrorBoundary(reportError);
  if (error) return <p class={stage.fatal}>TUMtris cannot draw: {String(error)}</p>;
  return hostState.value && <Stage />;
}
