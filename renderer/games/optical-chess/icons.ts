import { defineIcons } from '../../game-kit/index.ts';

export const ICONS = defineIcons({
  crown: 'M5.5 18L4 8l4.5 4L12 5.5l3.5 6.5L20 8l-1.5 10z',
});
