import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { hasCode } from '../host/log/errors.ts';

/** This environment variable is set for a child whose supervisor has already claimed the data folder. */
export const SUPERVISED = 'TUMTRIS_SUPERVISED';

/** macOS has only sockets that are files, and those outlast a crash. */
async function socketFile(name: string): Promise<string> {
  const path = join(tmpdir(), name);
  const probe = connect(path);
  await once(probe, 'connect').catch(() => rm(path, { force: true }));
  probe.destroy();
  return path;
}

/** Throws if a table runs on this folder. The claim is a named socket: it needs no disk, and ends with the process. */
export async function claimDataDir(dataDir: string): Promise<void> {
  const folder = await mkdir(dataDir, { recursive: true })
    .then(() => realpath(dataDir))
    .catch(() => resolve(dataDir));
  const name = `tumtris-${createHash('sha256').update(folder).digest('hex').slice(0, 24)}`;
  const named: Record<string, string> = { linux: `\0${name}`, win32: `\\\\.\\pipe\\${name}` };
  const path = named[process.platform] ?? (await socketFile(name));
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(path).unref(), 'listening').catch((error) => {
    throw hasCode(error, 'EADDRINUSE')
      ? new Error(`a table is already running with the data folder ${dataDir}`)
      : error;
  });
}
