// Staff teach a marker its role by putting it on a prompt.

import {
  distance,
  hasMoved,
  type Input,
  listPads,
  type Marker,
  type Pad,
  type PadSpecs,
  poseOnSheet,
  type Setup,
  startState,
  type Vec,
  workPads,
} from '../../game-kit/index.ts';
import type { OpticalOptions } from './declarations.ts';
import { FIGURES } from './declarations.ts';
import { PAD_SIDE } from './layout.ts';
import { ROLES, withoutRoles, withRole } from './roles.ts';
import type { OpticalState } from './state.ts';

export const PROMPT_RADIUS = 70;
export const PROMPTS: readonly Vec[] = ROLES.map((_, index) => [260 + 240 * (index % 3), index < 3 ? 250 : 470]);
export const TEACH_PADS = {
  forget: { at: [380, 680], size: [220, PAD_SIDE], guarded: true },
  keep: { at: [380, 680], size: [220, PAD_SIDE], guarded: true },
  really: { at: [620, 680], size: [220, PAD_SIDE], guarded: true },
  done: { at: [620, 680], size: [220, PAD_SIDE], guarded: true },
} satisfies PadSpecs;
/** A marker has to lie still on a prompt for this long, so that one which is slid across learns nothing. */
const STILL_MS = 700;
/** A marker that trembles by less than this lies still. */
const TREMBLE = { mm: 6, radians: 0.1 };

export interface Teaching extends OpticalState {
  kind: 'teaching';
  /** The markers on the table, each as it lay when it came to rest. */
  markers: { marker: Marker; sinceMs: number; isTaught: boolean }[];
  /** The forget pad has been pressed, and the table asks whether that is meant. */
  isAsking: boolean;
}

export const startTeaching = (setup: Setup<OpticalOptions>): Teaching => ({
  ...startState(setup, FIGURES),
  kind: 'teaching',
  markers: [],
  isAsking: false,
});

export const teachPads = ({ isAsking }: Teaching): Pad<keyof typeof TEACH_PADS>[] =>
  listPads(TEACH_PADS).filter(({ name }) => (name === 'keep' || name === 'really') === isAsking);

export function applyTeaching(state: Teaching, input: Input): void {
  if (input.phase === 'key') return;
  workPads(state, teachPads(state), input, ({ name }) => {
    if (name === 'done') state.outcome = { winner: null };
    if (name === 'really') state.setup = { ...state.setup, memory: withoutRoles(state.setup.memory) };
    state.isAsking = name === 'forget';
  });
  const { phase, contact } = input;
  if (contact.kind !== 'marker') return;
  const rested = state.markers.find(({ marker }) => marker.id === contact.id)?.marker;
  if (phase === 'move' && rested && !hasMoved(rested, contact, TREMBLE)) return;
  state.markers = state.markers.filter(({ marker }) => marker.id !== contact.id);
  if (phase === 'down' || phase === 'move')
    state.markers.push({ marker: contact, sinceMs: state.timeMs, isTaught: false });
}

export function tickTeaching(state: Teaching): void {
  for (const resting of state.markers.filter(
    ({ isTaught, sinceMs }) => !isTaught && state.timeMs - sinceMs >= STILL_MS,
  )) {
    const { at, angle } = poseOnSheet(state.setup.table, resting.marker);
    const index = PROMPTS.findIndex((prompt) => distance(prompt, at) < PROMPT_RADIUS);
    resting.isTaught = true;
    if (index < 0) continue;
    state.setup = { ...state.setup, memory: withRole(state.setup.memory, resting.marker.symbol, index, angle) };
    state.events.push({ type: 'taught', at, seat: ROLES[index]?.seat ?? 0 });
  }
}
