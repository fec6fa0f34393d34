// A kiosk's host is a process of its own, so that the window and its game outlast it.
import { EventEmitter, once } from 'node:events';
import { type Host, type HostOptions, startHost } from '../host/host.ts';
import { startChild } from '../shell/child.ts';
import { SUPERVISED } from '../shell/instance.ts';
import { keepRunning } from '../shell/keep-running.ts';
import { bundlePath } from './locate.ts';
import { interrupted } from './signals.ts';

const BEAT_MS = 1000;
/** Beats are counted, not timed, so a computer that was asleep blames nobody. */
const HUNG_BEATS = 20;

type Report =
  | { type: 'waiting' | 'beat' | 'quit' | 'stalled' }
  | { type: 'ready'; address: string }
  | { type: 'pages'; count: number };

/** The child's side. */
export async function serveSupervisor(): Promise<void> {
  const report = (message: Report): unknown => process.send?.(message, () => {});
  const ended = Promise.race([interrupted(), once(process, 'disconnect')]);
  report({ type: 'waiting' });
  const [options] = await once(process, 'message');
  const host = await startHost(options);
  host.events.on('quit', () => report({ type: 'quit' }));
  host.events.on('stalled', () => report({ type: 'stalled' }));
  host.events.on('pages', (count) => report({ type: 'pages', count }));
  report({ type: 'ready', address: host.address });
  setInterval(() => report({ type: 'beat' }), BEAT_MS).unref();
  await ended;
  await host.close();
  process.channel?.unref();
}

/** Like `startHost`, but the host is started again at the same address whenever it dies or hangs. */
export function superviseHost(options: HostOptions): Promise<Pick<Host, 'address' | 'events' | 'close'>> {
  return new Promise((resolve, reject) => {
    const closing = new AbortController();
    const events: Host['events'] = new EventEmitter();
    const host = {
      address: '',
      events,
      close() {
        closing.abort();
        return running;
      },
    };

    function onReady(address: string): void {
      const hasMoved = host.address !== '' && address !== host.address;
      host.address = address;
      resolve(host);
      if (!hasMoved) return;
      console.log(address);
      events.emit('stalled');
    }

    async function runOnce(): Promise<void> {
      const { process: child, ended } = startChild([process.execPath, bundlePath('cli.js'), 'start'], {
        name: 'the host',
        stop: closing.signal,
        env: { ...process.env, [SUPERVISED]: '1' },
        stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      });
      // The wizard opens without the PIN, so only for whoever asked for it.
      const given = host.address ? { ...options, address: host.address, calibrate: false } : options;
      let silentBeats = 0;
      const watchdog = setInterval(() => ++silentBeats > HUNG_BEATS && child.kill('SIGKILL'), BEAT_MS);
      child.on('message', (report: Report) => {
        silentBeats = 0;
        if (report.type === 'waiting') child.send(given, () => {});
        else if (report.type === 'ready') onReady(report.address);
        else if (report.type === 'pages') events.emit('pages', report.count);
        else if (report.type !== 'beat') events.emit(report.type);
      });
      try {
        await ended;
        throw new Error('the host was told to end');
      } catch (error) {
        if (host.address) throw error;
        reject(error);
      } finally {
        clearInterval(watchdog);
        events.emit('pages', 0);
      }
    }

    const running = keepRunning(runOnce, closing.signal);
  });
}
