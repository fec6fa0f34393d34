// From the first touch on the attract loop until each game is on the table, with a page that has never shown it.
import { setTimeout as sleep } from 'node:timers/promises';
import { button, skipTime, until, watchGame } from '../support/play.ts';
import { openTable } from '../support/table.ts';
import { printFigures } from './support/figures.ts';

/** The time that a child is assumed to need to find a picture and touch it. */
const LOOK_MS = 2000;
const GAMES = ['TUMtris', 'Optical Chess', 'Tetracubes', 'Sticks and Stones', 'Arena', 'Puck'];
const VIEWPORT = { width: 1280, height: 720 };
const FAR_EDGE = [640, 20] as const;

async function timeGame(title: string) {
  const { page, close } = await openTable({ table: { kind: 'touch', sizeMm: [1000, 562] }, viewport: VIEWPORT });
  try {
    const read = await watchGame(page);
    const games = page.getByRole('group', { name: 'Games' });
    await games.waitFor();
    await skipTime(page, 600);
    await games.waitFor({ state: 'detached' });
    await until(read, ({ purpose }) => purpose === 'attract');
    const startMs = performance.now();
    await page.touchscreen.tap(...FAR_EDGE);
    await games.waitFor();
    const tab = button(games, title);
    const firstCard = page.getByRole('group', { name: 'Modes' }).getByRole('button').first();
    const targets = (await tab.getAttribute('aria-pressed')) === 'true' ? [firstCard] : [tab, firstCard];
    for (const target of targets) {
      await sleep(LOOK_MS);
      await target.tap();
    }
    await button(page, 'Skip').or(button(page, 'Menu')).waitFor();
    await until(read, ({ purpose, state }) => purpose !== 'attract' && state.timeMs > 0);
    const name = `${title}, ${targets.length + 1} touches`;
    return { name, value: (performance.now() - startMs) / 1000, unit: 's', atMost: 10 };
  } finally {
    await close();
  }
}

const figures = [];
for (const title of GAMES) figures.push(await timeGame(title));
printFigures(`From the attract loop to play, with ${LOOK_MS / 1000} s of looking before each later touch`, figures);
