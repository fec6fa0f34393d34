import type { Object3D } from 'three';
import type { GameState } from '../../shared/game-kit/game.ts';
import type { Pose } from '../../shared/geometry.ts';
import type { Table, TableState } from '../../shared/table.ts';
import type { Painter } from './painter.ts';
import type { Quality } from './quality.ts';
import type { Viewpoint } from './viewpoint.ts';

/** Draws a game, once in every frame. `events` are what has happened in the rules since the last frame. */
export type View<State extends GameState = GameState> = {
  // Declared as a method, so that TypeScript lets the views of different games stand in one list.
  draw(scene: Scene, state: State, events: State['events']): void;
}['draw'];

/** What a view draws one frame with. Positions are in mm, or in the sheet's units if the game lies on the sheet. */
export interface Scene {
  paint: Painter;
  /**
   * Has the stage draw a three.js world beneath all paint, as seen from a viewpoint. Without a viewpoint the world lies
   * flat on the table. The stage draws it after the view has returned, and frees it when the game is over.
   */
  show(world: Object3D, viewpoint?: Viewpoint): void;
  /** Starts a short animation, which the stage draws until it is over. During the delay its progress is 0. */
  animate(lifeMs: number, draw: DrawAnimation, delayMs?: number): void;
  /** Converts a pose in this scene's units to millimetres on the table. */
  toTable(pose: Pose): Pose;
  table: Table;
  contacts: TableState;
  quality: Quality;
  /** True if the players have asked for reduced motion. Then nothing should shake, fly or pulse. */
  calm: boolean;
  /** True where the game is only watched, as in the attract loop. Sounds and callouts are then left out. */
  muted: boolean;
  nowMs: number;
  /** The time since the last frame. */
  stepMs: number;
}

/** Draws one frame of an animation. `progress` runs from 0 to 1. */
export type DrawAnimation = (scene: Scene, progress: number) => void;

/** The share of the way to a goal to go in this frame, so that the gap halves every `halfLifeMs` at any frame rate. */
export const easing = ({ stepMs, calm }: Scene, halfLifeMs: number): number =>
  calm ? 1 : 1 - 0.5 ** (stepMs / halfLifeMs);

/** Swings between 0 and 1, never fast enough to count as flashing. */
export const pulse = ({ nowMs, calm }: Scene, periodMs: number): number =>
  calm ? 0.5 : 0.5 + 0.5 * Math.sin((2 * Math.PI * nowMs) / Math.max(400, periodMs));
