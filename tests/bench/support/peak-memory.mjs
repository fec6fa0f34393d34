// Loaded into a command, it prints the most memory that the command has had, in kB, as it exits.
import { readFileSync, writeSync } from 'node:fs';

/** On Linux, maxRSS starts at that of the parent process. */
const peakKb = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : process.resourceUsage().maxRSS;

process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  writeSync(2, `peak ${peakKb()} cpu ${user + system}\n`);
});
