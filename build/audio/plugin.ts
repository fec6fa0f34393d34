import type { Plugin } from 'vite';
import { type Asset, effectsAsset, encodeWav, themeAsset } from './assets.ts';
import { SCORES } from './themes.ts';

const MODULE = 'virtual:audio';
const RESOLVED = `\0${MODULE}`;

/** Synthesises all sound into WAV assets. The page learns their addresses and sprites from `virtual:audio`. */
export function generatedAudio(): Plugin {
  return {
    name: 'generated-audio',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load(id) {
      if (id !== RESOLVED) return null;
      const emit = (name: string, { channels, sprite }: Asset): string => {
        const file = this.emitFile({ type: 'asset', name: `${name}.wav`, source: encodeWav(channels) });
        return `{ src: import.meta.ROLLUP_FILE_URL_${file}, sprite: ${JSON.stringify(sprite)} }`;
      };
      const themes = Object.entries(SCORES).map(([name, score]) => `${name}: ${emit(name, themeAsset(score))}`);
      return `export const effectsFile = ${emit('effects', effectsAsset())}; export const themeFiles = { ${themes.join()} };`;
    },
  };
}
