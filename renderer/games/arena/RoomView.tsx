// A page of its own for one player in a tracked room. It only watches the match.
import { type JSX, render } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { WebGLRenderer } from 'three';
import { type Area, sheetAngle, sheetZoom, toSheet } from '../../../shared/game-kit/sheet.ts';
import { AREAS } from '../../../shared/games/arena/layout.ts';
import { scoresOf } from '../../../shared/games/arena/match.ts';
import type { Arena } from '../../../shared/games/arena/state.ts';
import { gameOf } from '../../../shared/games/list.ts';
import { scale, sub, type Vec } from '../../../shared/geometry.ts';
import type { Snapshot } from '../../../shared/match/messages.ts';
import { connect } from '../../connection/link.ts';
import { webSocket } from '../../connection/socket.ts';
import { connected, live, preferences, shown } from '../../connection/store.ts';
import { playerName } from '../../game-kit/players.ts';
import { windowPx } from '../../stage/fit.ts';
import { createPainter } from '../../stage/painter.ts';
import { createGovernor, govern } from '../../stage/quality.ts';
import { GROUND } from '../../theme/palette.ts';
import { words } from '../../theme/words.ts';
import { colourOf } from './colours.ts';
import { Gauges } from './Gauges.tsx';
import css from './room-view.module.css';
import { createSights } from './sights.ts';

/** As shares of the window's height. */
const RADAR = { size: [0.42, 0.32], margin: 0.03 } as const;
const GAUGE_ZOOM = 0.55;

const say = words(
  { waiting: 'Start Arena at the table', paused: 'Paused', over: 'Time is up' },
  { waiting: 'Starte Arena am Tisch', paused: 'Pause', over: 'Die Zeit ist um' },
);

/** The game on the table, if it is one of Arena in which this seat is taken. */
function arenaIn(snapshot: Snapshot | null, seat: number): Arena | undefined {
  const setup = connected.value ? snapshot?.state.setup : undefined;
  return setup?.seats[seat] && gameOf(setup.mode).id === 'arena' ? (snapshot?.state as Arena) : undefined;
}

function radarIn([width, height]: Vec): Area {
  const size = scale(RADAR.size, height);
  return { at: sub([width - RADAR.margin * height, height - RADAR.margin * height], scale(size, 0.5)), size };
}

function run(canvas: HTMLCanvasElement, seat: number): void {
  const renderer = new WebGLRenderer({ canvas, powerPreference: 'high-performance' });
  renderer.setClearColor(GROUND);
  renderer.autoClear = false;
  const [sights, paint, governor] = [createSights(), createPainter(), createGovernor()];
  let lastMs = performance.now();
  renderer.setAnimationLoop((nowMs) => {
    const stepMs = nowMs - lastMs;
    lastMs = nowMs;
    const quality = govern(governor, stepMs);
    const sizeMm = windowPx.value;
    const [width = 1, height = 1] = sizeMm.map((px) => Math.ceil(px * window.devicePixelRatio * quality.resolution));
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    renderer.clear();
    const state = arenaIn(live.snapshot, seat);
    if (!state) return;
    // The window stands in for a table, with a millimetre for each pixel.
    const table = { ...state.setup.table, sizeMm };
    const onSheet = ({ at, size }: Area): Area => ({ at: toSheet(table, at), size: scale(size, 1 / sheetZoom(table)) });
    const calm = preferences.value.reducedMotion;
    const scene = { renderer, paint, table, contacts: new Map(), quality, calm, muted: true, nowMs, stepMs };
    const whole = { at: scale(sizeMm, 0.5), size: sizeMm };
    sights.draw(scene, state, seat, onSheet(whole), onSheet(radarIn(sizeMm)), -sheetAngle(table));
  });
}

function Overlay({ seat }: { seat: number }): JSX.Element {
  const state = arenaIn(shown.value, seat);
  if (!state)
    return (
      <p class={css.word}>
        <b>{playerName(seat)}</b>
        {say().waiting}
      </p>
    );
  const paused = shown.value?.paused;
  const { at, size } = radarIn(windowPx.value);
  const [left, top] = sub(at, scale(size, 0.5)).map((px) => `${px}px`);
  const accent = colourOf(state, seat);
  return (
    <>
      <div
        class={css.radar}
        style={{ left, top, width: `${size[0]}px`, height: `${size[1]}px`, borderColor: accent }}
      />
      <div class={css.over} style={{ zoom: (GAUGE_ZOOM * windowPx.value[1]) / AREAS.window.size[1] }}>
        <Gauges state={state} seat={seat} />
      </div>
      {(paused || state.outcome) && (
        <p class={css.word}>
          <b style={{ color: accent }}>{state.outcome ? say().over : say().paused}</b>
          {scoresOf(state)
            .map((score, other) => `${playerName(other)}: ${score}`)
            .join(' · ')}
        </p>
      )}
    </>
  );
}

function RoomView({ seat }: { seat: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    // A browser may never give a lost context back, and this page has nothing to lose.
    canvas.current.addEventListener('webglcontextlost', () => location.reload());
    run(canvas.current, seat);
  }, []);
  return (
    <main class={css.view}>
      <canvas ref={canvas} />
      <Overlay seat={seat} />
    </main>
  );
}

export const showView = (seat: number): void => {
  connect(webSocket);
  render(<RoomView seat={seat} />, document.body);
};
