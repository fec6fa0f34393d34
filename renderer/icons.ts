/** Stroked paths in a box of 24, shared by the menus and the canvas. */
export const ICONS = {
  I: 'M5 12h14',
  O: 'M12 6a6 6 0 1 0 .01 0z',
  T: 'M12 6l6.5 11h-13z',
  S: 'M4 14c3-8 6-3 8-2s5 6 8-2',
  Z: 'M12 5l7 7-7 7-7-7z',
  J: 'M12 6v12M6 12h12',
  L: 'M7 7h10v10H7z',
  garbage: 'M6 18L18 6M6 11l5-5M13 18l5-5',
  patch: 'M12 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2z',
  sweep: 'M4 19h16M8 6l4 5 4-5M12 3v8M5 14l-2-2M19 14l2-2',
  gravity: 'M7 4v11M17 4v11M3.5 11.5L7 15l3.5-3.5M13.5 11.5L17 15l3.5-3.5M4 20h16',
  shield: 'M12 3l8 3c0 7-2 12-8 15-6-3-8-8-8-15z',
  rubble: 'M4 20h16M4 15.5h16M12 11V3.5M8 7l4-4 4 4',
  quake: 'M2.5 12h3l3-7 4 14 3.5-11 2 4h3.5',
  hail: 'M7 4L5 8M13 3l-2 4M19 4l-2 4M9 11l-2 4M16 11l-2 4M6 20h.01M12 20h.01M18 19h.01',
  rush: 'M13.5 2.5L5 13.5h6l-1 8 8.5-11h-6z',
  heart: 'M12 20C4 14.5 2.5 10 4.5 6.8 6.3 4.2 10 4.5 12 8c2-3.5 5.7-3.8 7.5-1.2C21.5 10 20 14.5 12 20z',
  up: 'M5 15l7-7 7 7',
  trophy: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 4 2 5 4 5M16 6h4c0 4-2 5-4 5M12 14v6M8 20h8',
  pen: 'M4 20l1-5L16 4l4 4L9 19z',
  check: 'M5 13l5 5L19 7',
  erase: 'M9 5h12v14H9l-6-7zM12.5 9.5l5 5M17.5 9.5l-5 5',
  cross: 'M6 6l12 12M18 6L6 18',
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
