// An icon is an SVG path in a square box. It is stroked, not filled, both in the menus and on the canvas.

export const ICON_BOX = 24;
export const ICON_STROKE = 2.6;

/** The icons that the menus use or that several games share. A game declares any others with `defineIcons`. */
const COMMON_ICONS = {
  up: 'M5 15l7-7 7 7',
  trophy: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 4 2 5 4 5M16 6h4c0 4-2 5-4 5M12 14v6M8 20h8',
  down: 'M5 9l7 7 7-7',
  next: 'M10 5l7 7-7 7',
  camera: 'M2.5 7.5h4l2-3h7l2 3h4v12h-19zM12 9.5a3.5 3.5 0 1 0 .01 0z',
  phone: 'M7 2.5h10v19H7zM11.5 18h1',
  headset: 'M2.5 7.5h19v10h-6l-2-3h-3l-2 3h-6z',
  pen: 'M4 20l1-5L16 4l4 4L9 19z',
  wrench: 'M14.5 4a5 5 0 0 0-4.6 6.8L4 16.7 7.3 20l5.9-5.9A5 5 0 0 0 20 9.5l-3.2 1.7-3-3z',
  target: 'M12 6a6 6 0 1 0 .01 0zM12 2v6M12 16v6M2 12h6M16 12h6',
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
  bot: 'M5 9h14v11H5zM12 9V4.5M9.3 14v.5M14.7 14v.5M2 13v3M22 13v3',
  join: 'M9 4.5a3.5 3.5 0 1 0 .01 0zM2.5 20c0-7 13-7 13 0M19 7v6M16 10h6',
  reach:
    'M5 3.2a.9 .9 0 1 0 .01 0zM5 8v6h5l2 6M5 10.5h4M2.6 13.5A4.3 4.3 0 1 0 8.5 19M19 8.2a.9 .9 0 1 0 .01 0zM19 13v4l-2 4M19 17l2 4M16 13.5h6',
  speaker: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5a4 4 0 0 1 0 5M19 6.5a8 8 0 0 1 0 11',
  skip: 'M5 6l9 6-9 6zM19 6v12',
  heart: 'M12 20C4 14.5 2.5 10 4.5 6.8 6.3 4.2 10 4.5 12 8c2-3.5 5.7-3.8 7.5-1.2C21.5 10 20 14.5 12 20z',
  eye: 'M2.5 12q9.5-12 19 0-9.5 12-19 0zM12 11a1 1 0 1 0 .01 0z',
  shield: 'M12 3l8 3c0 7-2 12-8 15-6-3-8-8-8-15z',
  bolt: 'M13.5 2.5L5 13.5h6l-1 8 8.5-11h-6z',
  hail: 'M7 4L5 8M13 3l-2 4M19 4l-2 4M9 11l-2 4M16 11l-2 4M6 20h.01M12 20h.01M18 19h.01',
  sweep: 'M4 19h16M8 6l4 5 4-5M12 3v8M5 14l-2-2M19 14l2-2',
};

export type IconName = keyof typeof COMMON_ICONS;

/** A common icon by its name, or one of a game's own from `defineIcons`. */
export type IconRef = IconName | { path: string };

/** Declares a game's own icons, each as a path in a box of 24 by 24. */
export const defineIcons = <Name extends string>(paths: Record<Name, string>): Record<Name, IconRef> =>
  Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, { path }])) as Record<Name, IconRef>;

export const iconPath = (icon: IconRef): string => (typeof icon === 'string' ? COMMON_ICONS[icon] : icon.path);
