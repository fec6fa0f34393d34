import type { ComponentChildren } from 'preact';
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

/** Both kinds of data last for the visit, and the host checks each against the schema of that name in the entry. */
export interface LobbyRowProps<SetupData = unknown, VisitData = unknown> {
  /** What the next game of this mode gets as `setup.data`. */
  setupData: SetupData | undefined;
  visitData: VisitData | undefined;
  onSetupData(data: SetupData): void;
  onVisitData(data: VisitData): void;
}

export interface GameCard {
  id: string;
  poster(): Poster;
  modes(): Record<string, Poster>;
  options(): Record<string, OptionWords>;
  /** If seats have names and colours of their own. */
  seat?(seat: number, mode: string): SeatLook | undefined;
  /** The game's own row of the lobby, for a choice that is more than an option. */
  LobbyRow?(props: LobbyRowProps): ComponentChildren;
  load(): Promise<{ screen: GameScreen }>;
}
