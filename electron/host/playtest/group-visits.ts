// The host's side of a group's visit. It owns the record, and tells the match which block is due.
import type { Context } from '../../../shared/match/messages.ts';
import { type BlockProgress, blockKey, blockOf } from '../../../shared/playtest/block.ts';
import { fillSeat, intervene } from '../../../shared/playtest/experimenter.ts';
import { type Answer, type ExperimentersAction, type Group, isOver } from '../../../shared/playtest/group.ts';
import type { ProtocolListing } from '../../../shared/playtest/messages.ts';
import { replySchema, takeReply } from '../../../shared/playtest/replies.ts';
import { sheetFor } from '../../../shared/playtest/sheet.ts';
import { type Enrolment, note, startVisit, stepKey, takeProgress } from '../../../shared/playtest/steps.ts';
import { logError } from '../log/errors.ts';
import { type Equipment, lackOf, listProtocols } from './listing.ts';
import { readProtocol } from './protocol-files.ts';
import { createGroupStore, type GroupStore, readCheckpoint, readUnfinished } from './store.ts';

export interface GroupVisits extends Pick<GroupStore, 'isSaved' | 'settled'> {
  /** The group that has the table. It keeps it after its visit is over, until the experimenter closes that. */
  readonly group: Group | null;
  /** What the match can go on from, if the last host was cut off in a block. */
  checkpointJson: string | undefined;
  context(): Pick<Context, 'groupVisit' | 'forms'>;
  list(): Promise<ProtocolListing[]>;
  /** Rejects with the reason if the visit cannot start. */
  start(enrolment: Enrolment): Promise<void>;
  /** `key` names the step that the experimenter had before them. Only a pause holds for whichever step it meets. */
  intervene(action: ExperimentersAction, key: string): void;
  /** Returns whether the seat was vacant. */
  fillSeat(seat: number, code: number): boolean;
  /** Gives the table back to everybody, if the visit is over. */
  close(): void;
  /** Anything that is no reply to the seat's sheet is dropped. */
  reply(seat: number, reply: unknown, via: Answer['via']): void;
  hearProgress(progress: BlockProgress): void;
  hearCheckpoint(json: string): void;
  /** A page is there again after there was none, be it the page or the whole program that was gone. */
  noteRecovery(): void;
  /** Ends and closes the visit if this participant is in it. */
  dismiss(code: number): void;
}

interface GroupVisitsOptions {
  dataDir: string;
  equipment(): Equipment;
  onChange(): void;
}

const now = (): string => new Date().toISOString();

export async function openGroupVisits({ dataDir, equipment, onChange }: GroupVisitsOptions): Promise<GroupVisits> {
  const store = createGroupStore(dataDir);
  let group = (await readUnfinished(dataDir).catch(logError)) ?? null;
  const isInPlay = (): boolean => group?.step.kind === 'play';
  const checkpointJson = isInPlay() ? await readCheckpoint(dataDir) : undefined;

  /**
   * Stores and publishes an edit, unless that returns false. The record of a visit that is over is never written
   * again, so a command may safely rewrite it.
   */
  function change(edit: (running: Group) => unknown): boolean {
    if (!group || isOver(group) || edit(group) === false) return false;
    store.save(group);
    if (!isInPlay()) store.saveCheckpoint(null);
    onChange();
    return true;
  }

  async function start({ protocolName, group: number, language, codes }: Enrolment): Promise<void> {
    const protocol = await readProtocol(dataDir, protocolName);
    const lack = lackOf(protocol, equipment());
    if (lack) throw new Error(`${protocolName} cannot be run here, for lack of ${lack}`);
    if (group && !isOver(group)) throw new Error('another visit is under way');
    group = startVisit(protocol, { protocolName, group: number, language, codes }, now());
    change(() => true);
  }

  function close(): void {
    if (!group || !isOver(group)) return;
    group = null;
    onChange();
  }

  return {
    get group() {
      return group;
    },
    get isSaved() {
      return store.isSaved;
    },
    settled: store.settled,
    checkpointJson,
    context() {
      if (!group) return {};
      const current = group;
      const forms = Object.fromEntries(current.participants.map(({ seat }) => [seat, sheetFor(current, seat)]));
      return { groupVisit: { id: current.id, block: blockOf(current) }, forms };
    },
    list: () => listProtocols(dataDir, equipment()),
    start,
    intervene(action, key) {
      change((running) => (action === 'pause' || key === stepKey(running)) && intervene(running, action, now()));
    },
    fillSeat: (seat, code) => change((running) => fillSeat(running, seat, code)),
    close,
    reply(seat, given, via) {
      const reply = replySchema.safeParse(given).data;
      if (reply) change((running) => takeReply(running, reply, { seat, via, at: now() }));
    },
    hearProgress: (progress) =>
      change((running) => progress.key === blockKey(running) && takeProgress(running, progress, now())),
    hearCheckpoint(json) {
      if (isInPlay()) store.saveCheckpoint(json);
    },
    noteRecovery: () => change((running) => note(running, 'recovered', now())),
    dismiss(code) {
      if (!group?.participants.some((one) => one.code === code)) return;
      change((running) => intervene(running, 'end', now()));
      close();
    },
  };
}
