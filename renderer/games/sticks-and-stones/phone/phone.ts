// What one phone knows beyond the match: its camera, its framing, its finger and what it has been taught.
import type { Area } from '../../../../shared/game-kit/index.ts';
import type { Action, PhoneMessage, Tool } from '../../../../shared/games/sticks-and-stones/declarations.ts';
import { mayAct } from '../../../../shared/games/sticks-and-stones/match.ts';
import type { SeatView } from '../../../../shared/games/sticks-and-stones/seat-view.ts';
import type { SticksEvent, Stroke } from '../../../../shared/games/sticks-and-stones/state.ts';
import { DANGER, type Guest } from '../../../game-kit/index.ts';
import type { Caption } from '../reactions.ts';
import { type Framing, startFraming } from './framing.ts';
import { addAction, hearView, type Prediction, startPrediction } from './prediction.ts';
import type { Projection } from './projection.ts';
import { say } from './text.ts';
import { createViewfinder, type Viewfinder } from './viewfinder.ts';

/** A page that is loaded again finds the camera's mode under this key of its session's storage. */
const CAMERA_KEY = 'sticks-and-stones camera';
const BUZZ_MS = { turn: [60, 60, 60], hit: 180 };
/** A hidden page draws nothing, and need not catch up on every effect. */
const MAX_WAITING_EVENTS = 40;

export interface Finger {
  pointerId: number;
  /** Its path in the field, and on the screen in pixels. */
  stroke: Stroke;
  onScreen: Stroke;
  /** The last one that there was, so that a throw survives a shake in which the board is lost. */
  projection: Projection;
  isOnStone: boolean;
  hasMoved: boolean;
}

export interface Toast extends Omit<Caption, 'at' | 'kind'> {
  kind: 'big' | 'refusal' | 'news';
  id: number;
}

export interface Phone {
  guest: Guest<SeatView, SticksEvent>;
  prediction: Prediction;
  viewfinder: Viewfinder;
  framing: Framing;
  /** The part of the canvas that no figures or buttons cover, in pixels. */
  window: Area;
  /** How the field lay on the screen in the last frame. It is null during a sweep, and while the board is lost. */
  projection: Projection | null;
  /** The words lie at the window's bottom, unless they would cover the fighter whose turn it is. */
  isAdviceLow: boolean;
  finger: Finger | null;
  tool: Tool;
  isRamping: boolean;
  /** The game is paused or the connection is lost, so actions would go nowhere. */
  isHalted: boolean;
  /** The moves that the player has made, or has been shown for long enough. */
  learnt: Set<Action['type']>;
  touchedMs: number;
  /** What has happened since the last frame. */
  events: SticksEvent[];
  toast: Toast | null;
  /** Has the page draw its words and buttons again. */
  onChange(): void;
}

export const send = ({ guest }: Phone, message: PhoneMessage): void => guest.send({ type: 'action', action: message });

export const isPlaying = ({ prediction: { state, seat }, isHalted }: Phone): boolean =>
  !isHalted && !state.outcome && mayAct(state, seat);

export function showToast(phone: Phone, toast: Omit<Toast, 'id'>): void {
  phone.toast = { ...toast, id: (phone.toast?.id ?? 0) + 1 };
  phone.onChange();
}

export const sayWhyNot = (phone: Phone, text: string): void =>
  showToast(phone, { text, colour: DANGER, kind: 'refusal' });

export function takeAction(phone: Phone, action: Action): void {
  const { message, events } = addAction(phone.prediction, action, performance.now());
  send(phone, message);
  phone.events.push(...events);
  // A stone or a throw that the rules will refuse has no effects, and has taught nothing.
  if (events.length > 0 || (action.type !== 'stone' && action.type !== 'throw')) phone.learnt.add(action.type);
  if (action.type === 'ramp') phone.isRamping = false;
  phone.touchedMs = performance.now();
  phone.onChange();
}

export function setCamera({ guest, viewfinder }: Phone, mode: Viewfinder['mode']): void {
  if (mode !== 'off' && !guest.isSecure) guest.askForSecurePage('camera');
  else viewfinder.setMode(mode);
}

function hear(phone: Phone, view: SeatView, events: SticksEvent[]): void {
  const { guest, prediction, framing } = phone;
  const before = prediction.view;
  hearView(prediction, view, performance.now());
  phone.viewfinder.hear(prediction.state);
  phone.events = [...phone.events, ...events].slice(-MAX_WAITING_EVENTS);
  if (events.some((event) => event.type === 'hit' && event.seat === guest.seat)) guest.vibrate(BUZZ_MS.hit);
  if (view.phase === before.phase && view.turns === before.turns) return;
  // Walking is shown in one turn only, as the game can be won without it.
  if (before.turn.seat === guest.seat && phone.learnt.has('throw')) phone.learnt.add('walk');
  if (view.phase === 'turn' && framing.mode === 'hand') framing.mode = 'follow';
  if (view.phase === 'turn' && view.turn.seat === guest.seat) guest.vibrate(BUZZ_MS.turn);
  Object.assign(phone, { finger: null, isRamping: false, touchedMs: performance.now() });
  phone.onChange();
}

export function createPhone(guest: Phone['guest'], onChange: () => void): Phone {
  const prediction = startPrediction(guest.state(), guest.seat);
  const phone: Phone = {
    guest,
    prediction,
    viewfinder: createViewfinder(prediction.state, {
      onChange() {
        sessionStorage.setItem(CAMERA_KEY, phone.viewfinder.mode);
        onChange();
      },
      onNews: (news) => showToast(phone, { text: say().news[news], colour: DANGER, kind: 'news' }),
      onScan: (board) => takeAction(phone, { type: 'scan', board }),
    }),
    framing: startFraming(),
    window: { at: [0, 0], size: [1, 1] },
    projection: null,
    isAdviceLow: false,
    finger: null,
    tool: 'pen',
    isRamping: false,
    isHalted: false,
    learnt: new Set(),
    touchedMs: performance.now(),
    events: [],
    toast: null,
    onChange,
  };
  return phone;
}

/** Follows the match, and opens the camera if the player has come for it or had it open. Returns its own undo. */
export function runPhone(phone: Phone): () => void {
  const { guest, viewfinder } = phone;
  hear(phone, guest.state(), []);
  const { board, phase } = phone.prediction.state;
  const had = sessionStorage.getItem(CAMERA_KEY) ?? (guest.cameFor === 'camera' ? 'sweep' : 'off');
  if (had !== 'off' && board) viewfinder.setMode('follow');
  else if (had === 'sweep' && phase === 'building') viewfinder.setMode('sweep');
  const stopHearing = guest.onSnapshot((view, events) => hear(phone, view, events));
  return () => {
    stopHearing();
    viewfinder.setMode('off');
  };
}
