// Staff teach a marker its role by putting it on a prompt.

import { type Input, type Setup, startState } from '../../game-kit/game.ts';
import { isOn, type Pad, poseOnSheet, toSheet } from '../../game-kit/sheet.ts';
import { tapOf } from '../../game-kit/taps.ts';
import { distance, turnBetween, type Vec } from '../../geometry.ts';
import type { Marker } from '../../table.ts';
import type { OpticalOptions } from './options.ts';
import { ROLES, withRole } from './roles.ts';
import type { OpticalState } from './state.ts';

export const PROMPT_RADIUS = 70;
export const PROMPTS: readonly Vec[] = ROLES.map((_, index) => [260 + 240 * (index % 3), index < 3 ? 250 : 470]);
export const TEACH_PADS = {
  forget: { at: [380, 680], size: [220, 64] },
  done: { at: [620, 680], size: [220, 64] },
} satisfies Record<string, Pad>;
/** A marker that is only slid across a prompt learns nothing. */
const STILL_MS = 700;
/** A marker that trembles by less than this lies still. */
const TREMBLE = { mm: 6, radians: 0.1 };

export interface Teaching extends OpticalState {
  kind: 'teaching';
  /** The markers on the table, each as it lay when it came to rest. */
  pupils: { marker: Marker; sinceMs: number; isTaught: boolean }[];
}

export const startTeaching = (setup: Setup<OpticalOptions>): Teaching => ({
  ...startState(setup),
  kind: 'teaching',
  presses: [],
  pupils: [],
});

export function applyTeaching(state: Teaching, input: Input): void {
  if (input.phase === 'key') return;
  const tapped = tapOf(state.presses, input, state.timeMs);
  const at = tapped && toSheet(state.setup.table, tapped);
  if (at && isOn(TEACH_PADS.done, at)) state.outcome = { winner: null };
  if (at && isOn(TEACH_PADS.forget, at)) state.setup = { ...state.setup, memory: {} };
  const { phase, contact } = input;
  if (contact.kind !== 'marker') return;
  const rested = state.pupils.find(({ marker }) => marker.id === contact.id)?.marker;
  const isStill =
    rested &&
    distance(rested.at, contact.at) < TREMBLE.mm &&
    Math.abs(turnBetween(rested.angle, contact.angle)) < TREMBLE.radians;
  if (phase === 'move' && isStill) return;
  state.pupils = state.pupils.filter(({ marker }) => marker.id !== contact.id);
  if (phase === 'down' || phase === 'move')
    state.pupils.push({ marker: contact, sinceMs: state.timeMs, isTaught: false });
}

export function tickTeaching(state: Teaching): void {
  for (const pupil of state.pupils.filter(({ isTaught, sinceMs }) => !isTaught && state.timeMs - sinceMs >= STILL_MS)) {
    const { at, angle } = poseOnSheet(state.setup.table, pupil.marker);
    const index = PROMPTS.findIndex((prompt) => distance(prompt, at) < PROMPT_RADIUS);
    pupil.isTaught = true;
    if (index < 0) continue;
    state.setup = { ...state.setup, memory: withRole(state.setup.memory, pupil.marker.symbol, index, angle) };
    state.events.push({ type: 'taught', at, seat: ROLES[index]?.seat ?? 0 });
  }
}
