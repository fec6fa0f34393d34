import { DIRECTION_KEYS, type FigureSpecs, type KeySpecs } from '../../game-kit/index.ts';

export const FIGURES = {
  /** Each time that a finger, wood or a tracked person takes one of a seat's controls. */
  grabs: { column: 'grabs' },
  shots: {},
  kills: { column: 'clears' },
} satisfies FigureSpecs;

export type Figure = keyof typeof FIGURES;

export const KEYS = {
  ...DIRECTION_KEYS,
  swingLeft: { first: ['KeyE'], second: ['ShiftRight'] },
  swingRight: { first: ['KeyR'], second: ['Period'] },
  aimAhead: { first: ['KeyC', 'KeyF'], second: ['Comma', 'PageDown'] },
  fire: { first: ['KeyQ'], second: ['Slash'], once: true },
  jump: { first: ['Space'], second: ['Enter'], once: true },
} satisfies KeySpecs;

export type KeyAction = keyof typeof KEYS;
