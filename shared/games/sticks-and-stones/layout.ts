// The field is the top of the sheet, and the pads lie below it.
import type { Pad } from '../../game-kit/sheet.ts';

const pad = (x: number, width = 104): Pad => ({ at: [x, 696], size: [width, 84] });

export const BUILD_PADS = {
  pen: pad(70),
  eraser: pad(182),
  rock: pad(294),
  spring: pad(406),
  landscape: pad(560),
  clear: pad(672),
  fight: pad(870, 220),
} satisfies Record<string, Pad>;

export const TURN_PADS = { jump: pad(646), ramp: pad(758), done: pad(904, 164) } satisfies Record<string, Pad>;
