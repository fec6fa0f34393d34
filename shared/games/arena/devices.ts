// What the devices away from the table have in common: a room's tracker, a phone and a headset.
import { type Contact, count, SILENT_MS, seatsFor } from '../../game-kit/index.ts';
import { type Arena, type Controls, isTriggerTouched, type Player } from './state.ts';

/** A phone or a headset that has been silent for this long leaves its seat to the table's controls. */
const GONE_MS = 3000;
/** A tap that arrives this much before the weapon has loaded still fires, as the network bunches taps. */
export const EARLY_MS = 120;

const silenceOf = ({ timeMs }: Arena, { heardMs }: Player): number => (heardMs === null ? 0 : timeMs - heardMs);

/** Whether a headset plays this seat, so that nothing else may steer it. */
export const isWorn = (state: Arena, player: Player): boolean =>
  player.headset !== null && silenceOf(state, player) < GONE_MS;

/** The seats that a contact may work. */
export const seatsAtTable = (state: Arena, contact: Contact): number[] =>
  seatsFor(state.setup, contact).filter((seat) => !isWorn(state, state.players[seat] as Player));

/** Takes a device's controls. */
export function hear(state: Arena, player: Player, controls: Controls): void {
  const { timeMs } = state;
  // The lesson teaches the table's controls, which are of no use with a device.
  if (state.lesson) state.outcome = { winner: null };
  if (player.heardMs === null) count(state, 'grabs');
  if (controls.trigger && !player.controls.trigger) {
    player.wantsShot = true;
    if (player.remote && player.loadedMs - timeMs < EARLY_MS) player.shotDueMs = player.loadedMs;
  }
  Object.assign(player, { controls, inputMs: timeMs, heardMs: timeMs });
}

/** A device that has fallen silent lets go of its trigger, unless a finger on the table holds it. A headset is then away. */
export function releaseSilent(state: Arena): void {
  for (const [seat, player] of state.players.entries()) {
    const silentMs = silenceOf(state, player);
    if (silentMs <= SILENT_MS) continue;
    if (!isTriggerTouched(state, seat)) player.controls = { ...player.controls, trigger: false };
    if (player.headset) player.headset.isAway = true;
    if (silentMs > GONE_MS) Object.assign(player, { phone: false, remote: null });
  }
}
