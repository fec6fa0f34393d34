export type Effect =
  | 'button'
  | 'grab'
  | 'release'
  | 'refuse'
  | 'turn'
  | 'snap'
  | 'drop'
  | 'settle'
  | 'spawn'
  | 'clear'
  | 'bigClear'
  | 'reward'
  | 'attack'
  | 'hit'
  | 'special'
  | 'warning'
  | 'levelUp'
  | 'count'
  | 'go'
  | 'win'
  | 'lose';
/** Calm and inviting; warm and driving; tense. */
export const THEMES = ['lantern', 'together', 'duel'] as const;
export type Theme = (typeof THEMES)[number];

export function playEffect(_effect: Effect, _options?: { pan?: number; semitones?: number; volume?: number }): void {}
export function playMusic(_theme: Theme | null): void {}
export function setTension(_tension: number): void {}
export function setVolumes(_volumes: { music: number; effects: number }): void {}
