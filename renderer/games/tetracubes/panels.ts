// Draws the flat panels round the pit: the gauge of layers, the steering area and the dial.

import { add, FULL_TURN, rotate, type Vec } from '../../../shared/game-kit/index.ts';
import { DIAL, STEERING } from '../../../shared/games/tetracubes/layout.ts';
import { cellsOf, HEIGHT, indexOf, landed, layerCounts } from '../../../shared/games/tetracubes/pit.ts';
import { asSeen, WARNING_HEIGHT } from '../../../shared/games/tetracubes/play.ts';
import type { Tetracubes } from '../../../shared/games/tetracubes/state.ts';
import { DANGER, GOLD, type Scene, WHITE } from '../../game-kit/index.ts';
import { colourOfCube, SOLID_COLOURS } from './colours.ts';

const GAUGE = { left: 796, bottom: 318, width: 144, step: 21 };
const TRACK = '#141b3c';
const RIM = '#3a4a8c';
const NOTCHES = 16;

function drawGauge({ paint }: Scene, { pit, piece }: Tetracubes): void {
  const ghost = piece ? cellsOf(landed(pit, piece)) : [];
  for (const [layer, count] of layerCounts(pit).slice(0, HEIGHT).entries()) {
    const bar = (cubes: number, colour: string): void => {
      const width = (GAUGE.width * cubes) / pit.side ** 2;
      if (cubes > 0)
        paint.under.box([GAUGE.left + width / 2, GAUGE.bottom - layer * GAUGE.step], [width, 15], colour, {
          radius: Math.min(4, width / 2),
        });
    };
    const coming = ghost.filter(([, y]) => y === layer).length;
    bar(pit.side ** 2, layer >= WARNING_HEIGHT ? '#2c1428' : TRACK);
    bar(count + coming, WHITE);
    bar(count, count + coming === pit.side ** 2 ? GOLD : layer >= WARNING_HEIGHT ? DANGER : '#3fd8ff');
  }
}

/** The steering area shows the pit from above, as the player faces it. */
function drawMap({ paint }: Scene, { pit, piece, camera, grips }: Tetracubes): void {
  const cell = STEERING.size[0] / pit.side;
  const half = (pit.side - 1) / 2;
  const under = piece ? cellsOf(piece) : [];
  const isHeld = grips.some(({ does }) => does === 'steer');
  paint.under.box(STEERING.at, add(STEERING.size, [10, 10]), isHeld ? WHITE : RIM, { radius: 10, stroke: 2 });
  for (let row = -half; row <= half; row++)
    for (let column = -half; column <= half; column++) {
      const [across, , along] = asSeen(camera, [column, 0, row]);
      const [x, z] = [across + half, along + half];
      let top = HEIGHT;
      while (top >= 0 && !pit.cells[indexOf(pit, [x, top, z])]) top--;
      const at: Vec = add(STEERING.at, [column * cell, row * cell]);
      const colour = top < 0 ? TRACK : colourOfCube(pit.cells[indexOf(pit, [x, top, z])] ?? 0);
      paint.under.box(at, [cell - 2, cell - 2], colour, { radius: 3, alpha: top < 0 ? 1 : 0.25 + 0.05 * top });
      if (piece && under.some((cube) => cube[0] === x && cube[2] === z))
        paint.brick(at, cell - 2, 0, SOLID_COLOURS[piece.solid]);
    }
}

function drawDial({ paint }: Scene, { camera, grips }: Tetracubes): void {
  const radius = DIAL.size[0] / 2 - 8;
  paint.under.disc(DIAL.at, radius, grips.some(({ does }) => does === 'dial') ? WHITE : RIM, { stroke: 2 });
  for (let notch = 0; notch < NOTCHES; notch++) {
    const angle = camera.yaw + (notch * FULL_TURN) / NOTCHES;
    const isQuarter = notch % 4 === 0;
    paint.under.box(
      add(DIAL.at, rotate([radius - 12, 0], angle)),
      [isQuarter ? 16 : 8, 3],
      isQuarter ? '#3fd8ff' : RIM,
      { angle },
    );
  }
}

export function drawPanels(scene: Scene, state: Tetracubes): void {
  for (const draw of [drawGauge, drawMap, drawDial]) draw(scene, state);
}
