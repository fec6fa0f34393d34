// Works out why a person's input did nothing, so that the view can say it there.
import { distance, isBotContact, type Token, type Touch, type Vec } from '../../game-kit/index.ts';
import { usesFingers } from './controls.ts';
import { isModern } from './declarations.ts';
import { brickAt } from './grid.ts';
import { BANK_SLOTS, slotUnder, toBoard } from './layout.ts';
import { boardsFor, heldBy } from './reach.ts';
import { type Board, type Refusal, type Tumtris, tell } from './state.ts';

/** A finger within this many pitches of a token is most likely one of those that hold it. */
const GRIP_RANGE = 3;

const isInside = ({ cols, rows }: Board, [x, y]: Vec): boolean =>
  x >= -0.5 && y >= -0.5 && x < cols - 0.5 && y < rows - 0.5;

function reasonOn(state: Tumtris, board: Board, contact: Token | Touch): Refusal | null {
  const at = toBoard(board, contact.at);
  const isOwn = boardsFor(state, contact).includes(board);
  if (!isInside(board, at)) {
    const isOnBank = board.kind === 'well' && isModern(state) && slotUnder(board, at, BANK_SLOTS) >= 0;
    return isOnBank && isOwn && contact.kind === 'touch' ? 'noSpecial' : null;
  }
  if (!isOwn) return 'botsWell';
  if (contact.kind === 'touch' && !usesFingers(state.setup)) return 'tokensOnly';
  if (contact.kind === 'token' && state.setup.options.control === 'touch') return 'fingersOnly';
  if (state.timeMs < state.startMs || state.breakUntilMs !== null) return 'notYet';
  if (brickAt(board, Math.round(at[0]), Math.round(at[1]))) return 'settled';
  return contact.kind === 'touch' ? 'missedByFinger' : 'missedByToken';
}

/** Call this for a contact that has just landed and has fired nothing. It is silent if the contact took a piece. */
export function explainLanding(state: Tumtris, contact: Token | Touch): void {
  if (isBotContact(contact) || heldBy(state, contact.id)) return;
  // Wood that was lying there when the game began is nobody's move.
  if (contact.kind === 'token' && state.timeMs === 0) return;
  const tokens = state.tokens.filter((token) => !isBotContact(token));
  // A token on a piece of another shape has an answer of its own, and one from the tray lands far from its goal.
  const isAnswered =
    contact.kind === 'token'
      ? tokens.some(({ id, mismatch }) => id === contact.id && (mismatch || contact.source === 'page'))
      : tokens.some(({ at }) => distance(at, contact.at) < GRIP_RANGE * state.setup.table.pitchMm);
  if (isAnswered) return;
  for (const board of state.boards) {
    const reason = reasonOn(state, board, contact);
    if (reason) tell(state, board, toBoard(board, contact.at), { type: 'whyNot', reason });
  }
}
