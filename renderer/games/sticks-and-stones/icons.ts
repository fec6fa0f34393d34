import type { BuildPad, TurnPad } from '../../../shared/games/sticks-and-stones/layout.ts';
import { defineIcons, type IconRef } from '../../game-kit/index.ts';

export const ICONS = defineIcons({
  bomb: 'M10.5 8.5a6 6 0 1 0 .01 0zM15 10l3-4 3 1',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  flag: 'M7 22V3l12 5-12 5',
  lift: 'M4 3h16M12 21V8M6 14l6-6 6 6',
  scan: 'M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M6 16l4-6 3 4 2-2 3 4',
  flat: 'M3 5h18v14H3zM3 16l6-6 5 5 3-2 4 3',
  freeze: 'M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 4l3 2.5L15 4M9 20l3-2.5 3 2.5',
  zoomIn: 'M10 3a7 7 0 1 0 .01 0zM15 15l6 6M7 10h6M10 7v6',
  zoomOut: 'M10 3a7 7 0 1 0 .01 0zM15 15l6 6M7 10h6',
  ramp: 'M3 19L21 7v12z',
  rock: 'M4 15l3-8 8-2 5 7-3 7H8z',
  drop: 'M12 3c9 10 6 17 0 17S3 13 12 3z',
});

export const PAD_ICONS: Record<BuildPad | TurnPad, IconRef> = {
  pen: 'pen',
  eraser: 'erase',
  rock: ICONS.rock,
  spring: ICONS.drop,
  landscape: 'again',
  clear: 'cross',
  undo: ICONS.undo,
  fight: 'play',
  lift: ICONS.lift,
  jump: 'up',
  ramp: ICONS.ramp,
  done: 'check',
};
