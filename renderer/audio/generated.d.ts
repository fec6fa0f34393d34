/** Made by build/audio/plugin.ts. */
declare module 'virtual:audio' {
  interface AudioFile<Name extends string> {
    src: string;
    sprite: Record<Name, [startMs: number, lengthMs: number]>;
  }
  export const effectsFile: AudioFile<keyof typeof import('../../build/audio/effects.ts').EFFECTS>;
  export const themeFiles: Record<keyof typeof import('../../build/audio/themes.ts').SCORES, AudioFile<'loop'>>;
}
