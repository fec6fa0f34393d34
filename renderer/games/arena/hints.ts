// Explains items and rules to the people at the table, each when it first matters.
import { distance, peopleIn, type Vec } from '../../../shared/game-kit/index.ts';
import { ASSIST_RANGE, isAssisted, nearestInSight } from '../../../shared/games/arena/assist.ts';
import { handleOf, hasKnob, noseOf } from '../../../shared/games/arena/grips.ts';
import { guestAt } from '../../../shared/games/arena/guests.ts';
import { canUse, isThere, isWithinReach, placeOf } from '../../../shared/games/arena/items.ts';
import { onMap, stationOf } from '../../../shared/games/arena/layout.ts';
import { FULL, isIn, OPENING_MS } from '../../../shared/games/arena/players.ts';
import { type Arena, ITEMS, type Player } from '../../../shared/games/arena/state.ts';
import { hintOnce, type Note, type Scene } from '../../game-kit/index.ts';
import { ITEM_LOOKS } from './colours.ts';
import { say } from './text.ts';

/** An item is explained to somebody who comes this many metres near it. */
const NEAR = 2.2;
const LOW_HEALTH = FULL.health / 4;

function hintTo(scene: Scene, state: Arena, seat: number, player: Player): void {
  const { setup, hall, timeMs } = state;
  const { angle } = stationOf(setup, seat);
  const { hints, items } = say();
  const hint = (key: string, at: Vec, text: string, look?: Partial<Note>): void =>
    hintOnce(scene, `arena ${key}`, { at: onMap(state, at), angle, text, ...look });
  if (player.ammo === 0) hint('empty', placeOf(hall, 'ammo'), hints.empty, ITEM_LOOKS.ammo);
  if (player.health <= LOW_HEALTH) hint('hurt', placeOf(hall, 'health'), hints.hurt, ITEM_LOOKS.health);
  for (const item of ITEMS) {
    const [at, look] = [placeOf(hall, item), ITEM_LOOKS[item]];
    if (distance(at, player.at) < NEAR) hint(item, at, `${items[item].name}: ${items[item].effect}`, look);
    if (isWithinReach(hall, item, player.at) && !isThere(state, item)) hint('gone', at, hints.gone, look);
    else if (isWithinReach(hall, item, player.at) && !canUse(player, item)) hint(`full ${item}`, at, hints.full, look);
  }
  const target = isAssisted(state, player) ? nearestInSight(state, seat, player) : undefined;
  if (target && timeMs > OPENING_MS && distance(target.at, player.at) > ASSIST_RANGE) hint('far', player.at, hints.far);
  if (hasKnob(state, seat) && player.kills > 1)
    hintOnce(scene, 'arena knob', { at: noseOf(handleOf(state, seat)), angle, text: hints.knob, icon: 'eye' });
}

export function giveHints(scene: Scene, state: Arena): void {
  if (state.lesson || state.outcome) return;
  for (const seat of peopleIn(state.setup)) {
    const player = state.players[seat];
    if (player && isIn(state, player) && !guestAt(state, seat)) hintTo(scene, state, seat, player);
  }
}
