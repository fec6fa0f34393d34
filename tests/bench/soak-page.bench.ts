import { hasTrait, MODES } from '../../shared/games/list.ts';
import { button, hasten, pastDoubleTap, pressAll, skipLesson, startTracker, watchGame } from '../support/play.ts';
import { printFigures } from './support/figures.ts';
import { growthOf, lengthIn, WARM_UP_SHARE } from './support/soak.ts';
import { openGaugedTable } from './support/soak-gauges.ts';

const MINUTES = lengthIn('minutes', 20);
const GAME_MS = 10_000;
/** So that a short game gets as far as clears, attacks and sometimes its end. */
const GAME_SPEED = 5;

const table = await openGaugedTable({ viewport: { width: 480, height: 360 } });
const { page } = table;
const read = await watchGame(page);
const tracker = startTracker(table.send);
const played = new Set();
let games = 0;

/** From the home screen, past the lesson if there is one, with a bot in every seat that takes one. */
async function begin(card, seat) {
  await card.click();
  await button(page, 'Play').waitFor();
  for (const choice of await button(page, seat).all()) await choice.click();
  await pastDoubleTap();
  await button(page, 'Play').click();
  await skipLesson(page);
  while ((await read()).purpose !== 'game') await tracker.frames(6);
  played.add((await read()).state.setup.mode);
  games++;
}

/** A visitor who slides tokens about and presses keys. */
async function meddle() {
  for (let turn = 0, endMs = performance.now() + GAME_MS; performance.now() < endMs; turn++) {
    const token = tracker.lay({ at: [150 + 100 * (turn % 8), 200], angle: 0 }, 'IOTSZJL'[turn % 7]);
    await token.slide({ at: [850 - 100 * (turn % 8), 550], angle: 2 });
    token.lift();
    if (!(await read()).state.outcome) await page.keyboard.press('KeyS');
  }
}

/** Both the pause menu and a result have a way home. */
async function stop() {
  if (!(await read()).state.outcome) await page.keyboard.press('Escape');
  await button(page, 'Home').waitFor();
}

const tabs = page.getByRole('group', { name: 'Games' }).getByRole('button');
const cards = page.getByRole('button', { name: /^Options: / });

async function forEachMode(action) {
  await cards.first().waitFor();
  for (const tab of await tabs.all()) {
    await tab.click();
    for (const card of await cards.all()) {
      await action(card);
      await button(page, 'Home').click();
      await cards.first().waitFor();
      await pastDoubleTap();
    }
  }
}

async function playUntil(endMs) {
  do {
    await forEachMode(async (card) => {
      await begin(card, 'Pro bot');
      await meddle();
      await stop();
    });
    await tabs.first().click();
    await pressAll(page, 'High scores', 'Back', 'Settings', 'Back');
  } while (performance.now() < endMs);
}

/** Always on the same screen, a paused game that nobody has played, so that like is compared with like. */
async function measure() {
  await tabs.first().click();
  await begin(cards.first(), 'Person');
  await stop();
  const gauges = await table.readGauges();
  await button(page, 'Home').click();
  console.error(`After ${games} games: ${JSON.stringify(gauges)}`);
  return gauges;
}

try {
  await hasten(page, GAME_SPEED);
  const startMs = performance.now();
  const readings = [];
  for (let share = WARM_UP_SHARE; readings.length < 2 || performance.now() < startMs + MINUTES * 60_000; ) {
    await playUntil(startMs + share * MINUTES * 60_000);
    readings.push(await measure());
    share += WARM_UP_SHARE;
  }
  for (const error of new Set(table.errors)) console.error(error);
  printFigures('Every mode in turn through the menus, with tokens arriving as TUIO', [
    { name: 'time', value: (performance.now() - startMs) / 60_000, unit: 'min' },
    { name: 'games', value: games },
    { name: 'modes', value: played.size, atLeast: MODES.filter((mode) => !hasTrait(mode, 'staff')).length },
    { name: 'errors', value: table.errors.length, atMost: 0 },
    ...growthOf(readings[0], readings.at(-1)),
  ]);
} finally {
  tracker.stop();
  await table.close();
}
