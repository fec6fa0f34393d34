// Reads the markers as pieces, and works out what they say: nothing new, one move, or something to put back.

import { type Change, type Marker, poseOnSheet, sub } from '../../game-kit/index.ts';
import {
  actionsOf,
  after,
  EMPTY,
  FALLING,
  isMirror,
  kindOf,
  LASER,
  moverOf,
  NONE,
  ownerOf,
  type Piece,
  pieceOf,
  RIM,
  RISING,
  SQUARES,
} from './board.ts';
import { boardSheet, CELL, centreOf, placeAt } from './layout.ts';
import { roleOf } from './roles.ts';
import type { Chess, Wood } from './state.ts';

/** A piece keeps its cell until it is this far from the middle, in cells, and its diagonal until this far past upright. */
const CELL_HOLD = 0.64;
const ANGLE_HOLD = 0.15;
/** A marker that is away for less than this has not moved. */
const GRACE_MS = 600;

export const isPerson = ({ setup }: Chess, seat: number): boolean => setup.seats[seat] === 'person';

/** A bot's pieces are virtual, so wood of its colour stands for nothing. */
const playersWood = (state: Chess): Wood[] => state.wood.filter(({ piece }) => isPerson(state, ownerOf(piece)));

export function applyMarker(state: Chess, phase: Change['phase'], marker: Marker): void {
  const role = roleOf(state.setup.memory, marker.symbol);
  const same = state.wood.find(({ id }) => id === marker.id);
  if (!role || phase === 'up' || phase === 'cancel') {
    if (same) same.goneMs = state.timeMs;
    return;
  }
  const { at, angle } = poseOnSheet(boardSheet(state.setup), marker);
  const holds = ({ place }: Wood): boolean =>
    place !== NONE && sub(at, centreOf(place)).every((off) => Math.abs(off) < CELL_HOLD * CELL);
  // A marker that was lost for a moment comes back under a new id, and keeps its cell and diagonal.
  const known =
    same ??
    state.wood.find(
      (wood) => wood.goneMs !== null && isSameRole(wood.piece, pieceOf(role.seat, role.kind)) && holds(wood),
    );
  const stays = known && holds(known);
  const nearest = placeAt(at);
  const place = stays ? known.place : RIM.includes(nearest) || SQUARES.includes(nearest) ? nearest : NONE;
  const lean =
    Math.sin(2 * (angle - role.zero)) +
    (known ? Math.sin(2 * ANGLE_HOLD) * (kindOf(known.piece) === FALLING ? 1 : -1) : 0);
  const piece = pieceOf(role.seat, role.kind === RISING && lean > 0 ? FALLING : role.kind);
  // Something else has taken its place, or the same king or laser has been put down elsewhere.
  const isEcho = (wood: Wood): boolean =>
    wood.goneMs !== null && (wood.place === place || (wood.piece === piece && !isMirror(piece)));
  state.wood = [
    ...state.wood.filter((wood) => wood !== known && !isEcho(wood)),
    { id: marker.id, piece, place, goneMs: null },
  ];
}

/** Returns whether any marker has now been away for too long. */
export function forgetGone(state: Chess): boolean {
  const before = state.wood.length;
  if (before > 0) state.wood = state.wood.filter(({ goneMs }) => goneMs === null || state.timeMs - goneMs < GRACE_MS);
  return state.wood.length < before;
}

/** A laser that is made of wood fires only while its marker is down. */
export const isFiring = ({ position, wood }: Chess, seat: number): boolean => {
  const laser = pieceOf(seat, LASER);
  return (
    !position.wooden.includes(position.cells.indexOf(laser)) ||
    wood.some(({ piece, goneMs }) => piece === laser && goneMs === null)
  );
};

const isSameRole = (a: Piece, b: Piece): boolean =>
  a === b || (isMirror(a) && isMirror(b) && ownerOf(a) === ownerOf(b));

/** The cells as the table shows them, and the places where a marker lies on another piece or is a bot's. */
function readTable(state: Chess): { cells: Piece[]; crowded: number[] } {
  const { position } = state;
  const wood = playersWood(state);
  const cells = position.cells.map((piece, place) => {
    const isWooden = position.wooden.includes(place);
    // A lifted laser is only switched off. It leaves its place when its marker comes down somewhere else.
    if (kindOf(piece) === LASER)
      return wood.some((one) => one.piece === piece && (isWooden || one.place !== NONE)) ? EMPTY : piece;
    return isWooden ? EMPTY : piece;
  });
  const taken = new Set<number>();
  const crowded = state.wood.filter((one) => one.place !== NONE && !wood.includes(one)).map(({ place }) => place);
  for (const { piece, place } of wood) {
    if (place === NONE) continue;
    const under = cells[place] ?? EMPTY;
    if (taken.has(place) || (under !== EMPTY && !isSameRole(under, piece))) crowded.push(place);
    else cells[place] = piece;
    taken.add(place);
  }
  return { cells, crowded };
}

/** Brings `trial` and `fixes` up to date. Wood that moves takes over from a finger's trial. */
export function compareWood(state: Chess): void {
  const { position } = state;
  const { cells, crowded } = readTable(state);
  const differing = [...cells.keys()].filter((place) => cells[place] !== position.cells[place]);
  const matches = (next: { cells: Piece[] }): boolean => next.cells.every((piece, place) => piece === cells[place]);
  const move =
    isPerson(state, moverOf(position)) && differing.length > 0 && crowded.length === 0
      ? actionsOf(position).find((one) => after(position, one, matches))
      : undefined;
  if (differing.length > 0) state.touched = null;
  state.trial = move ?? state.touched;
  state.fixes = move
    ? []
    : [
        ...differing.map((place) => ({ place, piece: position.cells[place] ?? EMPTY })),
        ...[...new Set(crowded)]
          .filter((place) => !differing.includes(place))
          .map((place) => ({ place, piece: EMPTY })),
      ];
  if (differing.length === 0) position.wooden = woodenPlaces(state);
}

/** Wood that lies on its own piece is that piece from then on. */
export function woodenPlaces(state: Chess): number[] {
  const { cells, wooden } = state.position;
  const lying = playersWood(state)
    .filter(({ piece, place }) => cells[place] === piece)
    .map(({ place }) => place);
  return [...new Set([...wooden.filter((place) => cells[place]), ...lying])];
}
