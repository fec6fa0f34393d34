import { calibrateCrooked, MOUNTINGS } from '../support/crooked.ts';
import { percentile, printFigures } from './support/figures.ts';

const runs = MOUNTINGS.flatMap((mounting) =>
  Array.from({ length: 25 }, (_, seed) => calibrateCrooked(mounting, 9000 + 8 * seed + mounting)),
);
const errorsMm = runs.map(({ errorMm }) => errorMm);

printFigures(
  `Calibration of ${runs.length} simulated tables: eight mountings, 10% keystone, 8% barrel, 2 mm of touch noise`,
  [
    { name: 'error over the surface (p95), median table', value: percentile(errorsMm, 50), unit: 'mm' },
    { name: 'the same, worst table', value: Math.max(...errorsMm), unit: 'mm', atMost: 3 },
    {
      name: "error of the table's size, worst table",
      value: 100 * Math.max(...runs.map(({ sizeError }) => sizeError)),
      unit: '%',
      atMost: 1,
    },
  ],
);
