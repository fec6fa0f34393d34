import { defineIcons } from '../../game-kit/index.ts';

export const ICONS = defineIcons({
  crown: 'M5.5 18L4 8l4.5 4L12 5.5l3.5 6.5L20 8l-1.5 10z',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  map: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
});
