import type { Plugin } from 'vite';
import { encodeWav, themeAsset } from '../../shared/sound/assets.ts';
import type { ThemeScore } from '../../shared/sound/score.ts';
import { SCORES } from './themes.ts';

const MODULE = 'virtual:audio';
const RESOLVED = `\0${MODULE}`;

const synthesise = (scores: Record<string, ThemeScore>) =>
  Object.entries(scores).map(([name, score]) => {
    const { channels, sprite } = themeAsset(score);
    return { name, sprite, wav: encodeWav(channels) };
  });

/** Synthesises the music into WAV assets. The page learns their addresses and loop points from `virtual:audio`. */
export function generatedAudio(scores: Record<string, ThemeScore> = SCORES): Plugin {
  // Synthesis takes seconds, so the rebuilds of a watcher reuse the first result.
  let themes: ReturnType<typeof synthesise> | undefined;
  return {
    name: 'generated-audio',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load(id) {
      if (id !== RESOLVED) return null;
      themes ??= synthesise(scores);
      const files = themes.map(({ name, sprite, wav }) => {
        const file = this.emitFile({ type: 'asset', name: `${name}.wav`, source: wav });
        return `${name}: { src: import.meta.ROLLUP_FILE_URL_${file}, sprite: ${JSON.stringify(sprite)} }`;
      });
      return `export const themeFiles = { ${files.join()} };`;
    },
  };
}
