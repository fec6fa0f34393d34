// Guests who scan what the table shows, play at random, doze, drop out and come back.
import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { gameOf } from '../../../shared/games/list.ts';
import { below, between, chance, createRandom, pick } from '../../../shared/random.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';
import { arbitraryOf } from '../../support/arbitrary.ts';
import { slowFrames } from '../../support/few-frames.ts';
import { atTableTest, openGuest } from '../../support/guest.ts';
import { PHONES } from '../../support/phone.ts';
import { collectErrors } from '../../support/table.ts';
import { clumsyHand } from './soak-hand.ts';

const MOVE_MS = 250;
/** The chance that a guest's move is not play, but a whim such as dozing off. */
const WHIM_CHANCE = 0.02;
const PHONE_FRAME_MS = 500;
const PHONE_PIXEL_RATIO = 0.4;
/** The browser itself logs a request that was on its way when the host ended the session of a guest without a seat. */
const LATE_REQUEST = /^(?=.*\b400\b).*\/socket\.io\/.*&sid=/;

/** Repeats a step until the result is called, which resolves once the last step has ended. */
export function keepDoing(step, errors) {
  let isOn = true;
  const ended = (async () => {
    while (isOn) await step();
  })().catch((error) => errors.push(error.stack));
  return () => {
    isOn = false;
    return ended;
  };
}

const arbitraries = new Map();

function randomAction(schema, random) {
  if (!arbitraries.has(schema)) arbitraries.set(schema, arbitraryOf(schema));
  return fc.sample(arbitraries.get(schema), { seed: below(random, 2 ** 31), numRuns: 1 })[0];
}

/** A guest without a page, who says it is a phone or a headset. Returns the way to send it home. */
export function inviteGuest(address, seed, { errors, tally }) {
  const random = createRandom(seed);
  const { origin, pathname } = new URL(address);
  const agent = new Agent({ keepAlive: true });
  const link = { origin, agent, ...(chance(random, 0.2) && { transports: ['polling'] }) };
  let guest = openGuest({ ...link, code: pathname.slice(1).toUpperCase() });
  guest.until(({ view }) => view).then(() => tally.count('guests without a page'));
  const anywhere = () => DEFAULT_PROFILE.tableMm.map((mm) => between(random, 0, mm));
  const changeDevice = () => guest.setPresence({ device: pick(random, ['phone', 'phone', 'headset']) });
  const absence = () => sleep(between(random, 200, 7000));
  changeDevice();

  const whims = [
    changeDevice,
    async function doze() {
      guest.setPresence({ isAway: true });
      await absence();
      guest.setPresence({ isAway: false });
    },
    async function reload() {
      guest.close();
      await absence();
      guest = openGuest({ ...link, id: guest.id });
    },
    () => guest.send({ type: 'pause', paused: chance(random, 0.3) }),
    () => guest.send({ type: pick(random, ['again', 'again', 'leave', 'quit']) }),
    () => guest.send({ type: 'start', mode: pick(random, [...guest.view.modes, 'none']) }),
  ];

  function play({ state, keys = {} }) {
    const { actions } = gameOf(state.setup.mode);
    if (actions) guest.send({ type: 'action', action: randomAction(actions, random) });
    guest.send({ type: 'key', key: pick(random, [...Object.keys(keys), 'none']) });
    const phase = pick(random, ['down', 'move', 'move', 'up', 'cancel']);
    guest.send({ type: 'touch', phase, id: below(random, 3), at: anywhere() });
  }

  const stop = keepDoing(async () => {
    await sleep(MOVE_MS);
    if (guest.status?.is !== 'seated' || !guest.view) return;
    if (chance(random, WHIM_CHANCE)) await pick(random, whims)();
    else if (guest.view.game) play(guest.view.game);
  }, errors);

  return async () => {
    await stop();
    if (guest.status?.why === 'over-limit') errors.push('A guest within the limits was dropped');
    guest.close();
    // The link says goodbye on the agent's connections.
    await sleep(MOVE_MS);
    agent.destroy();
  };
}

/** The guests' real page in a clumsy hand. Returns the way to send it home. */
export async function invitePhone(address, seed, { page: tablePage, errors, tally }) {
  const random = createRandom(seed);
  const page = await tablePage
    .context()
    .browser()
    .newPage({
      viewport: pick(random, Object.values(PHONES)),
      locale: pick(random, ['en-GB', 'de-DE']),
      deviceScaleFactor: PHONE_PIXEL_RATIO,
      isMobile: true,
      hasTouch: true,
      ignoreHTTPSErrors: true,
    });
  const phoneErrors = collectErrors(page);
  await slowFrames(page, PHONE_FRAME_MS);
  await page.goto(atTableTest(address));
  tally.count('phone pages');
  const hand = await clumsyHand(page, random, tally);
  const stop = keepDoing(async () => {
    if (chance(random, WHIM_CHANCE)) return page.reload();
    // A button may lead to the secure page just as the hand looks for the next.
    await hand.slip().catch((error) => /context was destroyed/.test(error.message) || Promise.reject(error));
  }, errors);
  return async () => {
    await stop();
    await page.context().close();
    errors.push(...phoneErrors.filter((error) => !LATE_REQUEST.test(error)));
  };
}
