import type { Key } from '../../shared/game-kit/game.ts';
import { tell } from '../connection/link.ts';
import { shown } from '../connection/store.ts';
import { page } from '../flow/flow.ts';

/** By the key's place, so that other layouts get the same hand position. */
const SEATS: readonly Record<string, Key>[] = [
  {
    KeyA: 'left',
    KeyD: 'right',
    KeyW: 'up',
    KeyS: 'down',
    KeyE: 'turn',
    Space: 'drop',
    KeyQ: 'fire',
    KeyR: 'roll',
    KeyF: 'lower',
    KeyC: 'look',
  },
  {
    ArrowLeft: 'left',
    ArrowRight: 'right',
    ArrowUp: 'up',
    ArrowDown: 'down',
    ShiftRight: 'turn',
    Enter: 'drop',
    Slash: 'fire',
    Period: 'roll',
    PageDown: 'lower',
    Comma: 'look',
  },
];

export function bindKeyboard(): void {
  window.addEventListener('keydown', (event) => {
    const playing = shown.value;
    if (
      page.value !== 'playing' ||
      playing?.role !== 'game' ||
      playing.state.outcome ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    if (event.code === 'Escape' && !event.repeat) tell({ type: 'pause', paused: !playing.paused });
    const seat = SEATS.findIndex((keys) => event.code in keys);
    const key = SEATS[seat]?.[event.code];
    if (!key || playing.paused) return;
    event.preventDefault();
    if (!event.repeat || (key !== 'drop' && key !== 'fire'))
      tell({ type: 'input', input: { phase: 'key', seat, key } });
  });
}
