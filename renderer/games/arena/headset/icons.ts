import { defineIcons, type IconRef } from '../../../game-kit/index.ts';
import { ITEM_LOOKS } from '../colours.ts';
import { ICONS } from '../icons.ts';

export const PICTURES = defineIcons({
  headset: 'M4.5 7h15a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H15l-3-3-3 3H4.5a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2z',
  walker: 'M13 2.8a1.2 1.2 0 1 0 .01 0zM12.5 8.5l-1.5 6 3.5 3v4M11 14.5l-3.5 7M7 12.5l1.5-3 4-1 2 3.5 3 1',
  sitter: 'M10 2.8a1.2 1.2 0 1 0 .01 0zM10 8.5v6.5h6v6.5M10 11h6M5.5 9v10h6M5.5 19v2.5',
  group: 'M7.5 6a2.7 2.7 0 1 0 .01 0zM16.5 6a2.7 2.7 0 1 0 .01 0zM2 19.5c0-6 10-6 10 0 0-6 10-6 10 0',
  warning: 'M12 3l10 17.5H2zM12 10v4M12 17.3v.01',
  stick: 'M12 4a3 3 0 1 0 .01 0zM12 10v6M5 20c0-5 14-5 14 0z',
  arrow: 'M12 21V4M5 11l7-7 7 7',
});

/** Every icon that a headset shows. */
export const ALL_ICONS: readonly IconRef[] = [
  ...Object.values(PICTURES),
  ...Object.values(ICONS),
  ...Object.values(ITEM_LOOKS).map(({ icon }) => icon),
  ...(['up', 'check', 'cross', 'person', 'again', 'play', 'pause', 'sliders', 'back', 'skip', 'trophy'] as const),
];
