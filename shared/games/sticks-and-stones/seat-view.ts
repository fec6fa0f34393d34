// What a phone is told of the game, and how it makes a state of that again.
import type { MarkerLayout } from '../../game-kit/index.ts';
import type { Action } from './declarations.ts';
import { packDrawing, packRows, unpackDrawing, unpackWater } from './packing.ts';
import type { Sticks, SticksEvent } from './state.ts';

/** The long lists are text, so that one which changes is sent at about a quarter of its size as JSON. */
export interface SeatView extends Omit<Sticks, 'land' | 'water' | 'board' | 'built' | 'undo' | 'jobs' | 'random'> {
  land: string;
  water: string;
  board: { outlines: string; layout: MarkerLayout } | null;
  canUndo: boolean;
}

/** A phone shows these at once by itself, and so is not told of their effects again. */
export const PREDICTED: readonly Action['type'][] = ['stone', 'throw', 'walk'];

/** Gives a function that converts again only when it is handed something else than the last time. */
function keepingLast<From, To>(convert: (from: From) => To): (from: From) => To {
  let last: { from: From; to: To } | undefined;
  return (from) => {
    if (!last || last.from !== from) last = { from, to: convert(from) };
    return last.to;
  };
}

const pack = { land: keepingLast(packDrawing), ink: keepingLast(packDrawing), water: keepingLast(packRows) };
const unpack = { land: keepingLast(unpackDrawing), ink: keepingLast(unpackDrawing), water: keepingLast(unpackWater) };

export function viewFor(state: Sticks, seat: number): SeatView {
  const { land, water, board, built: _built, undo, jobs: _jobs, random: _random, ...rest } = state;
  return {
    ...rest,
    // The world that the game began with may be as large as the land and the board together.
    setup: { ...state.setup, data: undefined },
    events: [],
    padTouches: [],
    gestures: state.gestures.filter(({ preview }) => preview?.seat !== seat),
    land: pack.land(land),
    water: pack.water(water),
    board: board && { outlines: pack.ink(board.outlines), layout: board.layout },
    canUndo: undo !== null,
  };
}

export function eventFor(_state: Sticks, seat: number, event: SticksEvent): SticksEvent | null {
  if (event.type === 'refuse') return event.seat === seat ? event : null;
  return event.cause?.seat === seat && PREDICTED.includes(event.cause.action) ? null : event;
}

/** A state that is whole enough to be drawn, and to try a `PREDICTED` action on. It shares its parts with the view. */
export const stateOf = ({ land, water, board, ...rest }: SeatView): Sticks =>
  ({
    ...rest,
    land: unpack.land(land),
    water: unpack.water(water),
    board: board && { outlines: unpack.ink(board.outlines), layout: board.layout },
    jobs: [],
  }) as unknown as Sticks;
