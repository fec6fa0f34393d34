// What happens at the kiosk: visitors wake it, play badly and walk away, and now and then a study's group comes.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES, hasTrait } from '../../../shared/games/list.ts';
import { LEFT_ON_PURPOSE } from '../../../shared/protocol/messages.ts';
import { below, between, chance, createRandom, pick, shuffled } from '../../../shared/random.ts';
import { SHAPES } from '../../../shared/shapes.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';
import { until } from '../../support/play.ts';
import { connect } from '../../support/subscriber.ts';
import { inviteGuest, invitePhone, keepDoing } from './soak-guests.ts';
import { clumsyHand } from './soak-hand.ts';

export const PIN = '2010';

const GAME_MS = 12_000;
const GAMES_PER_VISIT = 4;
/** Every so many visits have a real phone page, or a study's group after them. */
const EVERY = { phone: 3, group: 4 };
const ATTRACT_MS = 6000;
/** Some games run this fast at last, so that they get to their result. */
const RUSH = { chance: 0.4, factor: 100, ms: 4000 };
const CORNER_HOLD_MS = 3500;
/** Longer than the table ever waits for an idle visitor. */
const ABSENCE_MS = 31 * 60_000;
/** A screen from which this many presses do not lead home is a dead end. */
const MAX_PRESSES = 60;
/** The buttons that lead home, best first. Any other screen is left by its way back, or woken by a tap. */
const WAYS_HOME = [/^English$/, /^(Home|Übersicht)$/, /^(Skip|Überspringen)$/];

/** Each mode for visitors, by the places of its game's tab and of its card. */
export const CARDS = GAMES.flatMap(({ modes }, tab) =>
  Object.keys(modes)
    .filter((mode) => !hasTrait(mode, 'staff'))
    .map((_, card) => ({ tab, card })),
);

export async function openVisits(kiosk, seed) {
  const { page, camera, errors, tally } = kiosk;
  const random = createRandom(seed);
  const newSeed = () => below(random, 2 ** 32);
  const hand = await clumsyHand(page, random, tally);
  const staff = await connect(kiosk, { role: 'staff' });
  const games = new Map();
  const deck = [];
  staff.socket.on('snapshot', ({ snapshot }) => {
    for (const change of staff.batches.splice(0).flat())
      if (change.phase === 'down' && change.contact.kind === 'token') tally.count('tokens seen by the camera');
    staff.events.length = 0;
    if (snapshot?.purpose !== 'game') return;
    const { setup, outcome } = snapshot.state;
    games.set(setup.seed, { mode: setup.mode, hasEnded: outcome !== null });
  });
  const findAll = async (isWanted) => (await hand.controls()).filter(isWanted);
  const isTab = ({ group }) => group === 'Games';

  async function press(isWanted, nth = 0) {
    const control = (await findAll(isWanted))[nth];
    if (control) await hand.press(control);
  }

  async function goHome() {
    const trail = [];
    while (trail.length < MAX_PRESSES) {
      const controls = await hand.controls();
      if (controls.some(isTab)) return;
      const ways = WAYS_HOME.flatMap((way) => controls.filter(({ name, isChosen }) => way.test(name) && !isChosen));
      trail.push(ways[0] ?? controls.find(({ isEscape }) => isEscape) ?? { name: 'an edge', at: hand.edge() });
      await hand.press(trail.at(-1));
    }
    throw new Error(`These presses did not lead home: ${trail.map(({ name }) => name).join(', ')}`);
  }

  /** Other people meddle meanwhile, so this may end in another game, or in none. */
  async function begin({ tab, card }, slips) {
    await goHome();
    await press(isTab, tab);
    await press(({ name }) => name.startsWith('Options: '), card);
    for (let slip = 0; slip < slips; slip++) await hand.slip();
    await press(({ name }) => name === 'Play');
  }

  const skipLesson = () => press(({ name }) => name === 'Skip');

  async function fumble(ms) {
    for (const endMs = performance.now() + ms; performance.now() < endMs; ) await hand.slip();
  }

  /** Lays a token or a hand under the camera, nudges it and takes it away. */
  async function handleWood(own) {
    const at = DEFAULT_PROFILE.tableMm.map((mm) => between(own, 0.1, 0.9) * mm);
    const angle = between(own, 0, 2 * Math.PI);
    const thing = camera.lay({ at, angle }, pick(own, [...SHAPES, 'palm', 'finger', 'finger']));
    await sleep(between(own, 300, 1500));
    await thing.slide({ at: at.map((mm) => mm + between(own, -30, 30)), angle: angle + 0.2 });
    await sleep(between(own, 300, 1500));
    thing.lift();
    await sleep(between(own, 1000, 3000));
  }

  async function play(card) {
    await begin(card, below(random, 3));
    if (chance(random, 0.3)) await fumble(GAME_MS / 3);
    await skipLesson();
    const own = createRandom(newSeed());
    const stopWood = keepDoing(() => handleWood(own), errors);
    await fumble(GAME_MS);
    if (chance(random, RUSH.chance)) {
      staff.send({ type: 'speed', factor: RUSH.factor });
      await fumble(RUSH.ms);
      staff.send({ type: 'speed', factor: 1 });
      await fumble(RUSH.ms);
    }
    await stopWood();
  }

  async function invite(count, hasPhone) {
    const shown = await page.evaluate(`[...document.querySelectorAll('[data-qr]')].map(({ dataset }) => dataset.qr)`);
    const addresses = [...new Set(shown)].slice(0, count);
    return Promise.all(
      addresses.map((address, index) =>
        (hasPhone && index === 0 ? invitePhone : inviteGuest)(address, newSeed(), kiosk),
      ),
    );
  }

  const sendHome = (guests) => Promise.all(guests.map((leave) => leave()));

  async function walkAway() {
    await until(
      async () => {
        staff.send({ type: 'skip-time', ms: ABSENCE_MS });
        await sleep(1500);
        return hand.controls();
      },
      (controls) => controls.length === 0 && staff.snapshot?.purpose === 'attract',
    );
  }

  async function visit(hasPhone, isTimeUp) {
    await goHome();
    const guests = await invite(hasPhone ? 2 : below(random, 5), hasPhone);
    for (let played = 0; played < GAMES_PER_VISIT && !(played > 0 && isTimeUp()); played++) {
      if (deck.length === 0) deck.push(...shuffled(random, CARDS));
      await play(deck.pop());
    }
    await goHome();
    await fumble(GAME_MS / 3);
    await hand.hold([hand.corner()], CORNER_HOLD_MS);
    await fumble(GAME_MS / 3);
    // Some leave in the middle of a game.
    if (chance(random, 0.5)) await begin(pick(random, CARDS), 0);
    await sendHome(guests);
    await walkAway();
    await sleep(ATTRACT_MS);
    tally.count('visits');
  }

  /** The experimenter and the pair's answers come through a socket, while the hand and a guest meddle. */
  async function groupVisit(group) {
    const lab = await connect(kiosk);
    const stopBeating = keepDoing(() => sleep(250).then(() => lab.send({ type: 'alive' })), errors);
    const view = () => lab.last.group.group;
    async function asExperimenter(request) {
      lab.last.maintenance = undefined;
      lab.send({ type: 'unlock', pin: PIN });
      await until(
        () => lab.last.maintenance,
        (answer) => answer?.access === 'open',
      );
      lab.send(request);
    }
    await asExperimenter({
      type: 'start-group',
      protocolName: 'short',
      group,
      language: 'en',
      codes: [2 * group, 2 * group + 1],
    });
    await until(view, Boolean);
    const sendGuestHome = inviteGuest(lab.last.guests.guests.invitations.at(-1).address, newSeed(), kiosk);
    await until(
      async () => {
        await hand.slip();
        for (const { seat, code, sheet } of view().participants) {
          if (code === null) await asExperimenter({ type: 'fill-seat', seat, code: 2 * group + seat });
          const act = { consent: 'agree', briefing: 'ready', question: 'next' }[sheet?.kind];
          if (act) lab.send({ type: 'reply', seat, reply: { key: sheet.key, act, value: null } });
        }
        return view().step.kind;
      },
      (kind) => kind === 'finished',
    );
    await asExperimenter({ type: 'close-group' });
    await until(view, (now) => now === null);
    await sendGuestHome();
    await stopBeating();
    lab.socket.close(LEFT_ON_PURPOSE);
    await once(lab.socket, 'close');
    await walkAway();
    tally.count('study groups');
  }

  return {
    games,
    /** One visit, which has fewer games if time is up. Some are followed by a study's group. */
    async next(isTimeUp) {
      const number = tally.counts.visits;
      await visit(number % EVERY.phone === 0, isTimeUp);
      if (number % EVERY.group === 1) await groupVisit(tally.counts['study groups'] + 1);
    },
    /** Always the same screen by the same way: a new visit's first game, paused before anybody has played it. */
    async settle() {
      await begin(CARDS[0], 0);
      await until(
        () => skipLesson().then(() => staff.snapshot),
        ({ purpose }) => purpose === 'game',
      );
      await until(
        () => press(({ name }) => name === 'Menu').then(() => staff.snapshot),
        ({ paused }) => paused,
      );
    },
    close: () => staff.socket.close(),
  };
}
