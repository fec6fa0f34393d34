import { FAULTS } from '../support/faults.ts';
import { startGame } from '../support/play.ts';
import { openProbes } from '../support/probes.ts';
import { openTable } from '../support/table.ts';
import { printFigures } from './support/figures.ts';

const figures = [];
for (const [name, cause] of Object.entries(FAULTS)) {
  const probes = await openProbes();
  const { page, close } = await openTable({ env: probes.env });
  const button = (label) => page.getByRole('button', { name: label, exact: true });
  await startGame(page, 'Single');
  await page.waitForTimeout(3000);
  const startMs = performance.now();
  await cause(page, probes);
  await button('Resume').waitFor();
  await page.waitForFunction(() => !document.querySelector('canvas').getContext('webgl2').isContextLost());
  figures.push({ name, value: performance.now() - startMs, unit: 'ms', atMost: 3000 });
  await close();
}
printFigures('From a fault until the game is back, paused', figures);
