import { expect, onTestFinished, test } from 'vitest';
import { IN_VIEW } from '../../renderer/games/arena/headset/dashboard.ts';
import { PULSES } from '../../renderer/games/arena/headset/feelings.ts';
import { seatColour } from '../../renderer/theme/palette.ts';
import { SILENT_MS } from '../../shared/game-kit/index.ts';
import { placeOf } from '../../shared/games/arena/items.ts';
import { takesPart } from '../../shared/games/arena/world-state.ts';
import { joinAsGuest, startAsGuest } from '../support/guest.ts';
import { beside, joinAsHeadset, poseAt, poseTowards, SPOTS } from '../support/headset.ts';
import { openPhones } from '../support/phone.ts';
import { connect } from '../support/subscriber.ts';

const ORIGINS = [
  { at: [0.6, -0.3], angle: 1, lift: 0.04 },
  { at: [-1.1, 0.5], angle: -2.4, lift: -0.03 },
];
/** The two stand at these places, and a third player with a phone stays by the wall, out of their line of fire. */
const STANDS = [
  [-1.3, 0.2],
  [1.3, 0.2],
];
const withinCm = (point) => point.map((part) => expect.toSatisfy((found) => Math.abs(found - part) < 0.01));

/** Counts the pixels that are brightly in a seat's colour. */
function countOf(seat, pixels) {
  const wanted = [1, 3, 5].map((start) => Number.parseInt(seatColour(seat).slice(start, start + 2), 16));
  const likeness = (rgb) =>
    wanted.reduce((sum, part, index) => sum + part * rgb[index], 0) / Math.hypot(...wanted) / Math.hypot(...rgb);
  return pixels.filter(([r, g, b]) => Math.max(r, g, b) > 110 && likeness([r, g, b]) > 0.985).length;
}

test('two headsets align, walk, fetch, jump, tag each other by radar and play to the result', async () => {
  const phones = await openPhones();
  onTestFinished(phones.close);
  const [phone, staff] = [await joinAsGuest(phones.host, 2), await connect(phones.host, { role: 'staff' })];
  onTestFinished(phone.close);
  const headsets = await Promise.all([
    joinAsHeadset(phones, 0, { origin: ORIGINS[0] }),
    joinAsHeadset(phones, 1, { origin: ORIGINS[1], hasPassthrough: false, side: 'left' }),
  ]);
  const [first, second] = headsets;
  const world = () => phone.view.game.state;
  const until = (condition) => phone.until(() => condition(world().avatars));
  // A headset that is silent for long counts as taken off, so the game keeps pace with the pages' frames on a busy machine.
  let wantedSpeed = 1;
  async function setSpeed(factor = wantedSpeed) {
    wantedSpeed = factor;
    const gapMs = Math.max(
      ...(await Promise.all(headsets.map(({ page }) => page.evaluate('emulator.longestGapMs()')))),
    );
    staff.send({ type: 'speed', factor: wantedSpeed * Math.min(1, (0.4 * SILENT_MS) / gapMs) });
  }
  const pacing = setInterval(() => setSpeed().catch(() => clearInterval(pacing)), 1000);
  onTestFinished(() => clearInterval(pacing));
  const hasFelt = async (headset, feeling) =>
    (await headset.pulses()).some(
      ({ side, strength, ms }) => side === headset.body.side && `${[strength, ms]}` === `${PULSES[feeling]}`,
    );
  await startAsGuest(phone, 'arena');

  await Promise.all(
    headsets.map(async (headset, seat) => {
      await headset.enter();
      await headset.stand(poseAt([STANDS[seat][0], 1.6, STANDS[seat][1]], seat * Math.PI));
      await headset.setUp({ spots: SPOTS });
      await headset.skipLesson();
    }),
  );
  const bearing = { yaw: 0, pitch: 0 };
  const idle = { view: bearing, aim: bearing, trigger: false, jump: false, sentMs: 0, seenMs: [] };
  phone.send({
    type: 'action',
    action: { type: 'phone', at: [0, -0.7], placings: world().avatars[2].placings, ...idle },
  });
  await until((avatars) => avatars.every(({ status }) => status !== 'away'));
  expect(world().hall).toMatchObject({ isFitted: true, half: [expect.closeTo(2, 1), expect.closeTo(0.975, 1)] });
  for (const [seat, { body }] of headsets.entries())
    expect(world().avatars[seat]).toMatchObject({
      eye: { at: withinCm(body.head.at) },
      inRoom: withinCm(body.head.at),
    });
  // High above the middle of the view, one headset shows the real room and the other the hall.
  for (const [seat, headset] of headsets.entries())
    for (const [[, , , alpha]] of await headset.pixelsAt([0, 0.9, -1], 1)) expect(alpha > 127).toBe(seat === 1);

  // One may have passed close to the other on the way to a spot.
  for (const { page } of headsets) await page.evaluate('emulator.pulses.length = 0');

  // The second player fetches the shield from its corner, and then the first comes within a metre of them.
  await second.walk(placeOf(world().hall, 'armour'));
  await until((avatars) => avatars[1].armour > 0);
  await second.walk(STANDS[1]);
  expect(await hasFelt(first, 'near')).toBe(false);
  await first.walk([0.4, 0.2]);
  await expect.poll(() => Promise.all(headsets.map((headset) => hasFelt(headset, 'near')))).toEqual([true, true]);
  await first.walk(STANDS[0]);

  // The game runs slowly for the jump, so that a page that draws few frames is in time for it.
  await until((avatars) => avatars.every(({ status }) => status === 'in'));
  await setSpeed(0.4);
  await second.hold({ wand: poseTowards(second.body.wand.at, beside(first.body.head, [0, 0, -0.4])), trigger: true });
  await second.hold({ trigger: false });
  await phone.until(() => world().shots.length > 0);
  await first.stand(poseAt(beside(first.body.head, [0, 0, 0.25])));
  await until((avatars) => avatars[0].isLeaping);
  await first.stand(poseAt(beside(first.body.head, [0, 0, -0.25])));
  await phone.until(({ events }) => events.some(({ type }) => ['miss', 'hit', 'shielded'].includes(type)));
  const landing = phone.events.find(({ type }) => ['miss', 'hit', 'shielded'].includes(type));
  expect([landing.type, landing.at[0], world().avatars[0].health]).toEqual(['miss', expect.closeTo(-2, 1), 100]);
  await setSpeed(1);

  const wandBehind = ({ body: { head } }, swing) => poseAt(beside(head, [-0.25, 0, -0.45]), head.yaw + Math.PI + swing);

  /** Sweeps the wand behind the back. Gives the swing at which the radar shows most of the rival, if one stands out. */
  async function sweep(headset, rival) {
    const sightings = [];
    for (const swing of [-0.5, 0, 0.5]) {
      await headset.hold({ wand: wandBehind(headset, swing) });
      const eyes = await headset.pixelsAt(
        [headset.body.side === 'left' ? -IN_VIEW[0] : IN_VIEW[0], ...IN_VIEW.slice(1)],
        8,
      );
      sightings.push({ swing, count: Math.min(...eyes.map((pixels) => countOf(rival, pixels))) });
    }
    const [best, next] = sightings.sort((a, b) => b.count - a.count);
    return best.count > next.count ? best.swing : undefined;
  }

  /** Looks away from the rival, who is then straight behind, finds them on the radar, and fires. */
  async function tagByRadar(seat) {
    const [headset, rival] = [headsets[seat], 1 - seat];
    const { kills } = world().avatars[seat];
    await headset.stand(poseAt(headset.body.head.at, rival * Math.PI));
    await until((avatars) => avatars[rival].status === 'in' && takesPart(avatars[seat]));
    // A rival whose page stalls is off the radar for that moment.
    await expect.poll(() => sweep(headset, rival)).toBe(0);
    await headset.hold({ wand: wandBehind(headset, 0), trigger: true });
    await until((avatars) => avatars[seat].kills > kills);
    await headset.hold({ trigger: false });
    // Being tagged out moves nobody.
    expect(world().avatars[rival].eye.at).toEqual(withinCm(headsets[rival].body.head.at));
  }
  for (const seat of [1, 0, 1]) await tagByRadar(seat);
  for (const headset of headsets)
    for (const feeling of ['hurt', 'out']) expect(await hasFelt(headset, feeling)).toBe(true);

  await first.page.evaluate("emulator.device.updateVisibilityState('hidden')");
  await until((avatars) => avatars[0].status === 'away');
  await first.page.evaluate("emulator.device.updateVisibilityState('visible')");
  await until((avatars) => avatars[0].status !== 'away');

  await setSpeed(100);
  await phone.until(() => world().outcome);
  await setSpeed(1);
  expect([world().outcome, world().avatars.map(({ score }) => score)]).toEqual([{ winner: 1 }, [1, 2, 0]]);
  await first.page.locator('[data-screen=result]').getByText('2 : 1 : 0').waitFor({ state: 'attached' });

  // The next match starts from the board in the headset, and nobody has to align again.
  await first.click(0);
  await phone.until(() => !world().outcome && world().avatars.every(({ status }) => status !== 'away'));
  expect(world().avatars[1].inRoom).toEqual(withinCm(second.body.head.at));
  expect(headsets.flatMap(({ errors }) => errors)).toEqual([]);
});
