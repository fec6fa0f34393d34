// What the table's page and the guests' page are both built with.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import { recordSources } from './record-sources.ts';

/** zod tries `new Function` as soon as a schema is built, which the content security policy forbids. */
const output = { banner: 'globalThis.__zod_globalConfig ??= { jitless: true };' };

/** The games' cards load at the start and import the game kits. This keeps out of that bundle what they do not use. */
const treeshake = { moduleSideEffects: [{ test: /game-kit[/\\]index\.ts$/, sideEffects: false }] };

/** Vite's list of licences covers scripts only. */
const fontLicense: Plugin = {
  name: 'font-license',
  generateBundle() {
    const source = readFileSync(createRequire(import.meta.url).resolve('@fontsource-variable/outfit/LICENSE'));
    this.emitFile({ type: 'asset', fileName: 'font-license.txt', source });
  },
};

/** Builds the page in the folder `root` into `dist/NAME`. */
export function pageConfig(name: string, root: string, audio: Plugin): UserConfig {
  const sources = recordSources(`dist/${name}-sources.json`);
  return {
    root,
    logLevel: 'warn',
    plugins: [audio, fontLicense, sources],
    oxc: { jsx: { importSource: 'preact' } },
    // OpenCV asks for these only under Node.
    worker: { format: 'es', plugins: () => [sources], rolldownOptions: { output, external: ['fs', 'path', 'crypto'] } },
    build: {
      outDir: resolve('dist', name),
      emptyOutDir: true,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      // The large chunks load only when they are needed. OpenCV's is 11 MB.
      chunkSizeWarningLimit: 12_000,
      reportCompressedSize: false,
      license: { fileName: 'licenses.md' },
      // Whoever starts TUMtris on a slow computer has no use for a profile of the build.
      rolldownOptions: { output, treeshake, checks: { bundlerTimings: false } },
    },
  };
}
