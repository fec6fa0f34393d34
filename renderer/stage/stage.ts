// The stage owns the canvas, the WebGL renderer and the animation loop, for the table's page and for seat views.
import { WebGLRenderer } from 'three';
import type { GameState } from '../../shared/game-kit/game.ts';
import type { Seating } from '../../shared/game-kit/sheet.ts';
import { GROUND } from '../theme/palette.ts';
import { type Animations, createAnimations } from './animations.ts';
import { drawContacts } from './contacts.ts';
import { createPaintSurface } from './painter.ts';
import { createGovernor, govern } from './quality.ts';
import type { Scene, View } from './scene.ts';
import { sheetScene } from './sheet.ts';
import { createWorlds, type Worlds } from './worlds.ts';

/** After a longer gap between frames, animations carry on from where they were. */
const MAX_STEP_MS = 200;

/** What a page wants drawn in one frame. */
export interface StageContent extends Pick<Scene, 'table' | 'contacts' | 'calm' | 'muted'> {
  /** The size of a millimetre in CSS pixels. */
  pxPerMm: number;
  /** Absent while there is no game, or while its code loads. */
  game?: {
    /** A game with a new key gets a new view. */
    key: unknown;
    createView(): View;
    state: GameState;
    events: GameState['events'];
    /** How the sheet lies, if the view draws in its units. */
    sheet?: Seating;
  };
}

/** The view of the game on stage, and what the stage keeps for it. */
interface OpenView {
  key: unknown;
  view: View | undefined;
  animations: Animations;
  worlds: Worlds;
}

/** Draws what `contentOf` returns in every frame, and skips the frame if that is null. Returns its own undo. */
export function runStage(canvas: HTMLCanvasElement, contentOf: () => StageContent | null): () => void {
  const renderer = new WebGLRenderer({ canvas, powerPreference: 'high-performance' });
  renderer.setClearColor(GROUND);
  renderer.autoClear = false;
  const surface = createPaintSurface();
  const governor = createGovernor();
  const open = (game?: StageContent['game']): OpenView => ({
    key: game?.key,
    view: game?.createView(),
    animations: createAnimations(),
    worlds: createWorlds(),
  });
  let current = open();
  let lastMs = performance.now();

  renderer.setAnimationLoop((nowMs) => {
    const content = contentOf();
    if (!content) return;
    const { game, pxPerMm, ...given } = content;
    const { sizeMm } = given.table;
    const quality = govern(governor, nowMs - lastMs);
    const stepMs = Math.min(MAX_STEP_MS, Math.max(0, nowMs - lastMs));
    lastMs = nowMs;
    const density = pxPerMm * window.devicePixelRatio * quality.resolution;
    const [width, height] = [Math.ceil(sizeMm[0] * density), Math.ceil(sizeMm[1] * density)];
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    if (current.key !== game?.key) {
      current.worlds.dispose();
      current = open(game);
    }
    const { view, animations, worlds } = current;
    const tableScene: Scene = {
      ...given,
      paint: surface.paint,
      show: worlds.show,
      animate: animations.start,
      toTable: (pose) => pose,
      quality,
      nowMs,
      stepMs,
    };
    const scene = game?.sheet ? sheetScene(tableScene, game.sheet) : tableScene;
    if (game) view?.(scene, game.state, game.events);
    animations.draw(scene);
    drawContacts(tableScene);
    renderer.clear();
    worlds.render(renderer, scene.toTable, sizeMm);
    surface.render(renderer, sizeMm);
  });
  return () => renderer.dispose();
}
