import { signal } from '@preact/signals';
import { gameOf } from '../../shared/games/list.ts';
import type { GameCard, GameScreen } from './screen.ts';
import { card as tumtris } from './tumtris/card.tsx';

export const CARDS: readonly GameCard[] = [tumtris];

export const cardOf = (mode: string): GameCard => CARDS.find(({ id }) => id === gameOf(mode).id) as GameCard;

const loaded = signal<Record<string, GameScreen>>({});

/** The screen of a mode's game, or undefined while it loads. A component that asks is drawn again when it has. */
export function screenOf(mode: string): GameScreen | undefined {
  const { id } = gameOf(mode);
  if (!loaded.value[id]) {
    cardOf(mode)
      .load()
      .then(({ screen }) => {
        loaded.value = { ...loaded.value, [id]: screen };
      });
  }
  return loaded.value[id];
}
