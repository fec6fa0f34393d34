// Draws the phone's canvas in every frame.
import { add, type Vec } from '../../../../shared/game-kit/index.ts';
import type { Sticks } from '../../../../shared/games/sticks-and-stones/state.ts';
import { createAnimations, easing, GOLD, GROUND, isCalm, type Scene, seatColour } from '../../../game-kit/index.ts';
import { SLATE } from '../chalk.ts';
import { type Caption, react } from '../reactions.ts';
import { createWorld } from '../world.ts';
import { createBlackboards, createLandOverlay, drawBlackboard, drawSweep, PAPER, placePicture } from './backdrops.ts';
import { drawArrows, drawMap, writeText } from './bearings.ts';
import { createPreviews, strokeOf } from './fingers.ts';
import { moveFraming, placementOf } from './framing.ts';
import { createPainter } from './painter.ts';
import { type Phone, showToast } from './phone.ts';
import { IDENTITY, type Projection, projectionOf } from './projection.ts';
import { createSmoothing } from './smoothing.ts';

type Pen = CanvasRenderingContext2D;

/** More pixels than this for each CSS pixel cost a phone time and show nothing more. */
const MAX_DENSITY = 2;
const MAX_STEP_MS = 200;
const FRAMING_HALF_LIFE_MS = 130;
const QUALITY = { resolution: 1, glows: false, particleShare: 0.4 };
const CAPTION = { lifeMs: 1300, sizePx: 24, risePx: 26 };
/** The words need this much room below a fighter's feet. The two figures differ, so that they do not jump to and fro. */
const ADVICE_ROOM_PX = { stays: 30, returns: 50 };
/** The picture is dimmed by this while the board is lost. */
const LOST_SHADE = '#04050d99';

/** Fits the canvas to its box, and notes which part of it is free. Returns the box's size. */
function measure(phone: Phone, pen: Pen, free: HTMLElement): Vec {
  const { canvas } = pen;
  const density = Math.min(MAX_DENSITY, window.devicePixelRatio);
  const [width, height] = [Math.round(canvas.clientWidth * density), Math.round(canvas.clientHeight * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round' }).setTransform(density, 0, 0, density, 0, 0);
  const size: Vec = [Math.max(1, free.offsetWidth), Math.max(1, free.offsetHeight)];
  phone.window = { at: [free.offsetLeft + size[0] / 2, free.offsetTop + size[1] / 2], size };
  return [canvas.clientWidth, canvas.clientHeight];
}

/** The predicted state, with the finger that is on this screen now. */
function withOwnFinger({ prediction: { state }, finger }: Phone): Sticks {
  if (!finger) return state;
  return { ...state, gestures: [...state.gestures, { ...strokeOf(finger, true), id: null }] };
}

function placeAdvice(phone: Phone, { phase, avatars, turn }: Sticks): void {
  const { projection, window, isAdviceLow } = phone;
  const feet = avatars[turn.seat]?.at;
  const roomPx = projection && feet ? window.at[1] + window.size[1] / 2 - projection.toScreen(feet)[1] : Infinity;
  phone.isAdviceLow = phase !== 'building' && roomPx > (isAdviceLow ? ADVICE_ROOM_PX.stays : ADVICE_ROOM_PX.returns);
  if (phone.isAdviceLow !== isAdviceLow) phone.onChange();
}

/** Marks where a pull began, as that need not be on the stone. */
function drawGrip(pen: Pen, { finger }: Phone): void {
  const [from, to] = finger?.hasMoved && finger.stroke.does === 'pull' ? finger.onScreen.path : [];
  if (!from || !to || finger?.isOnStone) return;
  const line = new Path2D(`M${from}L${to}`);
  Object.assign(pen, { strokeStyle: `${GOLD}a0`, lineWidth: 6 }).stroke(line);
}

/** Returns the function that draws one frame of one game. */
function createGameDrawing(phone: Phone, pen: Pen): (sizePx: Vec, nowMs: number, stepMs: number) => void {
  const [blackboardOf, drawLand] = [createBlackboards(), createLandOverlay()];
  const [drawWorld, smooth, animations] = [createWorld(), createSmoothing(), createAnimations()];
  let captions: (Caption & { sinceMs: number })[] = [];

  /** Draws what lies behind the fighters, and gives the projection for them if they can be placed. */
  function drawBackdrop(sizePx: Vec, state: Sticks): Projection | null {
    const { viewfinder, framing, window } = phone;
    const { mode, picture, toPicture, sweep } = viewfinder;
    const isFlat = mode === 'off' || (mode === 'follow' && !picture);
    const fillAll = (fillStyle: string): void => Object.assign(pen, { fillStyle }).fillRect(0, 0, ...sizePx);
    // Stones fly above the field, but nothing can be built there.
    fillAll(isFlat && state.phase !== 'building' ? SLATE : GROUND);
    if (isFlat) {
      const projection = projectionOf(IDENTITY, placementOf(framing, window), window);
      drawBlackboard(pen, projection, state, blackboardOf(state));
      return projection;
    }
    if (!picture) return null;
    const placement = placePicture(picture, sizePx, mode === 'sweep');
    pen.drawImage(picture, ...placement.offset, picture.width * placement.zoom, picture.height * placement.zoom);
    if (sweep) drawSweep(pen, projectionOf(IDENTITY, placement, window), sweep);
    if (mode === 'follow' && !toPicture) fillAll(LOST_SHADE);
    if (!toPicture) return null;
    const projection = projectionOf(toPicture, placement, window);
    drawLand(pen, projection, state, projection.zoomAt(projection.toField(window.at)));
    return projection;
  }

  function drawCaptions({ toScreen }: Projection, nowMs: number): void {
    captions = captions.filter(({ sinceMs }) => nowMs - sinceMs < CAPTION.lifeMs);
    for (const { at, text, colour, sinceMs } of captions) {
      const rise = isCalm() ? 0 : (CAPTION.risePx * (nowMs - sinceMs)) / CAPTION.lifeMs;
      writeText(pen, text, add(toScreen(at), [0, -rise]), CAPTION.sizePx, colour);
    }
  }

  return (sizePx, nowMs, stepMs) => {
    const { finger, framing, prediction, viewfinder, window, guest } = phone;
    const timing = { nowMs, stepMs, calm: isCalm() };
    // A line is drawn on the field itself, which has to keep still under it.
    const isStill = finger && finger.stroke.does !== 'pull' && finger.stroke.does !== 'stone';
    moveFraming(
      framing,
      withOwnFinger(phone),
      window.size,
      isStill ? 0 : easing(timing as Scene, FRAMING_HALF_LIFE_MS),
    );
    const projection = drawBackdrop(sizePx, prediction.state);
    phone.projection = projection;
    if (finger && projection) finger.projection = projection;
    const state = smooth(stepMs, withOwnFinger(phone));
    const { paint, flush } = createPainter(projection ?? projectionOf(IDENTITY, placementOf(framing, window), window));
    // The drawing that is shared with the table uses no more of a scene than this.
    const scene = {
      ...timing,
      paint,
      animate: animations.start,
      toTable: (pose) => pose,
      quality: QUALITY,
      muted: false,
    } as Scene;
    for (const event of phone.events.splice(0))
      react(scene, state, event, ({ kind, ...caption }) =>
        kind === 'small' ? captions.push({ ...caption, kind, sinceMs: nowMs }) : showToast(phone, { ...caption, kind }),
      );
    drawWorld(scene, state, viewfinder.mode === 'off' ? SLATE : PAPER);
    const own = state.avatars[guest.seat];
    if (own && own.goal !== null) paint.icon('down', [own.goal, own.at[1] - 20], 24, 0, seatColour(guest.seat));
    animations.draw(scene);
    if (projection) {
      flush(pen, viewfinder.mode !== 'off');
      drawGrip(pen, phone);
      drawCaptions(projection, nowMs);
    }
    placeAdvice(phone, state);
    if (state.phase === 'building') return;
    const missesSomebody = !projection || drawArrows(pen, projection, window, state);
    if (missesSomebody && (!projection || viewfinder.mode === 'off')) drawMap(pen, phone, state, blackboardOf(state));
  };
}

/** `free` is the element that marks the part of the canvas which nothing covers. Returns its own undo. */
export function runStage(phone: Phone, canvas: HTMLCanvasElement, free: HTMLElement): () => void {
  const pen = canvas.getContext('2d', { alpha: false }) as Pen;
  const sendPreview = createPreviews(phone);
  let game: { seed: number; draw: ReturnType<typeof createGameDrawing> } | undefined;
  let lastMs = performance.now();
  let request = requestAnimationFrame(function frame(nowMs) {
    request = requestAnimationFrame(frame);
    const { seed } = phone.prediction.state.setup;
    if (game?.seed !== seed) game = { seed, draw: createGameDrawing(phone, pen) };
    game.draw(measure(phone, pen, free), nowMs, Math.min(MAX_STEP_MS, Math.max(0, nowMs - lastMs)));
    sendPreview(nowMs);
    lastMs = nowMs;
  });
  return () => cancelAnimationFrame(request);
}
