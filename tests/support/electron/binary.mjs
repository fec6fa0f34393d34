// Stands in for Electron's binary, under Node: `binary.mjs PATH_OF_BINARY [APP_SCRIPT] -- ARGUMENTS`.
// It takes the steps of shell/browser/electron_browser_main_parts.cc and lib/browser/init.ts, in their order.
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { app, becomeReady } from './api.mjs';

const [binary, packagedScript] = process.argv.slice(2, process.argv.indexOf('--'));
const args = process.argv.slice(process.argv.indexOf('--') + 1);

if (process.env.STAND_IN_APPARMOR && !args.includes('--no-sandbox')) {
  console.error(
    '[1:0102/180000.1:FATAL:sandbox/linux/suid/client/setuid_sandbox_host.cc:166] The SUID sandbox helper binary was found, but is not configured correctly.',
  );
  process.kill(process.pid, 'SIGKILL');
}

Object.defineProperty(process.versions, 'electron', { value: '45.0.0' });
Object.assign(process, { argv: [binary, ...args], execPath: binary, defaultApp: !packagedScript });
process.exit = (code) => app.exit(code ?? process.exitCode ?? 0);
// Electron only warns of these. A test has one happen by sending this signal.
process.on('unhandledRejection', (error) => console.error(`Warning: ${error}`));
process.on('SIGWINCH', () => Promise.reject(new Error('nobody caught this')));

const script = packagedScript ?? args.find((arg) => !arg.startsWith('-'));
await Promise.race([import(pathToFileURL(script)), once(process, 'beforeExit')]);

if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
  console.error('Missing X server or $DISPLAY');
  app.exit(1);
}

// A signal has one handler: Chromium's, which is good for one time, until Node gets a first listener for it.
for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
  process.removeAllListeners(signal).once(signal, app.quit);
  process.on('newListener', (name) => name === signal && queueMicrotask(() => process.off(signal, app.quit)));
}

setInterval(() => {}, 1000);
becomeReady();
