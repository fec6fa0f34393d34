// Draws the flat panels round the pit: the gauge of layers, the steering area and the dial.

import { add, controlsOf, FULL_TURN, rotate, type Vec } from '../../../shared/game-kit/index.ts';
import type { Cell } from '../../../shared/games/tetracubes/cubes.ts';
import { layoutOf } from '../../../shared/games/tetracubes/layout.ts';
import { shownPads } from '../../../shared/games/tetracubes/pads.ts';
import { cellsOf, indexOf, landed, layerCounts, warningHeight } from '../../../shared/games/tetracubes/pit.ts';
import { asSeen } from '../../../shared/games/tetracubes/play.ts';
import type { Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import { DANGER, GOLD, type Scene, WHITE } from '../../game-kit/index.ts';
import { colourOfCube, SOLID_COLOURS } from './colours.ts';

const GAUGE = { width: 130, height: 210, gap: 6 };
const TRACK = '#141b3c';
const RIM = '#3a4a8c';
const NOTCHES = 16;

function drawGauge({ paint }: Scene, state: Tetracubes): void {
  const { pit, piece } = state;
  const [left, bottom] = add(layoutOf(state).gauge, [-GAUGE.width / 2, GAUGE.height]);
  const step = GAUGE.height / pit.depth;
  const ghost = piece ? cellsOf(landed(pit, piece)) : [];
  for (const [layer, count] of layerCounts(pit).slice(0, pit.depth).entries()) {
    const bar = (cubes: number, colour: string): void => {
      const width = (GAUGE.width * cubes) / pit.side ** 2;
      if (cubes > 0)
        paint.under.box([left + width / 2, bottom - (layer + 0.5) * step], [width, step - GAUGE.gap], colour, {
          radius: Math.min(4, width / 2),
        });
    };
    const coming = ghost.filter(([, y]) => y === layer).length;
    bar(pit.side ** 2, layer >= warningHeight(pit) ? '#2c1428' : TRACK);
    bar(count + coming, WHITE);
    bar(count, count + coming === pit.side ** 2 ? GOLD : layer >= warningHeight(pit) ? DANGER : '#3fd8ff');
  }
}

/** The steering area shows the pit from above, as the player faces it. */
function drawMap({ paint }: Scene, state: Tetracubes): void {
  const { pit, piece, camera, grips, hint } = state;
  const { steering } = layoutOf(state);
  const cell = steering.size[0] / pit.side;
  const half = (pit.side - 1) / 2;
  const under = piece ? cellsOf(piece) : [];
  const isHeld = grips.some(({ does }) => does === 'steer');
  paint.under.box(steering.at, add(steering.size, [10, 10]), isHeld ? WHITE : RIM, { radius: 10, stroke: 2 });
  for (let row = -half; row <= half; row++)
    for (let column = -half; column <= half; column++) {
      const [across, , along] = asSeen(camera, [column, 0, row]);
      const [x, z] = [across + half, along + half];
      let top = pit.depth;
      while (top >= 0 && !pit.cells[indexOf(pit, [x, top, z])]) top--;
      const at: Vec = add(steering.at, [column * cell, row * cell]);
      const colour = top < 0 ? TRACK : colourOfCube(pit.cells[indexOf(pit, [x, top, z])] ?? 0);
      paint.under.box(at, [cell - 2, cell - 2], colour, { radius: 3, alpha: top < 0 ? 1 : 0.25 + 0.05 * top });
      const isHere = (cube: Cell): boolean => cube[0] === x && cube[2] === z;
      if (hint?.some(isHere)) paint.under.box(at, [cell - 6, cell - 6], GOLD, { radius: 3, stroke: 3 });
      if (piece && under.some(isHere)) paint.brick(at, cell - 2, 0, SOLID_COLOURS[piece.solid]);
    }
}

function drawDial({ paint }: Scene, state: Tetracubes): void {
  const { camera, grips } = state;
  const { dial } = layoutOf(state);
  const radius = dial.size[0] / 2 - 8;
  paint.under.disc(dial.at, radius, grips.some(({ does }) => does === 'dial') ? WHITE : RIM, { stroke: 2 });
  for (let notch = 0; notch < NOTCHES; notch++) {
    const angle = camera.yaw + (notch * FULL_TURN) / NOTCHES;
    const isQuarter = notch % 4 === 0;
    paint.under.box(
      add(dial.at, rotate([radius - 12, 0], angle)),
      [isQuarter ? 16 : 8, 3],
      isQuarter ? '#3fd8ff' : RIM,
      { angle },
    );
  }
}

/** The dial comes with the pads that look round. In reach mode, they have to do. */
export const hasDial = (state: Tetracubes): boolean =>
  controlsOf(state.setup.table).tokens && !state.setup.reach && shownPads(state).includes('lookLeft');

export function drawPanels(scene: Scene, state: Tetracubes): void {
  drawMap(scene, state);
  if (!state.lesson) drawGauge(scene, state);
  if (hasDial(state)) drawDial(scene, state);
}
