import type { ComponentChildren } from 'preact';
import type { GameState } from '../../shared/games/game.ts';
import type { Theme } from '../audio/sound.ts';
import type { Scene } from '../stage/scene.ts';

export interface View<State extends GameState = GameState> {
  /** `events` are those since the last frame. */
  draw(scene: Scene, state: State, events: State['events']): void;
  dispose?(): void;
}

/** The part of a game that lives in the page. It loads when the game is first played. */
export interface GameScreen<State extends GameState = GameState> {
  createView(): View<State>;
  /** Text and buttons over the canvas, placed in mm. */
  Hud(props: { state: State }): ComponentChildren;
  theme(mode: string): Theme;
}

/** What the menu shows of a mode before the game's code has loaded. */
export interface ModeCard {
  title: string;
  pitch: string;
  Art(): ComponentChildren;
}

export interface GameCard {
  id: string;
  modes(): Record<string, ModeCard>;
  load(): Promise<{ screen: GameScreen }>;
}
