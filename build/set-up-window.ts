// Gets something to open the game in, if the arguments ask for a window: Electron, or else a browser.
import { findElectron, hasDisplay } from '../electron/shell/locate.ts';
import { fetchElectron } from './fetch-electron.ts';
import { installBrowser } from './install-browser.ts';

const WINDOWLESS_FLAGS = ['--no-window', '--help', '-h', '--version', '-V'];

const args = process.argv.slice(2);
const [command = 'start'] = args;
const starts = command === 'start' || command.startsWith('-');

if (starts && !args.some((arg) => WINDOWLESS_FLAGS.includes(arg)) && hasDisplay() && !findElectron()) {
  if (!(await fetchElectron())) installBrowser();
}
// A connection that never answered would keep the process alive.
process.exit();
