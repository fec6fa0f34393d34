import { type Arena, type Item, teamOf } from '../../../shared/games/arena/state.ts';
import { GOLD, type IconRef, seatColour } from '../../game-kit/index.ts';

export const colourOf = (state: Arena, seat: number): string => seatColour(teamOf(state, seat));

export const ITEM_LOOKS: Record<Item, { colour: string; icon: IconRef }> = {
  health: { colour: '#2ee6a8', icon: 'heart' },
  armour: { colour: '#8f9bff', icon: 'shield' },
  weapon: { colour: '#ff62b0', icon: 'bolt' },
  ammo: { colour: GOLD, icon: 'hail' },
};

export const BLOCK_COLOUR = '#4a5cc4';
