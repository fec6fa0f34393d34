// From a finger's path to an action. The table's rules and a phone's page both read their fingers with this.
import { distance, sub, type Vec } from '../../game-kit/index.ts';
import { type Action, MAX_PATH_POINTS, type Tool } from './declarations.ts';
import type { Sticks, Stone, Stroke } from './state.ts';
import { radiusOf } from './stones.ts';

const GRIP_MARGIN = 16;
const PATH_STEP = 4;
/** A stroke that stays this near its start is a tap, however long it lasts. */
const DOT = 12;

/** What decides the meaning of a finger, apart from the state. */
export interface Grip {
  tool: Tool;
  isRamping: boolean;
  /** A stone is drawn and pulled anywhere, and not only at the avatar. */
  isAnywhere: boolean;
}

/** The stones that have been drawn in this turn, and not thrown yet. */
export const heldStones = ({ stones }: Sticks): Stone[] =>
  stones.filter(({ seat, movingMs }) => seat !== null && movingMs === null);

export function beginStroke(state: Sticks, { tool, isRamping, isAnywhere }: Grip, at: Vec): Stroke {
  if (state.phase === 'building') return { does: tool, path: [at] };
  const [stone] = heldStones(state)
    .filter((one) => (isAnywhere && !isRamping) || distance(one.at, at) < radiusOf(one) + GRIP_MARGIN)
    .sort((a, b) => distance(a.at, at) - distance(b.at, at));
  if (stone) return { does: 'pull', path: [at, at], stone: stone.id };
  return { does: isRamping ? 'ramp' : 'stone', path: [at] };
}

/** Whole units keep the state and the messages small. Adding 0 turns -0, which JSON cannot hold, into 0. */
export const wholeUnits = ([x, y]: Vec): Vec => [Math.round(x) + 0, Math.round(y) + 0];

export function extendStroke(stroke: Stroke, at: Vec): void {
  if (stroke.does === 'pull') stroke.path[1] = at;
  else if (distance(stroke.path.at(-1) as Vec, at) >= PATH_STEP) stroke.path.push(wholeUnits(at));
  if (stroke.path.length > MAX_PATH_POINTS) stroke.path = stroke.path.filter((_, index) => index % 2 === 0);
}

export const isTap = (path: readonly Vec[]): boolean => path.every((at) => distance(at, path[0] as Vec) < DOT);

/** What a stroke does as its finger lifts. A tap in the fight walks, unless it is on a stone that is gripped there. */
export function actionOf({ does, path, stone = 0 }: Stroke, isAnywhere: boolean, wasTap = isTap(path)): Action {
  const [from, to] = [path[0] as Vec, path.at(-1) as Vec];
  if (does !== 'stone' && does !== 'ramp' && does !== 'pull') return { type: 'draw', tool: does, path };
  if (wasTap && (does !== 'pull' || isAnywhere)) return { type: 'walk', x: from[0] };
  if (does === 'pull') return { type: 'throw', stone, pull: sub(to, from) };
  return does === 'ramp' ? { type: 'ramp', from, to } : { type: 'stone', scribble: path, isAnywhere };
}

/** The stroke that stands for an action until the rules have made something of it. */
export function strokesOf(action: Action): Stroke[] {
  if (action.type === 'draw') return [{ does: action.tool, path: [...action.path] }];
  if (action.type === 'stone') return [{ does: 'stone', path: [...action.scribble] }];
  return action.type === 'ramp' ? [{ does: 'ramp', path: [action.from, action.to] }] : [];
}
