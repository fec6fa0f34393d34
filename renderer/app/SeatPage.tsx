// A page of its own for one player in a tracked room. It only watches the match, through the game's seat view.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { gameKeyOf, type Snapshot } from '../../shared/match/messages.ts';
import { connected, live, preferences, shown } from '../connection/store.ts';
import { playerName } from '../game-kit/players.ts';
import { SeatMessage } from '../game-kit/SeatMessage.tsx';
import type { SeatView } from '../game-kit/screen.ts';
import { CARDS, cardOf } from '../games/list.ts';
import { windowPx } from '../stage/fit.ts';
import { StageCanvas } from '../stage/StageCanvas.tsx';
import { runStage, type StageContent } from '../stage/stage.ts';
import { words } from '../theme/words.ts';
import css from './seat-page.module.css';

const say = words(
  { waiting: (titles: string[]) => `Start ${titles.join(' or ')} at the table` },
  { waiting: (titles: string[]) => `Starte ${titles.join(' oder ')} am Tisch` },
);

const ROOM_GAMES = CARDS.filter((card) => card.loadSeatView);
const seatViews = signal<Record<string, SeatView>>({});

export async function loadSeatViews(): Promise<void> {
  const entries = ROOM_GAMES.map(async (card) => [card.id, (await card.loadSeatView?.())?.seatView]);
  seatViews.value = Object.fromEntries(await Promise.all(entries));
}

/** The seat view of the game on the table, if it has one and this seat is taken. */
function seatViewOf(snapshot: Snapshot | null, seat: number): SeatView | undefined {
  const setup = connected.value ? snapshot?.state.setup : undefined;
  return setup?.seats[seat] && seatViews.value[cardOf(setup.mode).id];
}

function seatContent(seat: number): StageContent {
  const { snapshot } = live;
  const seatView = seatViewOf(snapshot, seat);
  const events = live.events.splice(0);
  return {
    // The window stands in for a table, with a millimetre for each pixel. No token ever lies on it.
    table: { sizeMm: windowPx.value, pitchMm: 0, cubeMm: 0 },
    pxPerMm: 1,
    contacts: new Map(),
    calm: preferences.value.reducedMotion,
    muted: snapshot?.purpose === 'attract',
    game:
      snapshot && seatView
        ? { key: gameKeyOf(snapshot), createView: () => seatView.createView(seat), state: snapshot.state, events }
        : undefined,
  };
}

export function SeatPage({ seat }: { seat: number }): JSX.Element {
  const snapshot = shown.value;
  const seatView = seatViewOf(snapshot, seat);
  return (
    <main class={css.page}>
      <StageCanvas start={(canvas) => runStage(canvas, () => seatContent(seat))} />
      {snapshot && seatView ? (
        <seatView.Hud state={snapshot.state} seat={seat} paused={snapshot.paused} windowPx={windowPx.value} />
      ) : (
        <SeatMessage heading={playerName(seat)}>
          {say().waiting(ROOM_GAMES.map((card) => card.poster().title))}
        </SeatMessage>
      )}
    </main>
  );
}
