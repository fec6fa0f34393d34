// A kiosk's host is a process of its own, so that the window and its game outlast it.
import { EventEmitter, once } from 'node:events';
import { type Host, type HostOptions, startHost } from '../host/host.ts';
import { startChild } from './child.ts';
import { SUPERVISED } from './instance.ts';
import { keepRunning } from './keep-running.ts';
import { bundlePath } from './locate.ts';
import { disconnected, emitReported, type Report, report, reportHost } from './reports.ts';
import { interrupted } from './signals.ts';

const BEAT_MS = 1000;
/** A host is killed after this many missed heartbeats. They are counted and not timed, so a computer may sleep. */
const HUNG_BEATS = 20;

/** Runs in the child process: starts the host with the supervisor's options, and sends it heartbeats. */
export async function serveSupervisor(): Promise<void> {
  const ended = Promise.race([interrupted(), disconnected()]);
  report({ type: 'waiting' });
  const [options] = await once(process, 'message');
  const host = await startHost(options);
  reportHost(host);
  setInterval(() => report({ type: 'beat' }), BEAT_MS).unref();
  await ended;
  await host.close();
  process.channel?.unref();
}

/** Like `startHost`, but the host is started again whenever it dies or hangs, at the same address and with the same game. */
export function superviseHost(options: HostOptions): Promise<Host> {
  return new Promise((resolve, reject) => {
    const closing = new AbortController();
    const events: Host['events'] = new EventEmitter();
    let host: Host | undefined;
    let checkpointJson: string | undefined;
    events.on('checkpoint', (json) => {
      checkpointJson = json;
    });

    function close(): Promise<void> {
      closing.abort();
      return running;
    }

    function onReady({ address, settings, invitations }: Extract<Report, { type: 'ready' }>): void {
      host ??= { address, settings, invitations, events, close };
      resolve(host);
      events.emit('invitations', invitations);
      if (address === host.address) return;
      host.address = address;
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
      // `calibrate` opens the wizard without the PIN, so it is not passed on to a restart.
      const given = host ? { ...options, address: host.address, checkpointJson, calibrate: false } : options;
      let silentBeats = 0;
      const watchdog = setInterval(() => ++silentBeats > HUNG_BEATS && child.kill('SIGKILL'), BEAT_MS);
      child.on('message', (message: Report) => {
        silentBeats = 0;
        if (message.type === 'waiting') child.send(given, () => {});
        else if (message.type === 'ready') onReady(message);
        else if (message.type === 'event') emitReported(events, message.event);
      });
      try {
        await ended;
        throw new Error('the host was told to end');
      } catch (error) {
        if (host) throw error;
        reject(error);
      } finally {
        clearInterval(watchdog);
        events.emit('pages', 0);
      }
    }

    const running = keepRunning(runOnce, closing.signal);
  });
}
