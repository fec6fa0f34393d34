import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { setVolumes } from '../audio/sound.ts';
import { bindPointers } from '../input/pointer.ts';
import { fit, hasTray } from '../stage/fit.ts';
import { runStage } from '../stage/loop.ts';
import { host, hostState } from '../store.ts';
import { Tray } from '../virtual/Tray.tsx';
import { Notices } from './Notices.tsx';
import { Screens } from './Screens.tsx';

function Canvas(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? runStage(canvas.current) : undefined), []);
  useEffect(() => (canvas.current ? bindPointers(canvas.current) : undefined), []);
  return <canvas ref={canvas} />;
}

function Stage(): JSX.Element {
  const { table, preferences } = host();
  const { originPx, pxPerMm } = fit.value;
  useSignalEffect(() => {
    const { language, musicVolume, effectsVolume } = host().preferences;
    document.documentElement.lang = language;
    setVolumes({ music: musicVolume, effects: effectsVolume });
  });
  const transform = `translate(${originPx[0]}px, ${originPx[1]}px) scale(${pxPerMm})`;
  return (
    <main class={`stage ${preferences.reducedMotion ? 'calm' : ''}`} style={{ transform }}>
      <div class="table" style={{ width: `${table.sizeMm[0]}px`, height: `${table.sizeMm[1]}px` }}>
        <Canvas />
        <Screens />
        <Notices />
      </div>
      {hasTray.value && <Tray />}
    </main>
  );
}

export function App(): JSX.Element | null {
  const [error] = useErrorBoundary(reportError);
  if (error) return <p class="fatal">TUMtris cannot draw: {String(error)}</p>;
  return hostState.value && <Stage />;
}
