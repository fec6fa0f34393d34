import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/App.tsx';
import { setVolumes, startAudio } from './audio/sound.ts';
import { bindCamera } from './camera/camera.ts';
import { createClock } from './connection/clock.ts';
import { connect } from './connection/link.ts';
import { webSocket } from './connection/socket.ts';
import { preferences, volumeLimit } from './connection/store.ts';
import { bindFlow } from './flow/flow.ts';
import { bindIdle } from './flow/idle.ts';
import { bindRecovery } from './flow/recovery.ts';
import { bindDoubleTapGuard } from './input/double-tap.ts';
import { bindKeyboard } from './input/keyboard.ts';
import { bindSignsOfLife } from './input/signs-of-life.ts';
import { bindTokenFeet } from './input/token-feet.ts';
import { bindTouchBridge } from './input/touch-bridge.ts';
import { bindMaintenance } from './maintenance/access.ts';

function startSound({ hasMusic }: { hasMusic: boolean }): void {
  effect(() => {
    const [{ musicVolume, effectsVolume }, limit] = [preferences.value, volumeLimit.value];
    setVolumes({ music: hasMusic ? musicVolume * limit : 0, effects: effectsVolume * limit });
  });
  void startAudio();
}

function openTable(): void {
  connect(webSocket);
  bindTokenFeet();
  bindCamera();
  bindKeyboard();
  bindFlow();
  bindSignsOfLife(bindIdle(createClock()));
  bindMaintenance();
  bindRecovery();
  bindTouchBridge();
  bindDoubleTapGuard();
  render(<App />, document.body);
  startSound({ hasMusic: true });
}

async function openSeatView(seat: number): Promise<void> {
  const { SeatPage, loadSeatViews } = await import('./app/SeatPage.tsx');
  await loadSeatViews();
  connect(webSocket);
  render(<SeatPage seat={seat} />, document.body);
  startSound({ hasMusic: false });
}

window.addEventListener('contextmenu', (event) => event.preventDefault());
// With Ctrl, or from a pinch on a trackpad, the wheel would zoom the page.
window.addEventListener('wheel', (event) => event.preventDefault(), { passive: false });

const seat = new URLSearchParams(location.search).get('seat');
if (seat === null) openTable();
else void openSeatView(Number(seat) - 1);
