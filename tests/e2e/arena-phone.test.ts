import { expect, onTestFinished, test } from 'vitest';
import { flat } from '../../shared/games/arena/space.ts';
import { distance, heading, sub, turnBetween } from '../../shared/geometry.ts';
import { joinAsGuest, startAsGuest } from '../support/guest.ts';
import { openPhones, PHONES, thumbsOn } from '../support/phone.ts';

/** As on iOS, the page hears of no turn until it has asked. Vibrations are counted. */
const LIKE_IOS = `{
  let isGranted = false;
  DeviceOrientationEvent.requestPermission = async () => ((isGranted = navigator.userActivation.isActive) ? 'granted' : 'denied');
  addEventListener('deviceorientation', (event) => isGranted || event.stopImmediatePropagation());
  window.buzzes = 0;
  navigator.vibrate = () => ++buzzes > 0;
}`;

test('on a phone a thumb walks, turning aims once it is allowed, a tap fires and a hit vibrates', async () => {
  const phones = await openPhones();
  onTestFinished(phones.close);
  const prepare = (page) => page.addInitScript(LIKE_IOS);
  const { page, errors } = await phones.join(0, { viewport: PHONES.smallTurned, secureFor: 'tilt', prepare });
  const rival = await joinAsGuest(phones.host, 1);
  onTestFinished(rival.close);
  await startAsGuest(rival, 'arena');
  const avatars = () => rival.view.game.state.avatars;
  const own = () => avatars()[0];
  const start = flat(own().eye.at);

  const sensor = await page.context().newCDPSession(page);
  let alpha = 180;
  const turnBy = (degrees) => {
    alpha -= degrees;
    return sensor.send('DeviceOrientation.setDeviceOrientationOverride', { alpha, beta: 70, gamma: 0 });
  };
  const tiltButton = page.getByRole('button', { name: 'Look by turning' });
  await tiltButton.tap();
  await turnBy(0);
  await tiltButton.and(page.locator('[aria-pressed=true]')).waitFor();

  const thumbs = await thumbsOn(page);
  await thumbs.down(1, [100, 200]);
  await thumbs.move(1, [100, 240]);
  await rival.until(() => distance(flat(own().eye.at), start) > 0.2);
  await thumbs.up(1);
  const { yaw } = own().eye;
  await turnBy(40);
  await rival.until(() => Math.abs(turnBetween(yaw, own().eye.yaw) - (40 * Math.PI) / 180) < 0.02);
  await page.touchscreen.tap(330, 110);
  await rival.until(() => own().shots === 1);

  const hunting = setInterval(() => {
    const aim = { yaw: heading(sub(flat(own().eye.at), flat(avatars()[1].eye.at))), pitch: 0 };
    const rest = { placings: 0, trigger: true, jump: false, sentMs: 0, seenMs: [] };
    rival.send({ type: 'action', action: { type: 'phone', at: [1, 3], view: aim, aim, ...rest } });
  }, 50);
  onTestFinished(() => clearInterval(hunting));
  const before = await page.evaluate('buzzes');
  await page.waitForFunction((count) => buzzes > count, before);
  await rival.until(() => own().health < 100);
  expect(errors).toEqual([]);
});
