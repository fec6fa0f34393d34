// No control lies off the table or under another, or is too small: on every screen, table and in both languages.
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { MIN_TABLE_MM } from '../../shared/game-kit/entry.ts';
import { MIN_TARGET_MM } from '../../shared/game-kit/sheet.ts';
import { GAMES, gameOf, hasTrait, MODES } from '../../shared/games/list.ts';
import { LANGUAGES } from '../../shared/stored/settings.ts';
import { DEFAULT_PROFILE, tableOf } from '../../shared/tracking/profile.ts';
import { findLayoutFaults, pressButton } from '../support/layout.ts';
import { openMatch, overTheWire } from '../support/match.ts';
import { DRAWINGS, FACTS, scoresWith, showing, speaking, visiting, welcomeFor } from '../support/puppet-messages.ts';
import { openPuppetPage } from '../support/puppet-page.ts';

const TABLES = { smallest: MIN_TABLE_MM, usual: DEFAULT_PROFILE.tableMm, widest: [1400, 600] };
const VIEWPORT_WIDTH = 800;
/** Bots play for this long, so that a game shows the pads of its middle too. */
const PLAY_MS = 8000;
/** A step of the wizard has at most this many parts that can be skipped. */
const MOST_SKIPS = 3;

let puppet: Awaited<ReturnType<typeof openPuppetPage>>;
let profile = DEFAULT_PROFILE;
let access = 'open';
let faults: string[] = [];
let seed = 0;

function answer({ type }) {
  if (type === 'request-access') return { type: 'maintenance', access, facts: FACTS };
  if (type === 'list-drawings') return { type: 'maintenance', access, drawings: DRAWINGS };
}

const welcome = (status?, change?) => welcomeFor(profile, status, change);

async function press(...names) {
  for (const name of names) await puppet.page.evaluate(pressButton, name);
}

const namesOf = (selector) =>
  puppet.page.locator(selector).evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent.trim()));

const measure = (selector = 'button') =>
  puppet.page.evaluate(findLayoutFaults, { widthMm: profile.tableMm[0], leastMm: MIN_TARGET_MM, selector });

/** Notes the faults of the screen in each language, and leaves it in English. */
async function check(screen, selector?) {
  for (const language of LANGUAGES.toReversed()) {
    await puppet.tell(speaking(language));
    for (const fault of await measure(selector)) faults.push(`${screen} (${language}): ${fault}`);
  }
}

/** The page tells games apart by their seeds, so no two matches share one. */
function newMatch() {
  seed += 10;
  return openMatch({ context: { table: tableOf(profile) }, seed });
}

function anyGame(mode = MODES[0]) {
  const table = newMatch();
  table.send({ type: 'start', mode, side: 0 });
  return table.snapshot();
}

/** The page goes home when a game ends, whatever it showed before. */
async function goHome(greeting = welcome()) {
  await puppet.tell(greeting, speaking('en'), visiting({}), showing(anyGame()));
  await puppet.tell(showing(null));
}

/** Turns menus to the lower edge or to the left one. */
const faceSide = (side) =>
  puppet.page.evaluate((isLeft) => {
    const handles = [...document.querySelectorAll('[aria-label="Turn the menu this way"]')];
    const table = document.querySelector('main > div').getBoundingClientRect();
    const isThere = ({ left, bottom }) => (isLeft ? left - table.left : table.bottom - bottom) < 10;
    handles.find((handle) => isThere(handle.getBoundingClientRect()))?.click();
  }, side === 1);

beforeAll(async () => {
  puppet = await openPuppetPage(answer);
});
afterAll(() => puppet?.close());
beforeEach(() => {
  [faults, access] = [[], 'open'];
  puppet.errors.length = 0;
});

describe.each(Object.entries(TABLES))('on the %s table', (_name, tableMm) => {
  beforeAll(async () => {
    profile = { ...DEFAULT_PROFILE, tableMm };
    const height = Math.round((VIEWPORT_WIDTH * tableMm[1]) / tableMm[0]);
    await puppet.page.setViewportSize({ width: VIEWPORT_WIDTH, height });
  });

  test.each([0, 1])("the visitors' menus, facing side %i", async (side) => {
    await goHome();
    await faceSide(side);
    for (const game of await namesOf('[aria-label=Games] button')) {
      await press(game);
      await check(`home of ${game}`);
      for (const options of await namesOf('[aria-label^="Options: "]')) {
        await press(options);
        await check(options);
        await press('Back');
      }
      if ((await namesOf('button')).includes('High scores')) {
        await press('High scores');
        await check(`scores of ${game}`);
        await press('Back');
      }
    }
    await press('Quit');
    await check('quit');
    await press('No', 'Settings');
    await check('settings');
    await press('Back');
    await puppet.tell(visiting({ reach: true }));
    await check('home in reach');
    await goHome(welcome({ trackerHeard: true }, { isCalibrated: false }));
    await check('home with the offer to calibrate');
    const notices = [
      { kind: 'recovered', file: 'settings.json', keptAs: 'damaged/settings-1.json', fields: ['inputs'] },
      { kind: 'noisy' },
    ];
    await goHome(welcome({ notices }));
    await check('home with notices');
    await goHome(welcome({ table: undefined }, { isCalibrated: false }));
    await check('first start');
    expect([...faults, ...puppet.errors]).toEqual([]);
  });

  test.each([0, 1])('maintenance, facing side %i', async (side) => {
    await goHome();
    await faceSide(side);
    await press('Settings', 'Maintenance');
    await puppet.tell(welcome({ kiosk: true }));
    for (const tab of ['Games', 'Names', 'Drawings', 'Study', 'Status', 'Table']) {
      await press(tab);
      await check(tab, tab === 'Drawings' ? 'figure' : undefined);
    }
    for (const [way, back] of [
      [['Name this profile'], 'Done'],
      [['Change PIN'], 'Cancel'],
      [['Defaults'], 'Back'],
      [['Touch screen', 'With conductive feet'], 'Cancel'],
      [['Study', 'Code'], 'OK'],
    ]) {
      await press(...way);
      await check(way.join(', '));
      await press(back);
    }
    await puppet.tell({ type: 'maintenance', access: 'locked', isWrongPin: true, waitMs: 60_000 });
    await check('PIN');
    expect([...faults, ...puppet.errors]).toEqual([]);
  });

  test('the questions about leaving', async () => {
    await goHome();
    await puppet.tell({ type: 'unsaved', files: ['settings.json', 'scores.json'] });
    await check('unsaved');
    await puppet.page.keyboard.press('Escape');
    await puppet.tell(showing({ ...anyGame(), purpose: 'game' }));
    await puppet.tell({ type: 'skip-time', ms: 600_000 });
    await check('still there', '[role=alertdialog]');
    await puppet.tell({ type: 'activity' });
    expect([...faults, ...puppet.errors]).toEqual([]);
  });

  test('the wizard', async () => {
    await goHome(welcome({}, { profile: { ...profile, camera: { label: 'None', nth: 0, thresholds: {} } } }));
    await press('Settings', 'Maintenance', 'Calibrate', 'Connect');
    for (const step of (await namesOf('nav button')).slice(0, -1)) {
      await press(step);
      await check(step);
      for (let skips = 0; skips < MOST_SKIPS && (await namesOf('button')).includes('Skip'); skips++) {
        await press('Skip');
        await check(`${step}, skipped`);
      }
    }
    await press('Cancel');
    expect([...faults, ...puppet.errors]).toEqual([]);
  });

  test.each(GAMES.map(({ id }) => id))('%s', async (id) => {
    await goHome();
    for (const mode of MODES.filter((name) => gameOf(name).id === id)) {
      const most = gameOf(mode).modes[mode][1];
      for (const [side, reach] of [
        [0, false],
        [1, false],
        [1, true],
        [2, true],
      ]) {
        const where = `${mode}, side ${side}${reach ? ', in reach' : ''}`;
        const table = newMatch();
        /** Starts the mode, and gives the snapshot of its lesson or its game. */
        function start(change) {
          table.send({ type: 'leave', endsVisit: false });
          table.send({ type: 'visit', change: { reach, ...change } });
          table.send({ type: 'start', mode, side });
          return table.snapshot();
        }
        const inGame = '[aria-label=Menu], [aria-label=Menü]';

        const first = start({});
        const lesson = first.purpose === 'lesson' && overTheWire(first);
        // The game comes first, as its Menu button tells that its code has loaded.
        await puppet.tell(visiting({ reach }), showing(start({ taught: [mode] })));
        await check(where, inGame);
        if (lesson) {
          await puppet.tell(showing(lesson));
          await check(`lesson of ${where}`);
        }

        start({ seats: { [mode]: Array(most).fill('regular') } });
        if (side === 0) table.pass(PLAY_MS);
        const played = table.snapshot();
        const state = {
          ...played.state,
          outcome: null,
          setup: { ...played.state.setup, seats: Array(most).fill('person') },
        };
        const full = { ...played, state, offers: [] };
        await puppet.tell(showing(full));
        await check(`full table of ${where}`, inGame);
        table.send({ type: 'leave', endsVisit: true });
        if (hasTrait(mode, 'staff') || side === 2) continue;

        const outcome = { winner: most > 1 ? 0 : null };
        await puppet.tell(
          { type: 'scores', scores: scoresWith(state.setup.seed) },
          showing({ ...full, state: { ...state, outcome } }),
        );
        await check(`result of ${where}`, 'dl');
        await puppet.tell(showing({ ...full, paused: true }));
        await check(`pause of ${where}`, 'nav');
      }
    }
    expect([...faults, ...puppet.errors]).toEqual([]);
  });
});

test('the check finds a control that is off the table, under another, too small or too narrow', async () => {
  await goHome();
  expect(await measure()).toEqual([]);
  await puppet.page.evaluate(() => {
    const named = (name) =>
      [...document.querySelectorAll('button')].find((one) => (one.ariaLabel ?? one.textContent) === name);
    named('Quit').style.translate = '0 2000px';
    named('Deutsch').style.translate = '-60px 0';
    named('High scores').style.scale = '0.3';
    named('Settings').style.cssText = 'max-width: 53px; justify-content: start';
  });
  expect(await measure()).toEqual(
    expect.arrayContaining([
      '"Quit" is off the table',
      '"Settings" overlaps "Deutsch"',
      '"High scores" is too small',
      '"Settings" is too narrow for its text',
    ]),
  );
});

test("the check sees a game's pads too", async () => {
  await goHome();
  await puppet.tell(showing(anyGame('optics-puzzles')));
  expect(await measure('[data-pad]')).toEqual([]);
  const name = await puppet.page
    .locator('[data-pad]')
    .first()
    .evaluate((pad) => {
      pad.style.translate = '0 5000px';
      return pad.dataset.pad;
    });
  expect(await measure()).toEqual([`"${name}" is off the table`]);
});
