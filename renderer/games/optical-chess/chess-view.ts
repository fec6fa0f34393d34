import { add, heading, rotate, SHEET_MIDDLE, sub, turnBetween, type Vec } from '../../../shared/game-kit/index.ts';
import {
  columnOf,
  EMPTY,
  hitsStraight,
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
import { CELL, centreOf, facingOf, panelPart, woodFits } from '../../../shared/games/optical-chess/layout.ts';
import type { Chess } from '../../../shared/games/optical-chess/state.ts';
import { isFiring, isPerson } from '../../../shared/games/optical-chess/wood.ts';
import {
  DANGER,
  easing,
  hintOnce,
  pulse,
  type Scene,
  sayWhyNot,
  seatColour,
  setTension,
  WHITE,
} from '../../game-kit/index.ts';
import { type Beam, drawBeam, pointsOf } from './beams.ts';
import { ICONS } from './icons.ts';
import { angleOf, drawLaser, drawMirrorBar, drawPieceAt } from './pieces.ts';
import { pressVerb, say } from './text.ts';

const STEEL = '#4b5ca8';

function drawBoard(scene: Scene, { position, ending, setup }: Chess): void {
  const { under, icon } = scene.paint;
  const inner = (SIDE - 2) * CELL + 6;
  const mover = seatColour(moverOf(position));
  under.box(SHEET_MIDDLE, [inner, inner], ending ? STEEL : mover, { radius: 12, stroke: 2, alpha: 0.55 });
  for (const place of SQUARES) {
    const colour = (columnOf(place) + rowOf(place)) % 2 ? '#080c1e' : '#0e142e';
    under.box(centreOf(place), [CELL - 3, CELL - 3], colour, { radius: 8 });
  }
  for (const place of position.ply < 2 ? THRONES.filter((throne) => !position.cells[throne]) : [])
    icon(ICONS.crown, centreOf(place), 30, facingOf(setup, moverOf(position)), mover, 0.4 + 0.3 * pulse(scene, 1800));
  // Each place of the rim is the empty socket of a laser.
  for (const place of RIM) {
    const angle = heading(sub(centreOf(place + inwards(place)), centreOf(place)));
    if (!position.cells[place]) drawLaser(scene, centreOf(place), angle, STEEL, 0.45);
  }
}

function drawSupply(scene: Scene, { setup }: Chess, cells: readonly number[], seat: number): void {
  const { at: middle, angle, size } = panelPart(setup, seat, 'supply');
  const gap = Math.min(size[0] / MIRRORS, 1.3 * size[1]);
  const side = 0.8 * gap;
  for (let index = 0; index < MIRRORS; index++) {
    const at = add(middle, rotate([(index - (MIRRORS - 1) / 2) * gap, 0], angle));
    const alpha = index < mirrorsLeft(cells, seat) ? 1 : 0.15;
    scene.paint.under.box(at, [side, side], seatColour(seat), { radius: seat === 0 ? side / 2 : 6, stroke: 2, alpha });
    drawMirrorBar(scene, at, 1.1 * side, -Math.PI / 4, alpha);
  }
}

/** Shields a king that is hit straight, says so as it happens, and gives the hints that matter now. */
function explain(scene: Scene, state: Chess, cells: readonly number[], wasStraight: boolean[]): void {
  const { setup, position, wood } = state;
  for (const seat of [0, 1]) {
    const isStraight = hitsStraight(cells, seat);
    const angle = facingOf(setup, isPerson(state, seat) ? seat : 1 - seat);
    if (isStraight) {
      const at = centreOf(cells.indexOf(pieceOf(1 - seat, KING)));
      scene.paint.over.disc(at, 39, WHITE, { stroke: 3, alpha: 0.8 });
      if (!wasStraight[seat]) sayWhyNot(scene, { at, angle, icon: 'shield', text: say().advice(pressVerb()).straight });
    }
    wasStraight[seat] = isStraight;
    if (!isPerson(state, seat) || state.lesson) continue;
    if (mirrorsLeft(position.cells, seat) === 1)
      hintOnce(scene, 'chess spare', { ...panelPart(setup, seat, 'supply'), text: say().spareMirrors });
  }
  const card = wood.find(({ place }) => place !== NONE);
  if (card && !woodFits(setup))
    hintOnce(scene, 'chess wood', { at: centreOf(card.place), angle: facingOf(setup, 0), text: say().woodTooLarge });
}

function outline(scene: Scene, at: Vec, colour: string): void {
  const style = { radius: 12, stroke: 2.5, glow: 12, alpha: 0.5 + 0.5 * pulse(scene, 1000) };
  scene.paint.over.box(at, [CELL - 4, CELL - 4], colour, style);
}

export function createChessView(): (scene: Scene, state: Chess) => void {
  const beams: Beam[] = [0, 1].map(() => ({ points: [], reach: 0 }));
  /** Mirrors swing round, so each place keeps the angle at which it was drawn. */
  const angles = new Map<number, number>();
  const wasStraight = [false, false];

  return (scene, state) => {
    const { position, trial, ending } = state;
    const { cells } = trial ? played(position, trial) : position;
    drawBoard(scene, state);
    explain(scene, state, cells, wasStraight);
    for (const [place, piece] of cells.entries()) {
      const wanted = piece === EMPTY ? 0 : angleOf(state.setup, piece, place);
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
      drawPieceAt(scene, trial.piece, centreOf(trial.from), angleOf(state.setup, trial.piece, trial.from), 0.25);
    for (const { place, piece } of state.fixes) {
      outline(scene, centreOf(place), DANGER);
      // The ring is wider than a marker, so that one lying there does not hide it.
      scene.paint.over.disc(centreOf(place), CELL * 0.72, DANGER, { stroke: 3 });
      if (piece === EMPTY) scene.paint.icon('cross', centreOf(place), CELL * 1.7, 0, DANGER, 0.8);
    }
    for (const [seat, beam] of beams.entries()) {
      drawSupply(scene, state, cells, seat);
      const before = trial ? pointsOf(position.cells, seat) : [];
      for (const [index, to] of before.slice(1).entries())
        scene.paint.under.line(before[index] as Vec, to, 1.5, seatColour(seat), { alpha: 0.25 });
      const power = ending?.winner === seat ? 2 : hitsStraight(cells, seat) ? 0.5 : 1;
      drawBeam(scene, beam, isFiring(state, seat) ? pointsOf(cells, seat) : [], seat, power);
    }
    const isChecked = announces(state) && isInCheck(position);
    if (isChecked) {
      const at = centreOf(position.cells.indexOf(pieceOf(moverOf(position), KING)));
      const style = { stroke: 2, glow: 20 };
      scene.paint.over.disc(at, 44 + 8 * pulse(scene, 700), seatColour(1 - moverOf(position)), style);
    }
    setTension(isChecked ? 0.9 : Math.min(0.6, position.ply / 30));
  };
}
