import type { Shape } from '../../shared/shapes.ts';

/**
 * These differ in lightness as well as in hue.
 * Bricks also carry their shape's mark, so colour is never the only signal.
 */
export const SHAPE_COLOURS: Record<Shape, string> = {
  I: '#ff8a3d',
  O: '#56ccff',
  T: '#ffe14d',
  S: '#ff62b0',
  Z: '#2ee6a8',
  J: '#e6ecff',
  L: '#8f7bff',
};

const SEAT_COLOURS = ['#3fd8ff', '#ffb03a', '#ff7ad9', '#a5f55a'] as const;

export const seatColour = (seat: number): string => SEAT_COLOURS[seat] ?? SEAT_COLOURS[0];

export const WHITE = '#ffffff';
export const GROUND = '#04050d';
export const DANGER = '#ff4d5e';
export const GOLD = '#ffd76a';
