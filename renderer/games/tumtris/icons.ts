import { defineIcons } from '../../game-kit/index.ts';

/** The mark on each kind of brick, and the sign of each special. */
export const ICONS = {
  ...defineIcons({
    I: 'M5 12h14',
    O: 'M12 6a6 6 0 1 0 .01 0z',
    T: 'M12 6l6.5 11h-13z',
    S: 'M4 14c3-8 6-3 8-2s5 6 8-2',
    Z: 'M12 5l7 7-7 7-7-7z',
    J: 'M12 6v12M6 12h12',
    L: 'M7 7h10v10H7z',
    garbage: 'M6 18L18 6M6 11l5-5M13 18l5-5',
    patch: 'M12 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2z',
    gravity: 'M7 4v11M17 4v11M3.5 11.5L7 15l3.5-3.5M13.5 11.5L17 15l3.5-3.5M4 20h16',
    rubble: 'M4 20h16M4 15.5h16M12 11V3.5M8 7l4-4 4 4',
    quake: 'M2.5 12h3l3-7 4 14 3.5-11 2 4h3.5',
  }),
  sweep: 'sweep',
  shield: 'shield',
  hail: 'hail',
  rush: 'bolt',
} as const;
