import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { recordSources } from './record-sources.ts';

/** npm makes the command executable only when it first links it, so `npx tumtris` would be refused after a rebuild. */
const executable: Plugin = {
  name: 'executable',
  writeBundle: ({ dir = '' }) => chmod(join(dir, 'cli.js'), 0o755),
};

/** The command line and Electron's main process, with their libraries, so that the package depends on nothing. */
export default defineConfig({
  logLevel: 'warn',
  plugins: [recordSources('dist/node-sources.json'), executable],
  resolve: { alias: { 'when-exit': fileURLToPath(new URL('when-exit.ts', import.meta.url)) } },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { cli: 'electron/cli/main.ts', main: 'electron/main.ts' },
      // ws works without its two optional native helpers.
      external: ['electron', 'bufferutil', 'utf-8-validate'],
      // One flat folder, so that every chunk finds the page at the same relative path.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
