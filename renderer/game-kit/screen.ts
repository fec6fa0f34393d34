import type { ComponentChildren } from 'preact';
import type { GameState } from '../../shared/game-kit/game.ts';
import { poseFromSheet, type Seating } from '../../shared/game-kit/sheet.ts';
import type { Pose, Vec } from '../../shared/geometry.ts';
import type { Shape } from '../../shared/shapes.ts';
import type { Theme } from '../audio/sound.ts';
import type { View } from '../stage/scene.ts';

/** What the desktop's tray offers during a game. */
export interface TrayContent {
  /** How to play with the mouse and the keys, in a sentence or two. */
  hint: string;
  /** The tokens that the game has a use for now. The default is none. */
  shapes?: readonly Shape[];
}

/** What the result says of a game that has ended, in the page's language. */
export interface Verdict {
  /** Replaces the usual heading, which names the winner. */
  heading?: string;
  /** One short sentence on why the game ended as it did. */
  reason: string;
  /** Up to four. */
  figures: readonly (readonly [label: string, value: string | number])[];
}

/** How a game looks and sounds on the table. Its code loads when the game is first played. */
export interface GameScreen<State extends GameState = GameState> {
  /** Called once for each game that is played, so a view can keep what it needs from frame to frame in its closure. */
  createView(): View<State>;
  /** The text over the canvas, placed in mm. */
  Hud(props: { state: State }): ComponentChildren;
  /** The music for a mode. */
  theme(mode: string): Theme;
  /** Without this, the tray offers every token and says how to move them. */
  tray?(state: State): TrayContent;
  /** How the sheet lies on the table. With this, the view, `pauseAt` and `seatAngle` use its units instead of mm. */
  sheet?(state: State): Seating;
  /** Where the pause button lies, or the Skip button of a lesson. The default is the sheet's top right corner. */
  pauseAt?(state: State): Vec;
  /** The most width that the pause button may take, if it lies in a tight spot. */
  pauseMm?(state: State): number;
  /** The reason and the figures for the result. The game shrinks to make room for it, so nothing is covered. */
  verdict?(state: State): Verdict;
  /** The angle that turns a phone's picture towards a seat. The default is 0 for every seat. */
  seatAngle?(state: State, seat: number): number;
}

/** What one player of a tracked room sees, on a screen of their own. Its units are the CSS pixels of its window. */
export interface SeatView<State extends GameState = GameState> {
  createView(seat: number): View<State>;
  Hud(props: { state: State; seat: number; paused: boolean; windowPx: Vec }): ComponentChildren;
}

const DEFAULT_PAUSE_AT: Vec = [958, 42];

const toTable = (screen: GameScreen, state: GameState, pose: Pose): Pose =>
  screen.sheet ? poseFromSheet(screen.sheet(state), pose) : pose;

/** Where on the table a game's pause button lies, in mm. */
export function pausePlaceOf(screen: GameScreen, state: GameState): Vec {
  if (screen.pauseAt) return toTable(screen, state, { at: screen.pauseAt(state), angle: 0 }).at;
  return poseFromSheet(screen.sheet?.(state) ?? state.setup.table, { at: DEFAULT_PAUSE_AT, angle: 0 }).at;
}

/** The angle on the table that turns a phone's picture towards a seat. */
export const seatAngleOf = (screen: GameScreen, state: GameState, seat: number): number =>
  toTable(screen, state, { at: [0, 0], angle: screen.seatAngle?.(state, seat) ?? 0 }).angle;
