// Reads the fingers on a phone's screen. One draws, pulls or walks, and two move and zoom the flat view.
// Stones and pulls are measured on the screen, so they feel the same at any zoom and a shaking camera does not bend them.
import { add, centroid, clamp, distance, mix, sub, type Vec, withLength } from '../../../../shared/game-kit/index.ts';
import { MAX_COORDINATE, MAX_PREVIEW_POINTS } from '../../../../shared/games/sticks-and-stones/declarations.ts';
import {
  actionOf,
  beginStroke,
  extendStroke,
  isTap,
  wholeUnits,
} from '../../../../shared/games/sticks-and-stones/gestures.ts';
import type { Stroke } from '../../../../shared/games/sticks-and-stones/state.ts';
import { say as sayOnTable } from '../text.ts';
import { dragFraming } from './framing.ts';
import { type Finger, isPlaying, type Phone, sayWhyNot, send, takeAction } from './phone.ts';
import type { Projection } from './projection.ts';

/** A pull, or a stone that is drawn on a small picture, has this many pixels for each unit. */
const HAND_ZOOM = 1.25;
/** The other screens hear of a moving finger this often, and of a resting one that it is still there. */
const PREVIEW_MS = { moving: 50, resting: 300 };

/** Under a tilted camera, a finger near the horizon points at a place that is very far away. */
function placeUnder({ toField }: Projection, px: Vec): Vec {
  const [x, y] = toField(px);
  return wholeUnits([
    clamp(x, -MAX_COORDINATE / 2, MAX_COORDINATE / 2),
    clamp(y, -MAX_COORDINATE / 2, MAX_COORDINATE / 2),
  ]);
}

/** The finger's stroke in the field. With `isUnderFinger`, a stone has the size of its scribble and not its own. */
export function strokeOf({ stroke, onScreen, projection }: Finger, isUnderFinger: boolean): Stroke {
  const { toField, zoomAt } = projection;
  if (stroke.does === 'pull') {
    const [from, to] = onScreen.path as [Vec, Vec];
    const pull = withLength(sub(toField(to), toField(from)), distance(from, to) / HAND_ZOOM);
    return { ...stroke, path: [[0, 0], pull] };
  }
  if (stroke.does !== 'stone') return stroke;
  const path = onScreen.path.map((px) => placeUnder(projection, px));
  const middle = centroid(path);
  const share = isUnderFinger ? 1 : Math.min(1, zoomAt(middle) / HAND_ZOOM);
  return { ...stroke, path: path.map((at) => wholeUnits(mix(middle, at, share))) };
}

/** The way on the screen that a finger goes for a pull, starting from a pixel. */
export function dragFor({ toScreen, toField }: Projection, from: Vec, pull: Vec): Vec {
  const way = sub(toScreen(add(toField(from), withLength(pull, 1))), from);
  return withLength(way, Math.hypot(...pull) * HAND_ZOOM);
}

function land(phone: Phone, projection: Projection, pointerId: number, px: Vec): void {
  const { prediction, tool, isRamping } = phone;
  const begin = (isAnywhere: boolean): Stroke =>
    beginStroke(prediction.state, { tool, isRamping, isAnywhere }, placeUnder(projection, px));
  const stroke = begin(true);
  const onScreen = { ...stroke, path: stroke.path.map(() => px) };
  phone.finger = { pointerId, stroke, onScreen, projection, isOnStone: begin(false).does === 'pull', hasMoved: false };
}

function slide(finger: Finger, px: Vec): void {
  extendStroke(finger.onScreen, px);
  extendStroke(finger.stroke, placeUnder(finger.projection, px));
  finger.hasMoved ||= !isTap(finger.onScreen.path);
}

function lift(phone: Phone, finger: Finger): void {
  const walks = !finger.hasMoved && !finger.isOnStone;
  takeAction(phone, actionOf(walks ? finger.stroke : strokeOf(finger, false), true, walks));
}

/** Returns the function that tells the other screens of the finger, when it is time. Call it in every frame. */
export function createPreviews(phone: Phone): (nowMs: number) => void {
  let last = { text: '', sentMs: 0 };
  return (nowMs) => {
    const { finger } = phone;
    if (!finger?.hasMoved || nowMs - last.sentMs < PREVIEW_MS.moving) return;
    const { path, ...rest } = strokeOf(finger, false);
    const every = Math.ceil(path.length / (MAX_PREVIEW_POINTS - 1));
    const kept = path.filter((_, index) => index % every === 0 || index === path.length - 1);
    const stroke = { ...rest, path: kept.map(wholeUnits) };
    const text = JSON.stringify(stroke);
    if (text === last.text && nowMs - last.sentMs < PREVIEW_MS.resting) return;
    last = { text, sentMs: nowMs };
    send(phone, { type: 'preview', stroke });
  };
}

/** Returns its own undo. */
export function listenToFingers(phone: Phone, canvas: HTMLCanvasElement): () => void {
  const down = new Map<number, { from: Vec; at: Vec }>();
  const listening = new AbortController();
  const on = (type: `pointer${'down' | 'move' | 'up' | 'cancel'}`, handle: (id: number, px: Vec) => void): void =>
    canvas.addEventListener(
      type,
      ({ pointerId, clientX, clientY }) => {
        const { left, top } = canvas.getBoundingClientRect();
        handle(pointerId, [clientX - left, clientY - top]);
        if (down.size > 0) phone.touchedMs = performance.now();
      },
      { signal: listening.signal },
    );

  /** The middle of the fingers that are down, and how far they lie from it. */
  function grasp(): { at: Vec; spread: number } {
    const points = [...down.values()].map(({ at }) => at);
    const at = centroid(points);
    return { at, spread: Math.max(1, ...points.map((point) => distance(point, at))) };
  }

  on('pointerdown', (id, px) => {
    const { projection, viewfinder } = phone;
    canvas.setPointerCapture(id);
    down.set(id, { from: px, at: px });
    // A thumb that holds the phone may brush the screen, so a second finger does not end a stroke that is under way.
    if (down.size > 1 && viewfinder.mode === 'off' && !phone.finger?.hasMoved) phone.finger = null;
    else if (!phone.finger && projection && isPlaying(phone)) land(phone, projection, id, px);
  });

  on('pointermove', (id, px) => {
    const { finger, viewfinder } = phone;
    const pointer = down.get(id);
    if (!pointer) return;
    const before = grasp();
    pointer.at = px;
    if (finger?.pointerId === id) slide(finger, px);
    else if (!finger && viewfinder.mode === 'off' && !isTap([pointer.from, px])) {
      const { at, spread } = grasp();
      dragFraming(phone.framing, phone.prediction.state, phone.window, before.at, at, spread / before.spread);
    }
  });

  on('pointerup', (id, px) => {
    const { finger, projection, isHalted } = phone;
    const pointer = down.get(id);
    down.delete(id);
    if (finger?.pointerId === id) {
      phone.finger = null;
      if (isPlaying(phone)) lift(phone, finger);
    } else if (pointer && projection && !isHalted && !isPlaying(phone) && isTap([pointer.from, px]))
      sayWhyNot(phone, sayOnTable().refusals.wait);
  });

  on('pointercancel', (id) => {
    down.delete(id);
    if (phone.finger?.pointerId === id) phone.finger = null;
  });

  return () => listening.abort();
}
