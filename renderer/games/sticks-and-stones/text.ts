import { words } from '../../game-kit/index.ts';

export const say = words(
  {
    pads: {
      pen: 'Land',
      eraser: 'Eraser',
      rock: 'Rock',
      spring: 'Spring',
      landscape: 'Another',
      clear: 'Wipe',
      fight: 'Fight!',
      jump: 'Jump',
      ramp: 'Ramp',
      done: 'End turn',
    },
    advice: {
      build: 'Draw the world with your fingers, or lay real things on it.',
      draw: 'Draw a stone inside your circle. Tap to walk.',
      pull: 'Pull your stone back, and let go.',
      more: 'Draw another stone, or end your turn.',
      ramp: 'Draw a line for the ramp.',
    },
    gifts: { bomb: 'Your next stone explodes', heart: 'Health', ramp: 'One more ramp' },
    storm: 'Hail! Every turn hurts now',
    round: (name: string) => `${name} wins the round`,
    draw: 'Nobody is left standing',
  },
  {
    pads: {
      pen: 'Land',
      eraser: 'Radierer',
      rock: 'Fels',
      spring: 'Quelle',
      landscape: 'Andere',
      clear: 'Wischen',
      fight: 'Los!',
      jump: 'Sprung',
      ramp: 'Rampe',
      done: 'Zug beenden',
    },
    advice: {
      build: 'Mal die Welt mit den Fingern oder leg echte Dinge darauf.',
      draw: 'Mal einen Stein in deinen Kreis. Tipp, um zu gehen.',
      pull: 'Zieh deinen Stein zurück und lass los.',
      more: 'Mal noch einen Stein oder beende den Zug.',
      ramp: 'Zieh eine Linie für die Rampe.',
    },
    gifts: { bomb: 'Dein nächster Stein explodiert', heart: 'Gesundheit', ramp: 'Eine Rampe mehr' },
    storm: 'Hagel! Jetzt tut jeder Zug weh',
    round: (name: string) => `${name} gewinnt die Runde`,
    draw: 'Niemand steht mehr',
  },
);
