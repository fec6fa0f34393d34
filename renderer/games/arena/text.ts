import { words } from '../../game-kit/index.ts';

export const say = words(
  {
    fire: 'Fire',
    jump: 'Jump',
    aim: 'Aim',
    out: 'Tagged!',
    tagged: (by: string, whom: string) => `${by} tagged ${whom}`,
    advice: 'Drag your ring, or lay a token on it. Turn the dial to aim, even behind you.',
  },
  {
    fire: 'Feuer',
    jump: 'Sprung',
    aim: 'Zielen',
    out: 'Erwischt!',
    tagged: (by: string, whom: string) => `${by} erwischt ${whom}`,
    advice: 'Zieh deinen Ring oder leg einen Stein darauf. Ziel mit dem Rad, auch nach hinten.',
  },
);
