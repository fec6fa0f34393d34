// Explains items and rules to the people at the table, each when it first matters.
import { distance, peopleIn, type Vec } from '../../../shared/game-kit/index.ts';
import { ASSIST_RANGE, isAssisted, targetOf } from '../../../shared/games/arena/assist.ts';
import { handleOf, hasKnob, noseOf } from '../../../shared/games/arena/grips.ts';
import { onMap, stationOf } from '../../../shared/games/arena/layout.ts';
import { canUse, FULL, ITEM, isIn, OPENING_MS, placeOf } from '../../../shared/games/arena/players.ts';
import { type Arena, ITEMS, type Player } from '../../../shared/games/arena/state.ts';
import { hintOnce, type Note, type Scene } from '../../game-kit/index.ts';
import { ITEM_LOOKS } from './colours.ts';
import { say } from './text.ts';

/** An item is explained to somebody who comes this many metres near it. */
const NEAR = 2.2;
const LOW_HEALTH = FULL.health / 4;

function hintTo(scene: Scene, state: Arena, seat: number, player: Player): void {
  const { setup, timeMs } = state;
  const { angle } = stationOf(setup, seat);
  const { hints, items } = say();
  const hint = (key: string, at: Vec, text: string, look?: Partial<Note>): void =>
    hintOnce(scene, `arena ${key}`, { at: onMap(setup, at), angle, text, ...look });
  if (player.ammo === 0) hint('empty', placeOf('ammo'), hints.empty, ITEM_LOOKS.ammo);
  if (player.health <= LOW_HEALTH) hint('hurt', placeOf('health'), hints.hurt, ITEM_LOOKS.health);
  for (const [index, item] of ITEMS.entries()) {
    const [at, look] = [placeOf(item), ITEM_LOOKS[item]];
    const gap = distance(at, player.at);
    if (gap < NEAR) hint(item, at, `${items[item].name}: ${items[item].effect}`, look);
    if (gap < ITEM.reach && timeMs < (state.itemsMs[index] ?? 0)) hint('gone', at, hints.gone, look);
    else if (gap < ITEM.reach && !canUse(player, item)) hint(`full ${item}`, at, hints.full, look);
  }
  const target = isAssisted(state, player) ? targetOf(state, seat, player) : undefined;
  if (target && timeMs > OPENING_MS && distance(target.at, player.at) > ASSIST_RANGE) hint('far', player.at, hints.far);
  if (hasKnob(state, seat) && player.kills > 1)
    hintOnce(scene, 'arena knob', { at: noseOf(handleOf(state, seat)), angle, text: hints.knob, icon: 'eye' });
}

export function giveHints(scene: Scene, state: Arena): void {
  if (state.lesson || state.outcome) return;
  for (const seat of peopleIn(state.setup)) {
    const player = state.players[seat];
    if (player && isIn(state, player)) hintTo(scene, state, seat, player);
  }
}
