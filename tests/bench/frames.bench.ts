import { button, startGame } from '../support/play.ts';
import { hookSnapshots } from '../support/snapshot-hook.ts';
import { openTable } from '../support/table.ts';
import { printFigures } from './support/figures.ts';
import { instrument, measureFrames } from './support/frames.ts';

/** Runs in the page: fills the boards to their limit, and bursts a line of them every second. */
function crowd({ snapshot, events }) {
  if (snapshot?.purpose !== 'game') return;
  const { boards, timeMs } = snapshot.state;
  const bursts = timeMs > (window.burstMs ?? 0);
  for (const board of boards) {
    board.cells = board.cells.map((_, id) => ({ id, shape: 'IOTSZJL'[id % 7] }));
    const bricks = board.cells
      .slice(0, 32)
      .map((brick) => ({ ...brick, at: [brick.id % board.cols, 5 + Math.floor(brick.id / board.cols)] }));
    if (bursts) events.push({ type: 'clear', board: board.index, at: [3, 6], bricks, lines: 4, points: 800, combo: 0 });
  }
  if (bursts) window.burstMs = timeMs + 1000;
}

/** Runs in the page: fills the pit to its brim, but for a shaft. */
function fillPit({ snapshot }) {
  const pit = snapshot?.purpose === 'game' && snapshot.state.pit;
  if (pit) pit.cells = pit.cells.map((_, index) => (index < 768 && index % 64 ? 1 + (index % 7) : 0));
}

/** Runs in the page: makes it seem that everybody has aimed by hand, so that each window has its gun radar. */
function showRadars({ snapshot }) {
  for (const player of snapshot?.state.players ?? []) player.aimedMs = 0;
}

const FLAT = { calls: 20, scriptMs: 2, perS: 30 };

async function measure(mode, [game, title, people, choices], stress, goals) {
  const { page, close } = await openTable({ viewport: { width: 1280, height: 720 } });
  try {
    await page.addInitScript(`globalThis.__name = (f) => f; (${instrument})()`);
    await page.reload();
    await startGame(page, title, { game, people, choices });
    await hookSnapshots(page, stress);
    const { calls, scriptMs, perS } = await measureFrames(page, 10_000);
    return [
      { name: `${mode}: draw calls`, value: calls, atMost: goals.calls },
      { name: `${mode}: script in a frame, p95`, value: scriptMs, unit: 'ms', atMost: goals.scriptMs },
      { name: `${mode}: frames`, value: perS, unit: 'a second', atLeast: goals.perS },
    ];
  } finally {
    await close();
  }
}

async function launchMs() {
  const startMs = performance.now();
  const { page, close } = await openTable({ viewport: { width: 1280, height: 720 } });
  await button(page, 'Options: Versus').click();
  await button(page, 'Play').waitFor();
  return Promise.resolve(performance.now() - startMs).finally(close);
}

printFigures('At 1280 × 720 on the lowest quality: a full pit, and full boards with four rows bursting every second', [
  ...(await measure('Versus', ['TUMtris', 'Versus', 2], crowd, FLAT)),
  ...(await measure('Coop', ['TUMtris', 'Coop', 2], crowd, FLAT)),
  ...(await measure('Tetracubes', ['Tetracubes', 'Zen', 0, { Pit: '8 × 8' }], fillPit, { calls: 15, perS: 20 })),
  ...(await measure('Sticks and Stones', ['Sticks and Stones', 'Battle', 2], () => {}, { perS: 20 })),
  ...(await measure('Arena', ['Arena', 'Free for all', 2], showRadars, { calls: 60, perS: 15 })),
  { name: 'from launch until a menu has answered a press', value: await launchMs(), unit: 'ms', atMost: 2000 },
]);
