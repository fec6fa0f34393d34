import type { ComponentChildren } from 'preact';
import type { Drawing } from '../../shared/game-kit/drawing.ts';
import type { GameState } from '../../shared/game-kit/game.ts';
import type { Vec } from '../../shared/geometry.ts';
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
  /** How to turn a menu towards a seat. */
  seatAngle(state: State, seat: number): number;
  /** Where a lesson's button goes, if not in the middle. */
  skipAt?(state: State): Vec;
}

/** What the menu shows of a game, or of one of its modes, before the game's code has loaded. */
export interface Poster {
  title: string;
  pitch: string;
  /** The result's heading when nobody has won. */
  ending?: string;
  Art(): ComponentChildren;
}

/** An option's name, and the words for its values. One with no words is a slider. */
export interface OptionWords {
  label: string;
  values?: Record<string, string>;
  /** What a slider's knob says, if not its number. */
  knob?(value: number): string;
}

export interface SeatLook {
  name: string;
  colour: string;
}

export interface PickerProps {
  /** The visit's choice so far. */
  drawing: Drawing | undefined;
  onChoose(drawing: Drawing): void;
}

export interface GameCard {
  id: string;
  poster(): Poster;
  modes(): Record<string, Poster>;
  options(): Record<string, OptionWords>;
  /** If seats have names and colours of their own. */
  seat?(seat: number, mode: string): SeatLook | undefined;
  /** A row of the lobby. What it chooses becomes the game's `setup.drawing`. */
  Picker?(props: PickerProps): ComponentChildren;
  load(): Promise<{ screen: GameScreen }>;
}
