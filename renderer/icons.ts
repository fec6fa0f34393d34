/** Stroked paths in a box of 24, shared by the menus and the canvas. */
export const ICONS = {
  I: 'M5 12h14',
  O: 'M12 6a6 6 0 1 0 .01 0z',
  T: 'M12 6l6.5 11h-13z',
  S: 'M4 14c3-8 6-3 8-2s5 6 8-2',
  Z: 'M12 5l7 7-7 7-7-7z',
  J: 'M12 6v12M6 12h12',
  L: 'M7 7h10v10H7z',
  cross: 'M6 6l12 12M18 6L6 18',
  down: 'M5 9l7 7 7-7',
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5l11 7-11 7z',
  again: 'M19 12a7 7 0 1 1-3-5.75M17 3v4h-4',
  home: 'M4 12l8-8 8 8M7 10v9h10v-9',
  back: 'M14 5l-7 7 7 7',
  power: 'M12 4v8M7.5 7a7 7 0 1 0 9 0',
  sliders: 'M4 8h7M17 8h3M4 16h3M13 16h7M14 5.5v5M10 13.5v5',
  person: 'M12 4.5a3.5 3.5 0 1 0 .01 0zM5 20c0-7 14-7 14 0',
} as const;

export type IconName = keyof typeof ICONS;
export const ICON_BOX = 24;
export const ICON_STROKE = 2.6;
