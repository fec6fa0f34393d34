import { add, type KeyPress, rotate } from '../../game-kit/index.ts';
import type { KeyAction } from './declarations.ts';
import { isWorn } from './devices.ts';
import { paceOf } from './hall.ts';
import { jump, steer } from './players.ts';
import type { Arena } from './state.ts';

const KEY = { metres: 0.9, radians: Math.PI / 18 };

export function applyKey(state: Arena, { seat, key }: KeyPress<KeyAction>): void {
  const player = state.players[seat];
  if (!player || isWorn(state, player)) return;
  player.headset = null;
  Object.assign(player, { usesKeys: true, inputMs: state.timeMs });
  const { head, weapon } = player.controls;
  const turn = KEY.radians * (key === 'left' || key === 'swingLeft' ? -1 : 1);
  const stride = KEY.metres * paceOf(state.hall) * (key === 'up' ? 1 : -1);
  // While the keys walk and look, the weapon aims by itself. A key that sets the aim takes it over.
  if (['swingLeft', 'swingRight', 'aimAhead'].includes(key)) player.aimedMs = state.timeMs;
  else if (key !== 'fire' && key !== 'jump') Object.assign(player, { walkedMs: state.timeMs, lookedMs: state.timeMs });
  if (key === 'fire') player.wantsShot = true;
  else if (key === 'jump') jump(state, seat);
  else if (key === 'up' || key === 'down') steer(player, { at: add(player.at, rotate([stride, 0], head.yaw)) });
  else if (key === 'left' || key === 'right') steer(player, { view: head.yaw + turn, aim: weapon.yaw + turn });
  else steer(player, { aim: key === 'aimAhead' ? head.yaw : weapon.yaw + turn });
}
