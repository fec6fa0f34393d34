// What the experimenter can do to a visit. Each of these leaves an event in its record.
import { type ExperimentersAction, type Group, isOver } from './group.ts';
import { attemptAt, enter, enterBlockAfter, nextStep, note } from './steps.ts';

/** The block that can be repeated: the one that is under way, or else the one before. */
export function repeatableBlock(group: Group): number | null {
  const { kind, block } = group.step;
  if (isOver(group) || kind === 'consent') return null;
  if (block === null) return group.order.length;
  return kind !== 'briefing' ? block : block > 1 ? block - 1 : null;
}

function repeat(group: Group, at: string): void {
  const block = repeatableBlock(group);
  if (block === null) return;
  const { kind: step, playedMs } = group.step;
  group.events.push({ at, type: 'repeat', block, attempt: attemptAt(group, block), step, playedMs });
  enter(group, 'briefing', block);
}

/** Before a block, this skips all of it. Later it skips the lesson, the rest of the play or the open questions. */
function skip(group: Group, at: string): void {
  const { kind, block } = group.step;
  if (kind === 'consent') return;
  note(group, 'skip', at);
  if (kind === 'briefing' && block !== null) enterBlockAfter(group, block, at);
  else nextStep(group, at);
}

export function intervene(group: Group, action: ExperimentersAction, at: string): void {
  if (isOver(group)) return;
  if (action === 'repeat') repeat(group, at);
  else if (action === 'skip') skip(group, at);
  else if (action === 'end') {
    note(group, 'end', at);
    enter(group, 'ended', null);
  } else if (group.step.isPaused !== (action === 'pause')) {
    note(group, action, at);
    group.step.isPaused = action === 'pause';
  }
}

/** Gives a seat whose participant has declined to somebody else, who is then asked. Returns whether it was vacant. */
export function fillSeat(group: Group, seat: number, code: number): boolean {
  const participant = group.participants.find((one) => one.seat === seat);
  if (group.step.kind !== 'consent' || participant?.code !== null) return false;
  if (group.participants.some((one) => one.code === code)) throw new Error(`another seat has the code ${code}`);
  participant.code = code;
  return true;
}
