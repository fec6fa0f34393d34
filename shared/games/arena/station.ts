// A station is one player's part of the table: a window, an aiming dial and a jump pad.
import { type Area, add, isOn, type Pose, rotate, sub, type Vec } from '../../game-kit/index.ts';

/** The areas are as the player sees them, from the station's middle. Only reach mode has a stick. */
export interface Parts {
  window: Area;
  dial: Area;
  jump: Area;
  stick?: Area;
}

export interface Station extends Pose {
  size: Vec;
  parts: Parts;
}

export const GAP = 6;
/** The dial's width where there is room, and the height of a flat jump pad. The latter is 25 mm on the smallest table. */
const DIAL = 124;
const FLAT_PAD = 56;
const MIN_PAD_WIDTH = 84;
/** A window is at most this many times as wide as it is high. */
const WIDEST_WINDOW = 3.2;
/** A station that is this many times as wide as it is deep has its parts in one row, or its controls beside the window. */
const SHAPES = { row: 3, beside: 1.25 };

/** Lays areas of these widths side by side, centred on the station's axis. */
function row(y: number, height: number, widths: number[]): Area[] {
  let x = -widths.reduce((sum, width) => sum + width + GAP, GAP) / 2 + GAP;
  return widths.map((width) => {
    x += width + GAP;
    return { at: [x - GAP - width / 2, y], size: [width, height] };
  });
}

function inRow([width, depth]: Vec, hasStick: boolean): Parts {
  const round = Math.min(depth, DIAL);
  const controls = [MIN_PAD_WIDTH, round, ...(hasStick ? [round] : [])];
  const wide = Math.min(
    WIDEST_WINDOW * depth,
    controls.reduce((left, one) => left - one - GAP, width),
  );
  const areas = row(0, depth, [...controls.slice(2), MIN_PAD_WIDTH, wide, round]);
  const [jump, window, dial] = areas.slice(-3) as [Area, Area, Area];
  return { jump, window, dial: { ...dial, size: [round, round] }, stick: hasStick ? areas[0] : undefined };
}

function beside([width, depth]: Vec): Parts {
  const round = Math.min(DIAL, depth - FLAT_PAD - GAP);
  const [window, { at }] = row(0, depth, [width - round - GAP, round]) as [Area, Area];
  const high = Math.min(MIN_PAD_WIDTH, depth - round - GAP);
  return {
    window,
    dial: { at: [at[0], (depth - round) / 2], size: [round, round] },
    jump: { at: [at[0], (depth - high) / 2 - round - GAP], size: [round, high] },
  };
}

function stacked([width, depth]: Vec, hasStick: boolean): Parts {
  const windowAbove = (used: number): Area => ({ at: [0, -used / 2], size: [width, depth - used] });
  if (hasStick && width < depth) {
    const round = Math.min(DIAL, (width - GAP) / 2);
    const [stick, dial] = row((depth - round) / 2, round, [round, round]) as [Area, Area];
    const jump: Area = { at: [0, (depth - FLAT_PAD) / 2 - round - GAP], size: [width, FLAT_PAD] };
    return { stick, dial, jump, window: windowAbove(round + FLAT_PAD + 2 * GAP) };
  }
  const rounds = hasStick ? 2 : 1;
  const round = Math.min(DIAL, depth / 2, (width - MIN_PAD_WIDTH) / rounds - GAP);
  const pad = Math.min(DIAL, width - rounds * (round + GAP));
  const areas = row((depth - round) / 2, round, [...(hasStick ? [round] : []), pad, round]);
  const [jump, dial] = areas.slice(-2) as [Area, Area];
  return { jump, dial, stick: hasStick ? areas[0] : undefined, window: windowAbove(round + GAP) };
}

export function partsFor(size: Vec, hasStick: boolean): Parts {
  const shape = size[0] / size[1];
  if (shape > SHAPES.row) return inRow(size, hasStick);
  return shape > SHAPES.beside && !hasStick ? beside(size) : stacked(size, hasStick);
}

/** Where an area of a station lies on the sheet. Its size stays as the player sees it. */
export const placed = ({ at, angle }: Pose, area: Area): Area & Pose => ({
  at: add(at, rotate(area.at, angle)),
  angle,
  size: area.size,
});

export const isOnPart = ({ at, angle }: Pose, area: Area | undefined, point: Vec): boolean =>
  area !== undefined && isOn(area, rotate(sub(point, at), -angle));
