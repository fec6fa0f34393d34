import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { playMusic, setVolumes, THEMES } from '../audio/sound.ts';
import { screenOf } from '../games/list.ts';
import { bindPointers } from '../input/pointer.ts';
import { fit, hasTray } from '../stage/fit.ts';
import { runStage } from '../stage/loop.ts';
import { host, hostState, shown } from '../store.ts';
import { Tray } from '../virtual/Tray.tsx';
import { Menu } from './Menu.tsx';
import { Notices } from './Notices.tsx';
import { Result } from './Result.tsx';

function Canvas(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? runStage(canvas.current) : undefined), []);
  useEffect(() => (canvas.current ? bindPointers(canvas.current) : undefined), []);
  return <canvas ref={canvas} />;
}

function Screens(): JSX.Element {
  const playing = shown.value;
  const screen = playing && screenOf(playing.state.setup.mode);
  const theme = screen ? screen.theme(playing.state.setup.mode) : THEMES[0];
  useEffect(() => playMusic(theme), [theme]);
  if (!playing) return <Menu paused={false} />;
  const { state, paused } = playing;
  return (
    <>
      {screen && <screen.Hud key={state.setup.seed} state={state} />}
      {state.outcome ? <Result mode={state.setup.mode} outcome={state.outcome} /> : paused && <Menu paused />}
    </>
  );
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
