import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameState } from '../../shared/game-kit/game.ts';
import type { Seating } from '../../shared/game-kit/sheet.ts';
import type { GuestState } from '../../shared/protocol/guest.ts';
import type { Table } from '../../shared/table.ts';
import { preferences } from '../connection/store.ts';
import { StageCanvas } from '../stage/StageCanvas.tsx';
import type { Scene, View } from '../stage/scene.ts';
import { runStage } from '../stage/stage.ts';
import type { Guest } from './guest.ts';
import { guestStageMm } from './guest-picture.ts';
import css from './guest-stage.module.css';

/** A hidden page draws nothing, and need not catch up on every effect. */
const MAX_WAITING_EVENTS = 100;

interface GuestStageProps<State extends GuestState, Event> {
  guest: Guest<State, Event>;
  /** Called once for each game that is played. */
  createView(): (scene: Scene, state: State, events: Event[]) => void;
  /** Draws in millimetres on a table, or on its sheet, in place of CSS pixels. */
  onTable?: { table: Table; pxPerMm: number; sheet?: Seating };
}

/**
 * A canvas that fills the nearest positioned box, and draws a view in every frame. The scene's units are CSS pixels, and
 * `scene.table.sizeMm` is the box's size. Importing this loads three.
 */
export function GuestStage<State extends GuestState, Event>(props: GuestStageProps<State, Event>): JSX.Element {
  const newest = useRef(props);
  newest.current = props;

  function start(canvas: HTMLCanvasElement): () => void {
    const { guest } = props;
    let waiting: Event[] = [];
    const stopListening = guest.onSnapshot((_, events) => {
      waiting = [...waiting, ...events].slice(-MAX_WAITING_EVENTS);
    });
    const stopDrawing = runStage(canvas, () => {
      const { createView, onTable } = newest.current;
      const table = onTable?.table ?? { sizeMm: [canvas.clientWidth, canvas.clientHeight], pitchMm: 0, cubeMm: 0 };
      if (String(table.sizeMm) !== String(guestStageMm.value)) guestStageMm.value = table.sizeMm;
      const state = guest.state();
      return {
        table,
        pxPerMm: onTable?.pxPerMm ?? 1,
        contacts: new Map(),
        calm: preferences.value.reducedMotion,
        muted: false,
        // The stage only hands the state and the events on, so it does no harm that they are a guest's.
        game: {
          key: state.setup.seed,
          createView: createView as unknown as () => View,
          state: state as GuestState as GameState,
          events: waiting.splice(0),
          sheet: onTable?.sheet,
        },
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
