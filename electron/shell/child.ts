import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { failureAt } from '../host/log/errors.ts';

/** A child gets this long between being asked to end and being killed, which is enough to finish a save. */
const GRACE_S = 5;
/** A shell script that ends the process group `$1` once its standard input closes, as it does however we die. */
const GUARD = `read _; kill -TERM "-$1" || exit
  for _ in $(seq ${GRACE_S}); do sleep 1; kill -0 "-$1" || exit; done; kill -KILL "-$1"`;

export interface Child {
  process: ChildProcess;
  /** Rejects if it could not start, or ended with anything but code 0 before `stop` came. */
  ended: Promise<void>;
}

/** Starts a program that ends at `stop`, and never outlives this process. On Windows, Node sees to the latter itself. */
export function startChild(
  [program = '', ...args]: string[],
  { name = program, stop, ...options }: SpawnOptions & { name?: string; stop: AbortSignal },
): Child {
  const hasGroups = process.platform !== 'win32';
  const child = spawn(program, args, { ...options, detached: hasGroups });
  const guard =
    hasGroups && child.pid
      ? spawn('/bin/sh', ['-c', GUARD, 'tumtris-guard', String(child.pid)], {
          detached: true,
          env: { PATH: '/usr/bin:/bin' },
          stdio: ['pipe', 'ignore', 'ignore'],
        })
      : undefined;
  guard?.on('error', () => child.kill()).unref();

  function end(): void {
    if (child.connected) child.disconnect();
    else child.kill();
    setTimeout(() => child.kill('SIGKILL'), GRACE_S * 1000).unref();
  }

  async function wait(): Promise<void> {
    try {
      const [code, signal] = await once(child, 'exit');
      if (code !== 0 && !stop.aborted) throw new Error(`ended with ${signal ?? `exit code ${code}`}`);
    } catch (error) {
      throw failureAt(name, error);
    } finally {
      stop.removeEventListener('abort', end);
      guard?.stdin.destroy();
    }
  }

  stop.addEventListener('abort', end);
  if (stop.aborted && child.pid) end();
  return { process: child, ended: wait() };
}
