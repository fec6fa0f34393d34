/** The music files, which build/audio/plugin.ts makes. */
declare module 'virtual:audio' {
  export const themeFiles: Record<
    keyof typeof import('../../build/audio/themes.ts').SCORES,
    { src: string; sprite: { loop: [startMs: number, lengthMs: number] } }
  >;
}
