import { render } from 'preact';
import { openGuestLink } from '../guest-link/browser.ts';
import { App } from './App.tsx';
import { bindDevice } from './device.ts';
import { bindHeadset } from './headset.ts';
import { connect } from './store.ts';

bindDevice();
connect(openGuestLink);
bindHeadset();
render(<App />, document.body);
