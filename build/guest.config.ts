import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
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

/** Each request costs a phone a round trip, so all that the page starts with is one script and one style sheet. */
const build = {
  cssCodeSplit: false,
  rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } } },
};

/** The page for phones and headsets. The music is the table's, so this page has no themes. */
export default mergeConfig(pageConfig('guest', 'renderer/guest', generatedAudio({})), { plugins: [compress], build });
