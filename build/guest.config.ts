import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { mergeConfig, type Plugin } from 'vite';
import { generatedAudio } from './audio/plugin.ts';
import { pageConfig } from './pages.ts';

/** The host sends these copies over the Wi-Fi. They are not Brotli, which browsers accept only over HTTPS. */
const compress: Plugin = {
  name: 'compress',
  async writeBundle({ dir = '' }, bundle) {
    const texts = Object.values(bundle).filter(({ fileName }) => /\.(js|css)$/.test(fileName));
    await Promise.all(
      texts.map(async (file) => {
        const packed = await promisify(gzip)(file.type === 'chunk' ? file.code : file.source);
        await writeFile(join(dir, `${file.fileName}.gz`), packed);
      }),
    );
  },
};

/** Each request costs a phone a round trip, so the page starts with one script, and the two game kits follow in one. */
const groups = [
  { name: 'start', tags: ['$initial'], priority: 1 },
  // The stage would bring three with it, and the drawing and the board zod.
  { name: 'kits', test: /[/\\]game-kit[/\\](?!index|GuestStage|drawing|board)/ },
];

/** The page checks no data, so this leaves out the schemas, and the table's signals, that nothing in it uses. */
const treeshake = {
  manualPureFunctions: ['signal'],
  moduleSideEffects: [{ test: /[/\\]shared[/\\].*\.ts$/, sideEffects: false }],
};

const alias = { './LobbyRow.tsx': fileURLToPath(new URL('no-lobby-row.ts', import.meta.url)) };

const build = { cssCodeSplit: false, rolldownOptions: { treeshake, output: { codeSplitting: { groups } } } };

/** The page for phones and headsets. The music is the table's, so this page has no themes. */
export default mergeConfig(pageConfig('guest', 'renderer/guest', generatedAudio({})), {
  plugins: [compress],
  resolve: { alias },
  build,
});
