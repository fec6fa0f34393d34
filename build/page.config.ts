import { defineConfig } from 'vite';
import { generatedAudio } from './audio/plugin.ts';

export default defineConfig({
  root: 'renderer',
  logLevel: 'warn',
  plugins: [generatedAudio()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/page',
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    // The page comes over loopback, where a chunk's size costs next to nothing.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
  },
});
