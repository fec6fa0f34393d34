// A maintainer who goes through the wizard with fingers and tokens alone, doing what its screens show.
import { MARKS } from '../../calibration/solvers/marks.ts';
import { add, QUARTER_TURN } from '../../shared/geometry.ts';
import { createRandom } from '../../shared/random.ts';
import { SHAPES } from '../../shared/shapes.ts';
import { aimed } from './crooked.ts';

const FIRST_HOLD_MS = 15_000;

/**
 * Gives a function for each part of the wizard, in their order.
 * `fingers` and `tokens` are the trackers that see each. `onScreen` is told of each screen worth a picture.
 */
export function maintainerAt(page, { fingers, tokens = fingers, tableMm, onScreen = async (_name) => {} }) {
  const random = createRandom(5);
  const view = page.viewportSize();
  const shows = (text) => page.getByText(text).first().waitFor();
  const words = () => page.getByRole('region').textContent();
  const inMm = ([x, y]) => [x * tableMm[0], y * tableMm[1]];

  async function shareOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [(x + width / 2) / view.width, (y + height / 2) / view.height];
  }

  /** Keeps a thing on an element until `hasWorked`. */
  async function holdOn(locator, shape, hasWorked, { angle = 0, off = [0, 0] } = {}) {
    const at = add(inMm(aimed(random, await shareOf(locator), tableMm)), off);
    const tracker = shape === 'finger' ? fingers : tokens;
    const thing = tracker.lay({ at, angle }, shape);
    await hasWorked();
    thing.lift();
    await tracker.frames(2);
  }

  const next = (label, text) =>
    holdOn(page.getByRole('button', { name: label, exact: true }), 'finger', () => shows(text));

  /** Holds each target that is shown, for as long as the title stays. */
  async function followTargets(title, locator, shape) {
    for (let index = 0; (await words()).startsWith(title); index++) {
      const before = await words();
      if (index === 14 && shape === 'finger') await onScreen('align');
      const off = index === 8 ? [70, -40] : [0, 0];
      await holdOn(
        locator,
        shape,
        () => page.waitForFunction((old) => document.querySelector('section[aria-label]').textContent !== old, before),
        { off },
      );
    }
  }

  async function connect() {
    await shows('frames a second');
    await fingers.frames(30);
    await onScreen('connect');
    // The wizard takes a finger in its very first frames for a leftover, and a busy page gets those frames late.
    const nextStep = page.getByText('Clear the table').first();
    await holdOn(page.getByRole('button', { name: 'Next', exact: true }), 'finger', () =>
      nextStep.waitFor({ timeout: FIRST_HOLD_MS }).catch(() => {}),
    );
    await fingers.frames(20);
    if (!(await nextStep.isVisible())) await next('Next', 'Clear the table');
  }

  async function empty() {
    await shows(/eflections\b.*\.$/);
    await next('Next', 'Hold a fingertip');
  }

  async function align() {
    await followTargets('Hold a fingertip', page.getByRole('img', { name: 'Target' }), 'finger');
    await followTargets('Lay the square token', page.getByRole('img', { name: 'O', exact: true }), 'O');
    await shows('Stray touches ignored');
  }

  async function turnMarker() {
    const marker = tokens.lay({ at: inMm([0.2, 0.8]), angle: 0 }, 3);
    await marker.slide({ at: inMm([0.2, 0.8]), angle: 1.6 });
    await shows('Markers turn the right way');
    marker.lift();
  }

  async function measure() {
    await next('Next', 'Lay the long token');
    const bar = page.getByRole('img', { name: 'I', exact: true });
    while (await bar.count()) {
      const box = await bar.boundingBox();
      const angle = (await bar.locator('g').first().boundingBox()).width < box.width / 2 ? QUARTER_TURN : 0;
      const hasMoved = () =>
        page.waitForFunction(
          (x) =>
            Math.abs(
              document.querySelector('[role=img]:is([aria-label=I], [aria-label=L])').getBoundingClientRect().x - x,
            ) > 5,
          box.x,
        );
      await holdOn(bar, 'I', hasMoved, { angle });
    }
    await holdOn(page.getByRole('img', { name: 'L', exact: true }), 'L', () =>
      shows('The L is seen as an L').then(() => onScreen('measure')),
    );
    await next('Next', 'Take everything off');
  }

  async function sizes() {
    for (const [ask, tracker, shape] of [
      ['Draw circles', fingers, 'finger'],
      ['Slide one token', tokens, 'T'],
      ['Lay your palm', tokens, 'palm'],
    ]) {
      await shows(ask);
      const thing = tracker.lay({ at: inMm([0.3, 0.65]), angle: 0 }, shape);
      for (let lap = 0; (await words()).startsWith(ask); lap++)
        await thing.slide({ at: inMm([lap % 2 ? 0.3 : 0.45, 0.65]), angle: 0 });
      thing.lift();
    }
    await shows('Sizes and times');
    await onScreen('thresholds');
    await next('Next', 'Slide a token all over');
  }

  async function sweep() {
    const sweeper = tokens.lay({ at: inMm([0.15, 0.45]), angle: 0 }, 'I');
    for (const at of [
      [0.85, 0.45],
      [0.85, 0.6],
      [0.15, 0.6],
      [0.15, 0.75],
    ])
      await sweeper.slide({ at: inMm(at), angle: 0 });
    await shows(/[1-9]\d% swept/);
    await onScreen('sweep');
    sweeper.lift();
    await next('Next', 'each of the seven');
  }

  async function check() {
    const laid = SHAPES.map((shape, index) =>
      tokens.lay({ at: inMm([0.14 + 0.24 * (index % 4), index < 4 ? 0.45 : 0.68]), angle: index }, shape),
    );
    await shows('Drag a finger');
    for (const token of laid) token.lift();
    const targets = page.getByRole('img', { name: 'Target' });
    const [from, to] = [await shareOf(targets.first()), await shareOf(targets.last())];
    const dragger = fingers.lay({ at: inMm(from), angle: 0 });
    await fingers.frames(4);
    await dragger.slide({ at: inMm(to), angle: 0 });
    dragger.lift();
    await shows('Tap the target');
    await fingers.tap(inMm(await shareOf(targets)));
    await shows('The table is ready');
    await onScreen('verdict');
  }

  const save = () => next('Save', 'High scores');
  return { connect, empty, align, turnMarker, measure, sizes, sweep, check, save };
}

/** Does every step with a tracker, and returns the function that saves. */
export async function goThroughWizard(page, table) {
  const { save, ...steps } = maintainerAt(page, table);
  for (const step of Object.values(steps)) await step();
  return save;
}

/** A maintainer's finger, which aims at what the page shows whatever the table makes of it. */
export function fingerOn(page, tracker, tableMm) {
  async function placeOf(locator) {
    const [{ x, y, width, height }, view] = [await locator.boundingBox(), page.viewportSize()];
    return [((x + width / 2) / view.width) * tableMm[0], ((y + height / 2) / view.height) * tableMm[1]];
  }

  /** Holds a place in mm, or an element, until `hasWorked`. */
  async function hold(where, hasWorked) {
    const finger = tracker.lay({ at: Array.isArray(where) ? where : await placeOf(where), angle: 0 });
    await hasWorked(finger);
    finger.lift();
    await tracker.frames(20);
  }

  /** Calls up the marks by a long hold at a place, and holds each. */
  async function realign(at) {
    const mark = page.getByRole('img', { name: 'Mark', exact: true });
    await hold(at, () => mark.waitFor());
    for (let nth = 1; nth <= MARKS.length; nth++)
      await hold(mark, () => mark.getByText(`${nth} of`).waitFor({ state: 'detached' }));
  }

  async function tap(name) {
    const button = page.getByRole('button', { name, exact: true });
    await button.click({ trial: true });
    await hold(button, () => tracker.frames(10));
  }

  return { placeOf, hold, realign, tap };
}
