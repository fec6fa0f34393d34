// What guests see: a phone as a controller, a phone's camera on a whiteboard, and one eye of a headset.
import { setTimeout as sleep } from 'node:timers/promises';
import { makeFolder, removeFolder } from '../support/cli.ts';
import { joinAsGuest, startAsGuest } from '../support/guest.ts';
import { joinAsHeadset, poseAt, poseTowards } from '../support/headset.ts';
import { chooseGame, openPhones, PHONES } from '../support/phone.ts';
import { phoneCamera } from '../support/phone-camera.ts';
import { button, until } from '../support/play.ts';
import { sticksPlayer } from '../support/sticks-player.ts';
import { connect } from '../support/subscriber.ts';
import { shoot } from './picture.ts';

const EYE_PX = 600;

async function withPhones(options, use) {
  const phones = await openPhones({ args: ['--seed=3'], ...options });
  try {
    const staff = await connect(phones.host, { role: 'staff' });
    const now = () => sleep(1).then(() => staff.snapshot.state);
    await use({ phones, now, setSpeed: (factor) => staff.send({ type: 'speed', factor }) });
  } finally {
    await phones.close();
  }
}

export const shootPhone = () =>
  withPhones({}, async ({ phones, now, setSpeed }) => {
    const { page } = await phones.join(0, { viewport: PHONES.largeTurned });
    await chooseGame(page, 'TUMtris', 'Coop');
    setSpeed(4);
    await until(now, ({ timeMs }) => timeMs > 30_000);
    setSpeed(0.05);
    await sleep(3000);
    await shoot(page, 'phone');
  });

export async function shootPhoneCamera() {
  const folder = makeFolder();
  const { switches } = phoneCamera({ seed: 15, framesPerS: 4, folder });
  await withPhones({ switches }, async ({ phones, now }) => {
    const { page } = await phones.join(0, { viewport: PHONES.largeTurned, secureFor: 'camera' });
    await chooseGame(page, 'Sticks and Stones', 'Battle');
    await page.locator('progress[value="100"]').waitFor();
    await button(page, 'Done').tap();
    await page.locator('[data-camera=tracking]').waitFor();
    await button(page, 'Fight!').tap();
    await page.getByText('Your turn!').waitFor();
    const player = await sticksPlayer(page, 0, now);
    await player.scribble().then(player.lift);
    await until(now, ({ stones }) => stones.some(({ seat }) => seat === 0));
    await player.aim();
    await sleep(2000);
    await shoot(page, 'phone-camera');
  }).finally(() => removeFolder(folder));
}

export const shootHeadset = () =>
  withPhones({}, async ({ phones, now, setSpeed }) => {
    const headset = await joinAsHeadset(phones, 0, { hasPassthrough: false });
    // A second guest starts the game and goes, so that a bot takes that seat.
    const starter = await joinAsGuest(phones.host, 1);
    await startAsGuest(starter, 'arena');
    starter.close();
    setSpeed(0.3);
    await headset.enter();
    await headset.stand(poseAt([-1.3, 1.6, 0.2]));
    await headset.setUp();
    await headset.skipLesson();
    await headset.page.setViewportSize({ width: 2 * EYE_PX, height: EYE_PX });
    await until(now, ({ timeMs }) => timeMs > 5000);
    setSpeed(0.02);
    const rival = (await now()).players[1];
    console.log(JSON.stringify(rival));
    await headset.hold({ wand: poseTowards([-0.85, 1.4, 0.38], [1.5, 1.3, 0]) });
    await sleep(2000);
    await shoot(headset.page, 'headset');
  });
