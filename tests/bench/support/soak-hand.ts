// A clumsy hand on a page, be it the table's or a phone's. It holds no element, so it keeps none alive.
import { setTimeout as sleep } from 'node:timers/promises';
import { DOUBLE_TAP } from '../../../shared/game-kit/gestures.ts';
import { mix } from '../../../shared/geometry.ts';
import { below, between, pick } from '../../../shared/random.ts';
import { thumbsOn } from '../../support/phone.ts';

const TAP_MS = 40;
const STROKE = { steps: 6, stepMs: 60 };
const PALM = { touches: 6, radiusPx: 15 };
const KEYS = 'KeyA KeyD KeyW KeyS KeyQ KeyE ArrowLeft ArrowUp Space Enter Escape Tab'.split(' ');

/** Runs in the page. Lists the controls that a finger can reach now. */
const FIND_CONTROLS = `[...document.querySelectorAll('button:enabled, [role=slider]')].flatMap((control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const at = [x + width / 2, y + height / 2];
  if (!control.contains(document.elementFromPoint(...at))) return [];
  const name = control.ariaLabel ?? control.textContent;
  const group = control.closest('fieldset')?.ariaLabel;
  return [{ at, name, group, isEscape: 'escape' in control.dataset, isChosen: control.ariaPressed === 'true' }];
})`;

export async function clumsyHand(page, random, tally) {
  const thumbs = await thumbsOn(page);
  const size = () => [page.viewportSize().width - 1, page.viewportSize().height - 1];
  const anywhere = () => size().map((px) => between(random, 0, px));
  const corner = () => size().map((px) => pick(random, [1, px - 1]));
  const edge = () =>
    (([x, y], [edgeX, edgeY]) =>
      pick(random, [
        [x, edgeY],
        [edgeX, y],
      ]))(anywhere(), corner());
  const controls = () => page.evaluate(FIND_CONTROLS);
  const anyControl = async () => pick(random, [...(await controls()).map(({ at }) => at), anywhere()]);

  async function hold(places, ms) {
    for (const [id, at] of places.entries()) await thumbs.down(id, at);
    await sleep(ms);
    for (const id of places.keys()) await thumbs.up(id);
  }

  const tap = (at) => hold([at], TAP_MS);

  async function stroke(from, to, id = 0) {
    await thumbs.down(id, from);
    for (let step = 1; step <= STROKE.steps; step++) {
      await sleep(STROKE.stepMs);
      await thumbs.move(id, mix(from, to, step / STROKE.steps));
    }
    await thumbs.up(id);
  }

  const slips = {
    tap: () => tap(anywhere()),
    stroke: () => stroke(anywhere(), anywhere()),
    'wrong button': async () => tap(await anyControl()),
    async 'double tap'() {
      const at = await anyControl();
      await tap(at);
      await sleep(between(random, 30, 300));
      await tap(at);
    },
    'long press': async () => hold([await anyControl()], between(random, 700, 1500)),
    'two buttons at once': async () => hold([await anyControl(), await anyControl()], TAP_MS),
    'slide off a button': async () => stroke(await anyControl(), anywhere()),
    'far edge': () => stroke(edge(), pick(random, [edge, anywhere])()),
    async palm() {
      const middle = await anyControl();
      const near = () => middle.map((px) => Math.abs(px + between(random, -PALM.radiusPx, PALM.radiusPx)));
      await hold(Array.from({ length: PALM.touches }, near), between(random, 100, 900));
    },
    async 'stroke beside a resting finger'() {
      await thumbs.down(0, anywhere());
      await stroke(anywhere(), anywhere(), 1);
      await thumbs.up(0);
    },
    async keys() {
      for (let count = below(random, 5); count >= 0; count--) await page.keyboard.press(pick(random, KEYS));
    },
  };

  return {
    controls,
    corner,
    edge,
    hold,
    tap,
    /** Presses a control on purpose, and waits as a person would. */
    async press({ at }) {
      await tap(at);
      await sleep(DOUBLE_TAP.ms);
    },
    async slip() {
      await pick(random, Object.values(slips))();
      tally.count('clumsy gestures');
      await sleep(between(random, 100, 700));
    },
  };
}
