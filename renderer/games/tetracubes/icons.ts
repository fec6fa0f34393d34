import { defineIcons } from '../../game-kit/index.ts';

export const ICONS = defineIcons({
  spin: 'M7 7.5C0 10 2 16 12 16s12-6 5-8.5M11 12.5L7.5 16l3.5 3.5M12 3v7',
  more: 'M12 5v14M5 12h14',
  tip: 'M16.5 7C14 0 8 2 8 12s6 12 8.5 5M4.5 11L8 14.5l3.5-3.5M14 12h7',
});
