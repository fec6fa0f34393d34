// What guests see: a phone as a controller, a phone's camera on a whiteboard, and both eyes of a headset.
import { setTimeout as sleep } from 'node:timers/promises';
import { makeFolder, removeFolder } from '../support/cli.ts';
import { joinAsGuest, startAsGuest } from '../support/guest.ts';
import { beside, joinAsHeadset, poseAt, poseTowards, SPOTS } from '../support/headset.ts';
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
  withPhones({}, async ({ phones }) => {
    const viewport = { width: 2 * EYE_PX, height: EYE_PX };
    const headsets = [
      await joinAsHeadset(phones, 0, { hasPassthrough: false, viewport }),
      await joinAsHeadset(phones, 1),
    ];
    const starter = await joinAsGuest(phones.host, 2);
    await startAsGuest(starter, 'arena');
    const heads = [poseAt([-1.2, 1.6, 0], 0, -0.15), poseAt([0.7, 1.7, 0.25], Math.PI)];
    for (const [seat, headset] of headsets.entries()) {
      await headset.enter();
      await headset.setUp({ spots: SPOTS });
      await headset.skipLesson();
      await headset.walk([heads[seat].at[0], heads[seat].at[2]]);
      await headset.stand(heads[seat]);
    }
    await headsets[0].hold({ wand: poseTowards(beside(heads[0], [0.45, 0.2, -0.35]), beside(heads[1], [0, 0, -0.5])) });
    await until(
      () => starter.view.game.state,
      ({ avatars }) => avatars[0].status === 'in' && avatars[1].status === 'in',
    );
    await sleep(1000);
    await shoot(headsets[0].page, 'headset');
    starter.close();
  });
