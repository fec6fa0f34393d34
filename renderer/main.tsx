import { render } from 'preact';
import { bindFlow } from './flow.ts';
import { bindKeyboard } from './input/keyboard.ts';
import { bindTouchBridge } from './input/touch-bridge.ts';
import { connect } from './link.ts';
import { App } from './ui/App.tsx';

connect();
bindKeyboard();
bindFlow();
bindTouchBridge();
window.addEventListener('contextmenu', (event) => event.preventDefault());
render(<App />, document.body);
