// The product's bundles, built again on every edit, with the code added that makes a running table take them up.
import { join, resolve } from 'node:path';
import { writeFile } from 'atomically';
import { build, type Plugin, type Rolldown, type UserConfig } from 'vite';
import guestConfig from './guest.config.ts';
import matchConfig from './match.config.ts';
import nodeConfig from './node.config.ts';
import pageConfig from './page.config.ts';

const LOOK_EVERY_MS = 50;
/** The list of sources belongs to the build in dist/, which this one leaves alone. Compressing would only take time. */
const LEFT_OUT = ['record-sources', 'compress'];

/** Adds a script that reloads the page when the script's own file has changed. It runs even if the page's code fails. */
function reloadPage(outDir: string, beforeReload: () => void): Plugin {
  const script = (buildId: string): string => `
    const looking = setInterval(async () => {
      const newest = await fetch('/reload.js').then((response) => response.text(), () => '${buildId}');
      if (newest.includes('${buildId}')) return;
      clearInterval(looking);
      location.reload();
    }, ${LOOK_EVERY_MS});`;
  return {
    name: 'reload-page',
    transformIndexHtml: () => [{ tag: 'script', attrs: { src: '/reload.js' } }],
    writeBundle() {
      beforeReload();
      return writeFile(join(outDir, 'reload.js'), script(crypto.randomUUID()), { fsync: false });
    },
  };
}

/**
 * Makes the match's thread fail once there is a newer build, as the host replaces a thread that has failed. A new
 * thread keeps the lobby's choices, but not the game, whose state may not fit the edited rules.
 */
function replaceThread(outDir: string): Plugin {
  const idFile = join(outDir, 'build-id');
  let buildId = '';
  return {
    name: 'replace-thread',
    buildStart() {
      buildId = crypto.randomUUID();
    },
    banner: () => `
      import { readFileSync as readBuildId } from 'node:fs';
      import { workerData as devOptions } from 'node:worker_threads';
      if (devOptions.checkpointJson) {
        const { visit, nextSeed } = JSON.parse(devOptions.checkpointJson);
        devOptions.checkpointJson = JSON.stringify({ visit: { ...visit, taught: [] }, nextSeed });
      }
      setInterval(() => {
        if (readBuildId(${JSON.stringify(idFile)}, 'utf8') !== '${buildId}') throw new Error('the rules were edited');
      }, ${LOOK_EVERY_MS});`,
    writeBundle: () => writeFile(idFile, buildId, { fsync: false }),
  };
}

const restartAtOnce: Plugin = {
  name: 'restart-at-once',
  enforce: 'pre',
  resolveId: (source) => (source.endsWith('/back-off.ts') ? resolve('build/dev-back-off.ts') : null),
};

/** Resolves at the first build that succeeds. Vite prints each error, and tries again at the next edit. */
async function watch(config: UserConfig, outDir: string, plugin: Plugin): Promise<Rolldown.RolldownWatcher> {
  const watcher = (await build({
    ...config,
    configFile: false,
    plugins: [...(config.plugins as Plugin[]).filter(({ name }) => !LEFT_OUT.includes(name)), plugin],
    build: { ...config.build, outDir, emptyOutDir: false, minify: false, license: false, watch: {} },
  })) as Rolldown.RolldownWatcher;
  await new Promise<void>((done) => watcher.on('event', ({ code }) => void (code === 'BUNDLE_END' && done())));
  return watcher;
}

/** Fills `folder` as `npm run build` fills dist/, and keeps the page, the rules and any guests' page up to date for good. */
export async function watchBundles(folder: string, hasGuests: boolean, beforeReload: () => void): Promise<void> {
  const [page, guest, match] = [join(folder, 'page'), join(folder, 'guest'), join(folder, 'match')];
  await Promise.all([
    watch(pageConfig, page, reloadPage(page, beforeReload)),
    watch(
      guestConfig,
      guest,
      reloadPage(guest, () => {}),
    ).then((watcher) => (hasGuests ? undefined : watcher.close())),
    watch(matchConfig, match, replaceThread(match)),
    watch(nodeConfig, join(folder, 'node'), restartAtOnce).then((watcher) => watcher.close()),
  ]);
}
