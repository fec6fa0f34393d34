import { defineIcons } from '../../game-kit/index.ts';

export const ICONS = defineIcons({
  bomb: 'M10.5 8.5a6 6 0 1 0 .01 0zM15 10l3-4 3 1',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  flag: 'M7 22V3l12 5-12 5',
  lift: 'M4 3h16M12 21V8M6 14l6-6 6 6',
  ramp: 'M3 19L21 7v12z',
  rock: 'M4 15l3-8 8-2 5 7-3 7H8z',
  drop: 'M12 3c9 10 6 17 0 17S3 13 12 3z',
});
