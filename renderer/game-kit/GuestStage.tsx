import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameState } from '../../shared/game-kit/game.ts';
import { preferences } from '../connection/store.ts';
import { StageCanvas } from '../stage/StageCanvas.tsx';
import type { View } from '../stage/scene.ts';
import { runStage } from '../stage/stage.ts';
import type { Guest } from './guest.ts';
import css from './guest-stage.module.css';

/** A hidden page draws nothing, and need not catch up on every effect. */
const MAX_WAITING_EVENTS = 100;

interface GuestStageProps<State extends GameState> {
  guest: Guest<State>;
  /** Called once for each game that is played. */
  createView(): View<State>;
}

/**
 * A canvas that fills the nearest positioned box, and draws a view in every frame. The scene's units are CSS pixels, and
 * `scene.table.sizeMm` is the box's size. Importing this loads three.
 */
export function GuestStage<State extends GameState>({ guest, createView }: GuestStageProps<State>): JSX.Element {
  const newest = useRef(createView);
  newest.current = createView;

  function start(canvas: HTMLCanvasElement): () => void {
    let waiting: unknown[] = [];
    const stopListening = guest.onSnapshot((_, events) => {
      waiting = [...waiting, ...events].slice(-MAX_WAITING_EVENTS);
    });
    const stopDrawing = runStage(canvas, () => {
      const state = guest.state();
      return {
        table: { sizeMm: [canvas.clientWidth, canvas.clientHeight], pitchMm: 0, cubeMm: 0 },
        pxPerMm: 1,
        contacts: new Map(),
        calm: preferences.value.reducedMotion,
        muted: false,
        game: { key: state.setup.seed, createView: newest.current, state, events: waiting.splice(0) },
      };
    });
    return () => {
      stopListening();
      stopDrawing();
    };
  }

  return (
    <div class={css.stage}>
      <StageCanvas start={start} />
    </div>
  );
}
