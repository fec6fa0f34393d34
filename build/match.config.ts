import { defineConfig } from 'vite';
import { recordSources } from './record-sources.ts';

/** The match's worker thread, as one file that needs nothing beside it, since it lies outside an installed app's archive. */
export default defineConfig({
  logLevel: 'warn',
  plugins: [recordSources('dist/match-sources.json')],
  ssr: { noExternal: true },
  build: {
    ssr: 'electron/host/match/thread.ts',
    target: 'node20',
    outDir: 'dist/match',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: { entryFileNames: 'thread.mjs', codeSplitting: false } },
  },
});
