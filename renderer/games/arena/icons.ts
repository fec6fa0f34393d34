import { defineIcons, type IconRef } from '../../game-kit/index.ts';

export const ICONS = defineIcons({
  star: 'M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7L12 17.5l-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z',
  phone:
    'M8 2.5h8a1.5 1.5 0 0 1 1.5 1.5v16a1.5 1.5 0 0 1-1.5 1.5H8A1.5 1.5 0 0 1 6.5 20V4A1.5 1.5 0 0 1 8 2.5zM11 18h2',
  headset: 'M4.5 7.5h15a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H16l-2.5-3h-3L8 17.5H4.5a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2z',
  tilt: 'M9.5 4h5A1.5 1.5 0 0 1 16 5.5v13a1.5 1.5 0 0 1-1.5 1.5h-5A1.5 1.5 0 0 1 8 18.5v-13A1.5 1.5 0 0 1 9.5 4zM4.5 9l-2.5 3 2.5 3M19.5 9l2.5 3-2.5 3',
  crown: 'M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z',
});

/** Each seat's number, so that colour is never all that tells players apart. */
export const NUMBERS: readonly IconRef[] = Object.values(
  defineIcons({
    one: 'M8.5 8L13 4.5v15',
    two: 'M7.5 8c.5-5 9-5 9 .3 0 3.5-5 6.2-9 11.2H17',
    three: 'M7.5 6.5c2-3.5 8.5-2.5 8.5 1.5 0 2.5-2 3.5-4.5 3.7 3 0 5 1.3 5 4 0 4.5-7 5.3-9.3 1.6',
    four: 'M14.5 19.5v-15L6 15.5h12',
  }),
);
