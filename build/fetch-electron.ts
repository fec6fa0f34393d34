import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { downloadArtifact } from '@electron/get';

const FIRST_BYTE_MS = 4000;
/** Once data is flowing, the download is given up only after a stall of this length. */
const STALL_MS = 15_000;

const require = createRequire(import.meta.url);

/** Electron's own installer waits for minutes on a dead network, so this fills its cache first, with a watchdog. */
async function download(): Promise<void> {
  const abort = new AbortController();
  const giveUpAfter = (ms: number): NodeJS.Timeout => setTimeout(() => abort.abort(), ms);
  let watchdog = giveUpAfter(FIRST_BYTE_MS);
  let begun = false;

  function getProgressCallback(): void {
    if (!begun) console.error('Downloading Electron, which happens only once…');
    begun = true;
    clearTimeout(watchdog);
    watchdog = giveUpAfter(STALL_MS);
  }

  await downloadArtifact({
    artifactName: 'electron',
    version: require('electron/package.json').version,
    checksums: require('electron/checksums.json'),
    cacheRoot: process.env.electron_config_cache,
    platform: process.platform,
    arch: process.arch,
    downloadOptions: { quiet: true, signal: abort.signal, getProgressCallback },
  }).finally(() => clearTimeout(watchdog));
}

/**
 * Returns whether Electron's binary is installed. A failure is silent, as `tumtris start` says what it opens instead.
 */
export async function fetchElectron(): Promise<boolean> {
  try {
    await download();
  } catch {
    return false;
  }
  // Naming the architecture keeps the installer from choosing another one under Rosetta, and downloading again.
  const env = { ...process.env, npm_config_arch: process.arch };
  return spawnSync(process.execPath, [require.resolve('electron/install.js')], { env, stdio: 'ignore' }).status === 0;
}
