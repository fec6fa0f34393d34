import type { Vec } from '../../../shared/game-kit/index.ts';
import { chestOf, isAlive } from '../../../shared/games/sticks-and-stones/avatars.ts';
import { tableSeatsOf } from '../../../shared/games/sticks-and-stones/match.ts';
import type { Sticks } from '../../../shared/games/sticks-and-stones/state.ts';
import { isWet } from '../../../shared/games/sticks-and-stones/water.ts';
import { hintOnce, type IconRef, type Scene } from '../../game-kit/index.ts';
import { ICONS } from './icons.ts';
import { say } from './text.ts';

/** Explains each thing when it first matters to a person. */
export function explain(scene: Scene, state: Sticks): void {
  const { avatars, turn, phase, crates, stones, water, lesson } = state;
  function hint(name: keyof ReturnType<typeof say>['hints'], at: Vec | undefined, icon: IconRef): void {
    if (at) hintOnce(scene, `sticks ${name}`, { at, angle: 0, text: say().hints[name], icon });
  }
  const self = avatars[turn.seat];
  if (lesson || phase !== 'turn' || !self || !tableSeatsOf(state).includes(turn.seat)) return;
  const foe = avatars.find((other) => other !== self && isAlive(other));
  hint('health', foe && chestOf(foe), 'heart');
  if (isWet(water, chestOf(self))) hint('water', chestOf(self), ICONS.drop);
  hint('bomb', stones.find(({ isBomb }) => isBomb)?.at, ICONS.bomb);
  if (state.turns >= avatars.length) hint('crate', crates[0]?.at, 'target');
}
