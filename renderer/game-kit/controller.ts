import type { GameState } from '../../shared/game-kit/game.ts';
import type { Area } from '../../shared/game-kit/sheet.ts';
import type { Pose, Vec } from '../../shared/geometry.ts';
import type { PadFace } from './Sheet.tsx';

/** One of the rules' pads. Its button on the phone touches the table at `at`, in mm. */
export interface ControllerPad extends PadFace {
  name: string;
  at: Vec;
}

/**
 * What a game tells the plain controller on a phone. All of it is optional: a game that says nothing gets a button for
 * each of its entry's keys, and a picture of the table that takes touches.
 */
export interface Controller<State extends GameState = GameState> {
  /** The faces of the keys that are of use now, apart from the four arrows. The last lies nearest to the thumb. */
  keys?(state: State, seat: number): Record<string, PadFace>;
  /** The angle on the table that faces this seat, if the game's arrows go by the table and not by the seat. */
  arrowsAngle?(state: State, seat: number): number;
  /** The pads that this seat may press now. */
  pads?(state: State, seat: number): ControllerPad[];
  /** The part of the table that the picture shows, in mm, with its size as the seat sees it. */
  area?(state: State, seat: number): Pose & Area;
  /** Whether the keys will not do now. A game with no keys always has its picture. */
  needsPicture?(state: State): boolean;
  /** One line above the buttons: what to do now, or the score. */
  advice?(state: State, seat: number): string | undefined;
  /** Whether this seat should feel an event. */
  isFelt?(event: State['events'][number], seat: number, state: State): boolean;
}
