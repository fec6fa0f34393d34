import type { ComponentChildren } from 'preact';
import type { Controller } from './controller.ts';
import type { GuestView } from './guest.ts';
import type { GameScreen, SeatView } from './screen.ts';

/** What the menu shows of a game, or of one of its modes, before the game's code has loaded. */
export interface Poster {
  title: string;
  pitch: string;
  /** The result's heading when nobody has won. */
  ending?: string;
  Art(): ComponentChildren;
}

/** An option's label, and the words for its values. An option without such words is shown as a slider. */
export interface OptionWords {
  label: string;
  values?: Record<string, string>;
  /** What a slider's knob says, if not its number. */
  knob?(value: number): string;
  /** The option makes no difference on this table, so it gets no row. */
  isMoot?: boolean;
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

/**
 * What the menus know of a game.
 * Every card is loaded at the start, so the rest of a game's code stays behind `load`.
 */
export interface GameCard {
  /** The id of the game's entry in shared/games. */
  id: string;
  poster(): Poster;
  /** The poster of each mode. A game whose only mode is named by its id needs none. */
  modes?(): Record<string, Poster>;
  /** The words for each option of the game's entry. */
  options?(): Record<string, OptionWords>;
  /** Gives a seat a name and a colour other than the usual ones. */
  seat?(seat: number, mode: string): SeatLook | undefined;
  /** The game's own row of the lobby, for a choice that is more than an option. */
  LobbyRow?(props: LobbyRowProps): ComponentChildren;
  load(): Promise<{ screen: GameScreen }>;
  /** Only a game that can be played in a tracked room has a seat view. */
  loadSeatView?(): Promise<{ seatView: SeatView }>;
  /** How the plain controller on a phone shows the game's keys and pads. */
  loadController?(): Promise<{ controller: Controller }>;
  /** The game's own page for a phone. A game without one gets the plain controller. */
  loadGuestView?(): Promise<{ guestView: GuestView }>;
  /** Its page for a guest who joined with a headset. It opens only on a secure page whose browser has WebXR. */
  loadHeadsetView?(): Promise<{ guestView: GuestView }>;
}

/** The poster of each of a game's modes. */
export const modesOf = (card: GameCard): Record<string, Poster> => card.modes?.() ?? { [card.id]: card.poster() };
