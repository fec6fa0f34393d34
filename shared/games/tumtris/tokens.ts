import { type Change, distance, PERIOD, type Token, turnBetween } from '../../game-kit/index.ts';
import { follow } from './follow.ts';
import { poseOnBoard } from './layout.ts';
import { announce, hold, release } from './loose.ts';
import { liftUnder, misplacedUnder } from './mending.ts';
import { boardsFor, type Found, heldBy, nearestPiece } from './reach.ts';
import { type Board, type Held, type LaidToken, type Piece, type Tumtris, tell } from './state.ts';

/** A token takes a piece whose middle is within this many cells. The piece turns to meet it at any angle. */
const GRAB_RANGE = 1.25;
/** A token that is on a piece for less than this only passes over it: it is not told off, and lifts nothing. */
const PASSING_MS = 200;

function steer(state: Tumtris, { board, piece }: Found, held: Held, token: Token): void {
  const { at, angle } = poseOnBoard(board, token);
  held.target = { at, angle: piece.angle + turnBetween(piece.angle, angle, PERIOD[piece.shape]) };
  follow(board, piece, held, state.timeMs);
}

function noteMismatch(state: Tumtris, token: LaidToken, under: Found | null): void {
  if (!under) token.mismatch = null;
  else if (token.mismatch?.piece !== under.piece.id) {
    token.mismatch = { board: under.board.index, piece: under.piece.id, sinceMs: state.timeMs, told: false };
  } else if (!token.mismatch.told && state.timeMs - token.mismatch.sinceMs >= PASSING_MS) {
    token.mismatch.told = true;
    if (boardsFor(state, token).includes(under.board)) announce(state, under.board, under.piece, 'refuse');
    else tell(state, under.board, under.piece.at, { type: 'whyNot', reason: 'botsWell' });
  }
}

/** A token that is slid onto a misplaced piece, as those from the tray always are, lifts it by staying there. */
function liftAfterRest(state: Tumtris, token: LaidToken): void {
  const isOnOne = state.boards.some((board) => misplacedUnder(board, token));
  token.onMisplacedMs = isOnOne ? (token.onMisplacedMs ?? state.timeMs) : null;
  if (token.onMisplacedMs !== null && state.timeMs - token.onMisplacedMs >= PASSING_MS) liftUnder(state, token);
}

/** A token that holds nothing takes the matching piece under it, also one that falls under it later. */
export function tryGrab(state: Tumtris, token: LaidToken): void {
  if (heldBy(state, token.id)) return;
  liftAfterRest(state, token);
  const under = (boards: readonly Board[], suits: (piece: Piece) => boolean): Found | null =>
    nearestPiece(boards, token.at, GRAB_RANGE, (piece, at) =>
      piece.motion.kind !== 'held' && suits(piece) ? distance(piece.at, at) : Infinity,
    );
  const match = under(boardsFor(state, token), ({ shape }) => shape === token.shape);
  noteMismatch(state, token, match ? null : under(state.boards, () => true));
  if (match) steer(state, match, hold(state, match.board, match.piece, { by: 'token', token: token.id }), token);
}

export function applyToken(state: Tumtris, phase: Change['phase'], token: Token): void {
  const holding = heldBy(state, token.id);
  const known = state.tokens.find(({ id }) => id === token.id);
  if (phase === 'up' || phase === 'cancel') {
    state.tokens = state.tokens.filter((other) => other !== known);
    if (holding) release(state, holding, holding.held, phase === 'up');
    return;
  }
  const laid = Object.assign(known ?? { mismatch: null, onMisplacedMs: null }, token);
  if (!known) state.tokens.push(laid);
  if (phase === 'down') liftUnder(state, token);
  if (holding) steer(state, holding, holding.held, token);
  else tryGrab(state, laid);
}
