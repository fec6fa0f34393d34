// What the table's page and the host say to each other about groups' visits.
import * as z from 'zod';
import { codeSchema } from './code.ts';
import { repeatableBlock } from './experimenter.ts';
import { conditionOf, EXPERIMENTERS_ACTIONS, type Group, type Step } from './group.ts';
import { MAX_GROUPS, MAX_PARTICIPANTS } from './limits.ts';
import { type Edge, edgesOf, LANGUAGES, type Text } from './protocol.ts';
import { type Sheet, sheetFor } from './sheet.ts';
import { stepKey } from './steps.ts';

/** These are a part of maintenance, and so lie behind the PIN. */
export const experimenterRequests = [
  z.strictObject({ type: z.literal('list-protocols') }),
  z.strictObject({
    type: z.literal('start-group'),
    protocolName: z.string().max(64),
    group: z.int().min(1).max(MAX_GROUPS),
    language: z.enum(LANGUAGES),
    codes: z.array(codeSchema).max(MAX_PARTICIPANTS),
  }),
  /** `key` is that of the step which the experimenter had before them. */
  z.strictObject({ type: z.literal('intervene'), action: z.enum(EXPERIMENTERS_ACTIONS), key: z.string().max(64) }),
  z.strictObject({ type: z.literal('fill-seat'), seat: z.int().min(0), code: codeSchema }),
  /** Gives the table back to everybody, after a visit that is over. */
  z.strictObject({ type: z.literal('close-group') }),
] as const;

/** A protocol as the experimenter chooses it. */
export interface ProtocolSummary {
  name: string;
  title: Text;
  seats: number[];
  orders: string[][];
  playS: number;
  /** What a condition needs and the table does not have: tokens, guests' phones, or room for the game. */
  lack: 'tokens' | 'phone' | 'room' | null;
  /** The groups and the codes that have begun to play with this protocol. */
  usedGroups: number[];
  usedCodes: number[];
}

export type ProtocolListing = ProtocolSummary | { name: string; problem: string };

export interface ParticipantView {
  seat: number;
  edge: Edge;
  code: number | null;
  sheet: Sheet | null;
}

/** What the table's page is told of the visit. */
export interface GroupView extends Pick<Group, 'id' | 'protocolName' | 'group' | 'order'> {
  key: string;
  step: Step;
  /** Those of the current block, or of the first. */
  mode: string;
  durationMs: number;
  repeatable: number | null;
  participants: ParticipantView[];
}

export function viewOf(group: Group): GroupView {
  const { id, protocolName, order, step } = group;
  const { mode, durationS } = conditionOf(group, step.block ?? 1);
  const edges = edgesOf(group.protocol);
  return {
    id,
    protocolName,
    group: group.group,
    order,
    key: stepKey(group),
    step,
    mode,
    durationMs: durationS * 1000,
    repeatable: repeatableBlock(group),
    participants: group.participants.map(({ seat, code }, index) => ({
      seat,
      edge: edges[index] as Edge,
      code,
      sheet: sheetFor(group, seat),
    })),
  };
}
