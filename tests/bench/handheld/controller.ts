// The plain controller: the bytes and the time until it is usable, and how soon it answers on a slow network.
import { atTableTest, invitationFor, joinAsGuest, startAsGuest } from '../../support/guest.ts';
import { openPhones, PHONES, placeIn, seated, thumbsOn } from '../../support/phone.ts';
import { connect } from '../../support/subscriber.ts';
import { percentile, printFigures } from '../support/figures.ts';

/** What has to be on the screen before each game can be played. */
const USABLE = {
  versus: '[data-control=turn]',
  tetracubes: '[data-control=spin]',
  'optical-chess': '[data-picture] canvas',
  puck: '[data-picture] canvas',
};
const SLOW_WIFI = { delayMs: 150, jitterMs: 50 };
const PRESSES = 20;

/** Runs in the page: whether `selector` is there at the first frame after each touch. */
function watchAnswers(selector) {
  window.answers = [];
  window.addEventListener('pointerdown', () =>
    requestAnimationFrame(() => window.answers.push(document.querySelector(selector) !== null)),
  );
}

async function percentAnswered(page, target, answer) {
  const [thumbs, at] = [await thumbsOn(page), await placeIn(page.locator(target), [0.5, 0.75])];
  await page.evaluate(watchAnswers, answer);
  for (let press = 1; press <= PRESSES; press++) {
    await thumbs.down(0, at);
    await page.waitForFunction((count) => window.answers.length >= count, press);
    await thumbs.up(0);
  }
  return (100 * (await page.evaluate('answers')).filter(Boolean).length) / PRESSES;
}

/** A phone with an empty cache scans a code while a game is on, and a table shows that game. */
async function measureGame(mode) {
  const phones = await openPhones({ args: ['--seed=1'] });
  try {
    const first = await joinAsGuest(phones.host, 0);
    await startAsGuest(first, mode);
    const table = await connect(phones.host);
    const { page, wifi } = await phones.newPhone({ viewport: PHONES.small, wifi: {} });
    const address = first.secureAddress().replace(/^[^#]*/, `${first.origin}/`);
    first.close();
    await page.goto(atTableTest(address), { waitUntil: 'commit' });
    await page.locator(USABLE[mode]).waitFor();
    await page.evaluate('document.fonts.ready');
    const figures = [{ name: `${mode}: bytes until usable`, value: wifi.bytesToPhone / 1000, unit: 'kB', atMost: 300 }];
    Object.assign(wifi, SLOW_WIFI);
    const [what, target, answer] = USABLE[mode].includes('picture')
      ? ['fingers on the picture ringed', '[data-picture]', '[data-finger]']
      : ['buttons lit', USABLE[mode], '[data-down]'];
    if (mode === 'versus' || mode === 'puck') {
      const value = await percentAnswered(page, target, answer);
      figures.push({ name: `${mode}: ${what} in the same frame`, value, unit: '%', atLeast: 100 });
    }
    table.socket.close();
    return figures;
  } finally {
    await phones.close();
  }
}

async function measureJoining() {
  const phones = await openPhones();
  const times = [];
  try {
    for (const [seat, wifi] of [undefined, undefined, undefined, { delayMs: 50, jitterMs: 25 }].entries()) {
      const { page } = await phones.newPhone({ wifi });
      const { address } = await invitationFor(phones.host, seat);
      const startMs = performance.now();
      await page.goto(atTableTest(address), { waitUntil: 'commit' });
      await seated(page);
      times.push((performance.now() - startMs) / 1000);
    }
  } finally {
    await phones.close();
  }
  const [slow] = times.splice(-1);
  return [
    { name: 'scan to seat, slowest of three', value: percentile(times, 100), unit: 's', atMost: 3 },
    { name: 'scan to seat, 50 to 75 ms each way', value: slow, unit: 's', atMost: 3 },
  ];
}

export async function measure() {
  const figures = await measureJoining();
  for (const mode of Object.keys(USABLE)) figures.push(...(await measureGame(mode)));
  printFigures(
    `The plain controller in Chromium, with an empty cache. Answers are counted with ${SLOW_WIFI.delayMs} ms of delay each way, and jitter`,
    figures,
  );
}
