import { words } from '../theme/words.ts';

const player = words('Player', 'Spieler');

export const playerName = (seat: number): string => `${player()} ${seat + 1}`;
