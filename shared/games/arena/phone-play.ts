// A phone's player. The phone looks and aims, and it walks unless something on the table holds the body.
import type { Vec } from '../../game-kit/index.ts';
import type { PhoneAction } from './actions.ts';
import { hear } from './devices.ts';
import { noteLag } from './lag.ts';
import { HEIGHTS, jump } from './players.ts';
import { flat } from './space.ts';
import { type Arena, type Controls, isHeld, type Player } from './state.ts';

/** A phone's weapon is held this high, near the line of sight. */
export const PHONE_WEAPON_HEIGHT = 1.25;

export const phoneControls = (
  [x, z]: Vec,
  { view, aim, trigger }: Pick<PhoneAction, 'view' | 'aim' | 'trigger'>,
): Controls => ({
  head: { at: [x, HEIGHTS.eye, z], ...view, roll: 0 },
  weapon: { at: [x, PHONE_WEAPON_HEIGHT, z], ...aim, roll: 0 },
  trigger,
});

/** The avatar chases the place that the phone gives, as it chases a token, so it never runs too fast. */
export function applyPhone(state: Arena, player: Player, seat: number, action: PhoneAction): void {
  const walks = action.placings === player.placings && !isHeld(state, seat, 'body');
  Object.assign(player, { phone: true, headset: null });
  noteLag(state, player, action);
  hear(state, player, phoneControls(walks ? action.at : flat(player.controls.head.at), action));
  if (action.jump) jump(state, seat);
}
