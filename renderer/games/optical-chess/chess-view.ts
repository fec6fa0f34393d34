import { heading, SHEET_MIDDLE, sub, turnBetween, type Vec } from '../../../shared/game-kit/index.ts';
import {
  columnOf,
  EMPTY,
  inwards,
  isInCheck,
  KING,
  MIRRORS,
  mirrorsLeft,
  moverOf,
  NONE,
  pieceOf,
  played,
  RIM,
  rowOf,
  SIDE,
  SQUARES,
  THRONES,
} from '../../../shared/games/optical-chess/board.ts';
import { announces } from '../../../shared/games/optical-chess/chess.ts';
import { CELL, centreOf, forSeat } from '../../../shared/games/optical-chess/layout.ts';
import type { Chess } from '../../../shared/games/optical-chess/state.ts';
import { isFiring } from '../../../shared/games/optical-chess/wood.ts';
import { easing, GOLD, pulse, type Scene, setTension, WHITE } from '../../game-kit/index.ts';
import { type Beam, drawBeam, pointsOf } from './beams.ts';
import { colourOf } from './colours.ts';
import { ICONS } from './icons.ts';
import { angleOf, drawLaser, drawMirrorBar, drawPieceAt } from './pieces.ts';

const STEEL = '#4b5ca8';

function drawBoard(scene: Scene, { position, ending }: Chess): void {
  const { under, icon } = scene.paint;
  const inner = (SIDE - 2) * CELL + 6;
  const mover = colourOf(moverOf(position));
  under.box(SHEET_MIDDLE, [inner, inner], ending ? STEEL : mover, { radius: 12, stroke: 2, alpha: 0.55 });
  for (const place of SQUARES) {
    const colour = (columnOf(place) + rowOf(place)) % 2 ? '#080c1e' : '#0e142e';
    under.box(centreOf(place), [CELL - 3, CELL - 3], colour, { radius: 8 });
  }
  for (const place of position.ply < 2 ? THRONES.filter((throne) => !position.cells[throne]) : [])
    icon(ICONS.crown, centreOf(place), 30, moverOf(position) * Math.PI, mover, 0.15 + 0.2 * pulse(scene, 1800));
  // Each place of the rim is the empty socket of a laser.
  for (const place of RIM) {
    const angle = heading(sub(centreOf(place + inwards(place)), centreOf(place)));
    if (!position.cells[place]) drawLaser(scene, centreOf(place), angle, STEEL, 0.3);
  }
}

function drawSupply(scene: Scene, cells: readonly number[], seat: number): void {
  for (let index = 0; index < MIRRORS; index++) {
    const at = forSeat(seat, [68, 280 - 44 * index]);
    const alpha = index < mirrorsLeft(cells, seat) ? 1 : 0.15;
    scene.paint.under.box(at, [34, 34], colourOf(seat), { radius: seat === 0 ? 17 : 6, stroke: 1.5, alpha });
    drawMirrorBar(scene, at, 38, -Math.PI / 4, alpha);
  }
}

function outline(scene: Scene, at: Vec, colour: string): void {
  const style = { radius: 12, stroke: 2.5, glow: 12, alpha: 0.5 + 0.5 * pulse(scene, 1000) };
  scene.paint.over.box(at, [CELL - 4, CELL - 4], colour, style);
}

export function createChessView(): (scene: Scene, state: Chess) => void {
  const beams: Beam[] = [0, 1].map(() => ({ points: [], reach: 0 }));
  /** Mirrors swing round, so each place keeps the angle at which it was drawn. */
  const angles = new Map<number, number>();

  return (scene, state) => {
    const { position, trial, ending } = state;
    const { cells } = trial ? played(position, trial) : position;
    drawBoard(scene, state);
    for (const [place, piece] of cells.entries()) {
      const wanted = piece === EMPTY ? 0 : angleOf(piece, place);
      const old = angles.get(place) ?? wanted;
      const angle = old + turnBetween(old, wanted) * easing(scene, 45);
      if (piece === EMPTY) angles.delete(place);
      else {
        angles.set(place, angle);
        drawPieceAt(scene, piece, centreOf(place), angle);
      }
    }
    if (trial) outline(scene, centreOf(trial.to === NONE ? trial.from : trial.to), WHITE);
    if (trial && trial.from !== NONE && trial.from !== trial.to)
      drawPieceAt(scene, trial.piece, centreOf(trial.from), angleOf(trial.piece, trial.from), 0.25);
    for (const { place, piece } of state.fixes) {
      outline(scene, centreOf(place), GOLD);
      // The ring is wider than a marker, so that one lying there does not hide it.
      scene.paint.over.disc(centreOf(place), CELL * 0.72, GOLD, { stroke: 3 });
      if (piece === EMPTY) scene.paint.icon('cross', centreOf(place), CELL * 1.7, 0, GOLD, 0.8);
    }
    for (const [seat, beam] of beams.entries()) {
      drawSupply(scene, cells, seat);
      const before = trial ? pointsOf(position.cells, seat) : [];
      for (const [index, to] of before.slice(1).entries())
        scene.paint.under.line(before[index] as Vec, to, 1.5, colourOf(seat), { alpha: 0.25 });
      const power = ending?.winner === seat ? 2 : 1;
      drawBeam(scene, beam, isFiring(state, seat) ? pointsOf(cells, seat) : [], seat, power);
    }
    const isChecked = announces(state) && isInCheck(position);
    if (isChecked) {
      const at = centreOf(position.cells.indexOf(pieceOf(moverOf(position), KING)));
      const style = { stroke: 2, glow: 20 };
      scene.paint.over.disc(at, 44 + 8 * pulse(scene, 700), colourOf(1 - moverOf(position)), style);
    }
    setTension(isChecked ? 0.9 : Math.min(0.6, position.ply / 30));
  };
}
