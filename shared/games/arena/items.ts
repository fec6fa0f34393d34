// The four items, one in each corner.
import { distance, type Vec } from '../../game-kit/index.ts';
import { bulkOf, type Hall, paceOf } from './hall.ts';
import { FULL, feetOf } from './players.ts';
import { type Arena, ITEMS, type Item, type Player } from './state.ts';

/** `inset` is an item's distance from both walls of the full hall, and `reach` that from which it is taken. */
export const ITEM = { inset: 0.8, reach: 0.9, backMs: 12_000, health: 50 };

const CORNERS: Record<Item, Vec> = { health: [-1, -1], armour: [1, 1], weapon: [1, -1], ammo: [-1, 1] };

export function placeOf(hall: Hall, item: Item): Vec {
  const [x, z] = CORNERS[item];
  const inset = ITEM.inset * paceOf(hall);
  return [x * (hall.half[0] - inset), z * (hall.half[1] - inset)];
}

export const isWithinReach = (hall: Hall, item: Item, at: Vec): boolean =>
  distance(placeOf(hall, item), at) < ITEM.reach * bulkOf(hall);

export const isThere = ({ timeMs, itemsMs }: Arena, item: Item): boolean =>
  timeMs >= (itemsMs[ITEMS.indexOf(item)] ?? 0);

export const canUse = (player: Pick<Player, 'health' | 'armour' | 'ammo' | 'isRapid'>, item: Item): boolean =>
  item === 'weapon' ? !player.isRapid : player[item] < FULL[item];

export function collect(state: Arena, player: Player, seat: number): void {
  const item = ITEMS.find((one) => isWithinReach(state.hall, one, player.at));
  if (!item || !isThere(state, item) || !canUse(player, item)) return;
  if (item === 'weapon') Object.assign(player, { isRapid: true, ammo: FULL.ammo });
  else player[item] = item === 'health' ? Math.min(FULL.health, player.health + ITEM.health) : FULL[item];
  state.itemsMs[ITEMS.indexOf(item)] = state.timeMs + ITEM.backMs;
  state.events.push({ type: 'item', item, at: feetOf(player), seat });
}
