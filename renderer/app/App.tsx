import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { gameKeyOf } from '../../shared/match/messages.ts';
import { host, hostState, live, preferences } from '../connection/store.ts';
import { pauseGame } from '../flow/flow.ts';
import { isMaintaining } from '../flow/page.ts';
import { screenOf } from '../games/list.ts';
import { bindPointers } from '../input/pointer.ts';
import { Notices } from '../menus/Notices.tsx';
import { fit, hasTray, isCalibrating } from '../stage/fit.ts';
import { StageCanvas } from '../stage/StageCanvas.tsx';
import { runStage, type StageContent } from '../stage/stage.ts';
import { Tray } from '../tray/Tray.tsx';
import stage from '../ui/stage.module.css';
import { Screens } from './Screens.tsx';

function tableContent(): StageContent | null {
  if (isCalibrating.value) return null;
  const { snapshot } = live;
  const screen = snapshot && screenOf(snapshot.state.setup.mode);
  return {
    table: host().table,
    pxPerMm: fit.value.pxPerMm,
    contacts: live.contacts,
    calm: preferences.value.reducedMotion,
    muted: snapshot?.purpose === 'attract',
    game: screen
      ? {
          key: gameKeyOf(snapshot),
          createView: screen.createView,
          state: snapshot.state,
          events: live.events.splice(0),
          sheet: screen.sheet?.(snapshot.state),
        }
      : undefined,
  };
}

function startStage(canvas: HTMLCanvasElement): () => void {
  const undos = [runStage(canvas, tableContent), bindPointers(canvas)];
  return () => {
    for (const undo of undos) undo();
  };
}

function TablePage(): JSX.Element {
  const { table, status } = host();
  const { originPx, pxPerMm } = fit.value;
  useSignalEffect(() => {
    document.documentElement.lang = preferences.value.language;
  });
  const transform = `translate(${originPx[0]}px, ${originPx[1]}px) scale(${pxPerMm})`;
  return (
    <main
      class={stage.stage}
      data-calm={preferences.value.reducedMotion || undefined}
      data-no-cursor={(status.kiosk && !isMaintaining()) || undefined}
      style={{ transform }}
    >
      <div class={stage.table} style={{ width: `${table.sizeMm[0]}px`, height: `${table.sizeMm[1]}px` }}>
        <Screens canvas={<StageCanvas start={startStage} onContextLost={pauseGame} />} />
        <Notices />
      </div>
      {hasTray.value && <Tray />}
    </main>
  );
}

export function App(): JSX.Element | null {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  if (error) return <p class={stage.fatal}>TUMtris cannot draw: {String(error)}</p>;
  return hostState.value && <TablePage />;
}
