import { WebGLRenderer } from 'three';
import type { GameState } from '../../shared/game-kit/game.ts';
import { host, live, preferences } from '../connection/store.ts';
import type { View } from '../game-kit/screen.ts';
import { screenOf } from '../games/list.ts';
import { drawContacts } from '../stage/contacts.ts';
import { fit, isCalibrating } from '../stage/fit.ts';
import { createPainter } from '../stage/painter.ts';
import { createGovernor, govern } from '../stage/quality.ts';
import type { Scene } from '../stage/scene.ts';
import { GROUND } from '../theme/palette.ts';

/** After a longer gap, animations carry on from where they were. */
const MAX_STEP_MS = 200;

/** Draws the newest state in every frame. Returns its own undo. */
export function runStage(canvas: HTMLCanvasElement): () => void {
  const renderer = new WebGLRenderer({ canvas, powerPreference: 'high-performance' });
  renderer.setClearColor(GROUND);
  renderer.autoClear = false;
  const paint = createPainter();
  const governor = createGovernor();
  let current: { seed: number; view: View } | null = null;
  let lastMs = performance.now();

  /** Each game played gets a view of its own, as soon as its code has loaded. */
  function viewOf(state: GameState | undefined): View | undefined {
    if (current?.seed !== state?.setup.seed) {
      current?.view.dispose?.();
      const screen = state && screenOf(state.setup.mode);
      current = screen ? { seed: state.setup.seed, view: screen.createView() } : null;
    }
    return current?.view;
  }

  renderer.setAnimationLoop((nowMs) => {
    if (isCalibrating.value) return;
    const { table } = host();
    const quality = govern(governor, nowMs - lastMs);
    const pxPerMm = fit.value.pxPerMm * window.devicePixelRatio * quality.resolution;
    const [width, height] = [Math.ceil(table.sizeMm[0] * pxPerMm), Math.ceil(table.sizeMm[1] * pxPerMm)];
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    const stepMs = Math.min(MAX_STEP_MS, Math.max(0, nowMs - lastMs));
    lastMs = nowMs;
    const scene: Scene = {
      renderer,
      paint,
      table: { ...table, side: live.snapshot?.state.setup.table.side },
      contacts: live.contacts,
      quality,
      calm: preferences.value.reducedMotion,
      muted: live.snapshot?.purpose === 'attract',
      nowMs,
      stepMs,
    };
    renderer.clear();
    const state = live.snapshot?.state;
    const view = viewOf(state);
    if (state && view) view.draw(scene, state, live.events.splice(0));
    drawContacts(scene);
    paint.render(renderer, table.sizeMm);
  });
  return () => renderer.dispose();
}
