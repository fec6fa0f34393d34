// Where a passer-by can take a seat, and when a bot gets it back.
import { BADGE_MM, keptOnTable, type Offer, scale, sub, uprightArea, type Vec } from '../../game-kit/index.ts';
import { middleOf, seatAngle, toTable } from './layout.ts';
import { type Board, boardOf, type Tumtris } from './state.ts';

/** Whoever took a bot's well and has moved no piece for this long has walked away. */
const AWAY_MS = 20_000;
const MAX_TEAM = 4;

/** The badge lies beside the well where there is room, and otherwise in its top corner, which pieces seldom pass. */
function badgeCell(state: Tumtris, board: Board): Vec {
  const beside = middleOf(board)[0] + board.flank[0];
  if (board.apron === 0) return [beside, board.rows - 2];
  const isSideBySide = state.boards.every(({ angle }) => angle === board.angle);
  return isSideBySide ? [board.index === 0 ? board.cols + 1 : -2, 0.75 * board.rows] : [0.8, 0.8];
}

const badgeAt = ({ setup }: Tumtris, board: Board, cell: Vec): Vec =>
  keptOnTable(setup.table, toTable(board, cell), BADGE_MM / 2);

function offerWell(state: Tumtris, board: Board): Offer {
  const zone = uprightArea(board, scale([board.cols, board.rows], board.pitchMm));
  return { seat: board.index, at: badgeAt(state, board, badgeCell(state, board)), angle: board.angle, zone };
}

/** A team has one badge, in its second flank. It gives away the bots' seats first, and then the free ones. */
function offerTeamSeat(state: Tumtris): Offer[] {
  const { seats, mode } = state.setup;
  const botSeat = seats.findIndex((seat) => seat !== 'person');
  const seat = botSeat < 0 ? seats.length : botSeat;
  const board = boardOf(state, seat);
  const at = badgeAt(state, board, sub(middleOf(board), board.flank));
  return mode === 'coop' && seat < MAX_TEAM ? [{ seat, at, angle: seatAngle(state, seat) }] : [];
}

export function offers(state: Tumtris): Offer[] {
  const { mode, seats, lesson } = state.setup;
  if (lesson) return [];
  if (mode !== 'versus') return offerTeamSeat(state);
  // Two bots' wells would share the place of one badge, so they are given away in turn.
  const board = state.boards.find(({ index }) => seats[index] !== 'person');
  return board ? [offerWell(state, board)] : [];
}

export function seatChanged(state: Tumtris, seat: number): void {
  const board = boardOf(state, seat);
  board.handledMs = state.timeMs;
  if (!board.seats.includes(seat)) board.seats.push(seat);
}

/** A team shares its pieces, so nobody can tell which of its players has gone. */
export function hasLeft(state: Tumtris, seat: number): boolean {
  const board = boardOf(state, seat);
  return board.kind === 'well' && state.timeMs - board.handledMs > AWAY_MS;
}
