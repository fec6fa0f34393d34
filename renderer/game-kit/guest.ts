// How a game shows itself on a guest's phone or headset, and what the guests' page hands it.
import type { ComponentChildren } from 'preact';
import type { GuestRequest, GuestState } from '../../shared/protocol/guest.ts';
import type { Verdict } from './screen.ts';

/** What a guest may do in the game. The host adds the seat. */
export type GuestInput = Extract<GuestRequest, { type: 'key' | 'action' | 'touch' | 'pose' | 'activity' }>;

/** What browsers give only to a page that came over HTTPS. */
export type SecureFeature = 'camera' | 'tilt' | 'headset';

type EventOf<State> = State extends { events: (infer Event)[] } ? Event : unknown;

/**
 * One guest's link to the match. It stays the same object for as long as the view is open.
 * `State` is what the rules' `viewFor` gives.
 */
export interface Guest<State extends GuestState = GuestState, Event = EventOf<State>> {
  seat: number;
  /** The newest state, for code that runs in every frame. */
  state(): State;
  /** Hears every snapshot, with what has happened since the one before. Returns its own undo. */
  onSnapshot(listener: (state: State, events: Event[]) => void): () => void;
  /** While the connection is lost, inputs are thrown away. */
  send(input: GuestInput): void;
  /** Says that the guest is not playing although the page is open, as when a headset is taken off. */
  setAway(isAway: boolean): void;
  isPaused(): boolean;
  isConnected(): boolean;
  /** While the game is paused or over, a headset is told each other headset's latest action, by its seat. */
  idleActions(): Record<number, unknown>;
  /** Whether a table or a laptop shows the game too. */
  hasTable(): boolean;
  /** Whether this guest may start games. If not, that is done at the table. */
  mayLead(): boolean;
  /** Asks for the game that has just ended once more. The page has its own button for this, which a headset hides. */
  playAgain(): void;
  /** Takes a length in ms, or lengths of buzzes and gaps in turn. A phone that cannot vibrate does nothing. */
  vibrate(patternMs: number | number[]): void;
  /** Whether the camera, tilt and WebXR can be asked for. */
  isSecure: boolean;
  /**
   * Explains the browser's warning if there will be one, and then loads the page again over HTTPS, in the same seat.
   * The guest may decline, and the view stays open meanwhile. Call it only when the guest has asked for the feature.
   */
  askForSecurePage(feature: SecureFeature): void;
  /** What the guest asked for on the way to this secure page, so that the view can go straight on to it. */
  cameFor: SecureFeature | null;
  /** Replaces a headset's view with the phone's, and says why in one line. */
  leaveHeadset(reason: string): void;
}

export interface GuestViewProps<State extends GuestState = GuestState, Event = EventOf<State>> {
  guest: Guest<State, Event>;
  /** The state a few times a second, and at once when something happens. */
  state: State;
  paused: boolean;
  /** False while the page is trying to reach the host again. */
  connected: boolean;
}

/**
 * A game's own page for a guest. It fills a positioned box that lies within the phone's safe area, below the page's bar,
 * and that neither scrolls nor zooms. It stays open through the lesson, a pause, a lost connection, the result and the
 * next game of the same kind. The page draws its own words for all of those over it.
 */
export interface GuestView<State extends GuestState = GuestState, Event = EventOf<State>> {
  Page(props: GuestViewProps<State, Event>): ComponentChildren;
  /** The reason and the figures for the result. */
  verdict?(state: State, seat: number): Verdict;
}
