// Synthesises a set of effects away from the page's thread, so that no frame waits for it.
import { type Asset, effectsAsset, encodeWav } from '../../shared/sound/assets.ts';
import type { EffectScore } from '../../shared/sound/score.ts';

/** A WAV file as a data address, and where each effect lies in it. */
export interface EffectsFile {
  src: string;
  sprite: Asset['sprite'];
}

self.onmessage = ({ data }: MessageEvent<Record<string, EffectScore>>) => {
  const { channels, sprite } = effectsAsset(data);
  const reader = new FileReader();
  reader.onload = () => self.postMessage({ src: reader.result as string, sprite } satisfies EffectsFile);
  reader.readAsDataURL(new Blob([encodeWav(channels)], { type: 'audio/wav' }));
};
