import { signal } from '@preact/signals';
import { type GameCard, modesOf, type SeatLook } from '../game-kit/card.ts';
import { playerName } from '../game-kit/players.ts';
import type { GameScreen } from '../game-kit/screen.ts';
import { seatColour } from '../theme/palette.ts';
import { card as arena } from './arena/card.tsx';
import { card as opticalChess } from './optical-chess/card.tsx';
import { card as puck } from './puck/card.tsx';
import { card as sticksAndStones } from './sticks-and-stones/card.tsx';
import { card as tetracubes } from './tetracubes/card.tsx';
import { card as tumtris } from './tumtris/card.tsx';

export const CARDS: readonly GameCard[] = [tumtris, opticalChess, tetracubes, sticksAndStones, arena, puck];

/** This goes by the posters and not by the entries, which would make a phone load every game's schemas. */
const CARD_OF_MODE = new Map(CARDS.flatMap((card) => Object.keys(modesOf(card)).map((mode) => [mode, card])));

export function cardOf(mode: string): GameCard {
  const card = CARD_OF_MODE.get(mode);
  if (!card) throw new RangeError(`No card has a poster for the mode ${mode}`);
  return card;
}

export const seatLook = (mode: string, seat: number): SeatLook =>
  cardOf(mode).seat?.(seat, mode) ?? { name: playerName(seat), colour: seatColour(seat) };

const loaded = signal<Record<string, GameScreen>>({});

/** The screen of a mode's game, or undefined while it loads. A component that asks is drawn again when it has. */
export function screenOf(mode: string): GameScreen | undefined {
  const { id } = cardOf(mode);
  if (!loaded.value[id]) {
    cardOf(mode)
      .load()
      .then(({ screen }) => {
        loaded.value = { ...loaded.value, [id]: screen };
      });
  }
  return loaded.value[id];
}
