import { render } from 'preact';
import { App } from './app/App.tsx';
import { connect } from './connection/link.ts';
import { bindFlow } from './flow/flow.ts';
import { bindIdle } from './flow/idle.ts';
import { bindRecovery } from './flow/recovery.ts';
import { bindDoubleTapGuard } from './input/double-tap.ts';
import { bindKeyboard } from './input/keyboard.ts';
import { bindTouchBridge } from './input/touch-bridge.ts';
import { bindMaintenance } from './maintenance/access.ts';

function openTable(): void {
  connect();
  bindKeyboard();
  bindFlow();
  bindIdle();
  bindMaintenance();
  bindRecovery();
  bindTouchBridge();
  bindDoubleTapGuard();
  render(<App />, document.body);
}

window.addEventListener('contextmenu', (event) => event.preventDefault());
// With Ctrl, or from a pinch on a trackpad, the wheel would zoom the page.
window.addEventListener('wheel', (event) => event.preventDefault(), { passive: false });

const seat = new URLSearchParams(location.search).get('seat');
if (seat === null) openTable();
else void import('./games/arena/RoomView.tsx').then(({ showView }) => showView(Number(seat) - 1));
