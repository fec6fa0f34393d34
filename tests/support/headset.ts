// Emulated headsets in one room. Each is IWER's Quest 3, with an origin of its own and the boundary that IWER lacks.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { turnOf } from '../../renderer/games/arena/poses.ts';
import { add, rotate } from '../../shared/game-kit/index.ts';
import { invert, placeFlat, placePose, UNMOVED } from '../../shared/games/arena/headset/placement.ts';

const IWER = join(dirname(createRequire(import.meta.url).resolve('iwer/package.json')), 'build/iwer.min.js');

/** The paper's room, 4 by 2 m round the room's origin, and the two spots on its floor. */
export const ROOM = [
  [-2, -1],
  [2, -1],
  [2, 1],
  [-2, 1],
];
export const SPOTS = [
  [-1.5, 0, 0],
  [1.5, 0, 0],
];

/** Runs in the page, after IWER. It is text, as a compiled function would need the compiler's helpers. */
const install = (boundary, hasPassthrough) => `{
  const modes = ['inline', 'immersive-vr', ...(${hasPassthrough} ? ['immersive-ar'] : [])];
  const device = new IWER.XRDevice({ ...IWER.metaQuest3, supportedSessionModes: modes }, { stereoEnabled: true });
  device.installRuntime({ forceInstall: true });
  const emulator = (window.emulator = { device, boundary: ${JSON.stringify(boundary)}, pulses: [], spaces: [] });
  const { requestReferenceSpace } = XRSession.prototype;
  XRSession.prototype.requestReferenceSpace = async function (type) {
    const space = await requestReferenceSpace.call(this, type);
    const get = () => emulator.boundary.map(([x, z]) => new DOMPointReadOnly(x, 0, z, 1));
    emulator.spaces.push(space);
    return type === 'bounded-floor' ? Object.defineProperty(space, 'boundsGeometry', { get }) : space;
  };
  for (const [side, { inputSource }] of Object.entries(device.controllers))
    inputSource.gamepad.hapticActuators[0].pulse = async (strength, ms) => emulator.pulses.push({ side, strength, ms });
  emulator.frame = () => new Promise((resolve) => device.activeSession.requestAnimationFrame(resolve));
  const framesMs = [];
  requestAnimationFrame(function note() {
    framesMs.push(performance.now());
    requestAnimationFrame(note);
  });
  emulator.longestGapMs = () => Math.max(1, ...framesMs.slice(-20).map((ms, index, all) => ms - (all[index - 1] ?? ms)));
  // It runs after the page's own callback, while the frame's picture is still there.
  emulator.pixels = (boxes) => new Promise((resolve) => device.activeSession.requestAnimationFrame(() => {
    const gl = device.activeSession.renderState.baseLayer.context;
    resolve(boxes.map(([x, y, side]) => {
      const bytes = new Uint8Array(4 * side * side);
      gl.readPixels(x, y, side, side, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return Array.from({ length: side * side }, (_, index) => [...bytes.subarray(4 * index, 4 * index + 4)]);
    }));
  }));
  emulator.hold = ({ head, wand, side, trigger }) => {
    const input = device.primaryInputMode === 'hand' ? device.hands[side] : device.controllers[side];
    for (const [thing, { at, turn }] of [[device, head], [input, wand]]) {
      thing.position.set(...at);
      thing.quaternion.set(...turn);
    }
    if (input.updatePinchValue) input.updatePinchValue(Number(trigger));
    else input.updateButtonValue('trigger', Number(trigger));
  };
}`;

export const poseAt = (at, yaw = 0, pitch = 0) => ({ at, yaw, pitch, roll: 0 });

export function poseTowards(at, target) {
  const [x, y, z] = target.map((part, axis) => part - at[axis]);
  return poseAt(at, Math.atan2(z, x), Math.atan2(y, Math.hypot(x, z)));
}

/** A place this far ahead of, to the right of and above a head. */
export function beside({ at, yaw }, [ahead, right, up]) {
  const [x, z] = add([at[0], at[2]], rotate([ahead, right], yaw));
  return [x, at[1] + up, z];
}

/** IWER's eyes are this many metres apart, and each sees 90 degrees of a square. */
const EYES_APART = 0.063;
const AT_THE_CHEST = [0.4, 0.15, -0.3];

/**
 * Seats a headset's browser through `openPhones`. `origin` takes its own coordinates to the room's, and all that the
 * result takes is in the room's. The two eyes share the viewport.
 */
export async function joinAsHeadset(phones, seat, options = {}) {
  const { origin = UNMOVED, room = ROOM, hasPassthrough = true, side = 'right', prepare, ...rest } = options;
  const boundary = room.map((point) => placeFlat(invert(origin), point));
  const { page, errors } = await phones.join(seat, {
    secureFor: 'headset',
    viewport: { width: 400, height: 200 },
    ...rest,
    context: { isMobile: false, deviceScaleFactor: 1 },
    async prepare(page) {
      await page.addInitScript({ path: IWER });
      await page.addInitScript(install(boundary, hasPassthrough));
      await prepare?.(page);
    },
  });
  const head = poseAt([0, 1.6, 0]);
  const body = { origin, side, head, wand: poseAt(beside(head, AT_THE_CHEST)), trigger: false };

  /** What `emulator.hold` takes for the body with these changes. */
  function held(change = {}) {
    const { origin, head, wand, side, trigger } = { ...body, ...change };
    const own = (pose) => placePose(invert(origin), pose);
    const emulated = (pose) => ({ at: own(pose).at, turn: turnOf(own(pose)).toArray() });
    return { head: emulated(head), wand: emulated(wand), side, trigger };
  }

  /** Changes the body, and waits for the frame that shows it. */
  async function hold(change = {}) {
    Object.assign(body, change);
    await page.evaluate(`emulator.hold(${JSON.stringify(held())}), emulator.frame()`);
  }

  const stand = (head) => hold({ head, wand: { ...head, at: beside(head, AT_THE_CHEST) } });
  const pulses = () => page.evaluate('emulator.pulses');

  /** Holds a pose with the trigger until the controller has answered. A click lets go and pulls again meanwhile. */
  async function pullUntilFelt(change, isClick) {
    await hold({ ...change, trigger: false });
    const before = (await pulses()).length;
    // The warning of a room-mate pulses too, and is the only pulse of its strength.
    while ((await pulses()).slice(before).every(({ strength }) => strength === 0.8))
      await hold({ trigger: !isClick || !body.trigger });
    await hold({ trigger: false });
  }

  /** Clicks the board before the head, at this many metres to the right of and above the line of sight. */
  const click = (right, up = -0.16) =>
    pullUntilFelt({ wand: poseTowards(beside(body.head, AT_THE_CHEST), beside(body.head, [1.3, right, up])) }, true);

  const touch = ([x, y, z]) =>
    pullUntilFelt({ head: poseAt([x, 0.7, z + 0.3], -Math.PI / 2, -1), wand: poseAt([x, y, z], -1, -1) }, false);

  async function enter() {
    await page.getByRole('button', { name: /Enter the arena|In die Arena/ }).click();
    await page.waitForFunction(() => Boolean(emulator.device.activeSession?.renderState.baseLayer));
    await hold();
  }

  /** Answers the two questions. With `spots`, the room is shared, and they are touched. */
  async function setUp({ isSeated = false, spots = null } = {}) {
    const { head } = body;
    await click(isSeated ? 0.2 : -0.2);
    await click(spots ? 0.2 : -0.2);
    for (const spot of spots ?? []) await touch(spot);
    await stand(head);
  }

  /** Walks in a straight line, a step in each frame. */
  async function walk([x, z], yaw = body.head.yaw) {
    const [fromX, y, fromZ] = body.head.at;
    const steps = Math.max(1, Math.ceil(Math.hypot(x - fromX, z - fromZ) / 0.3));
    for (let step = 1; step <= steps; step++)
      await stand(poseAt([fromX + ((x - fromX) * step) / steps, y, fromZ + ((z - fromZ) * step) / steps], yaw));
  }

  /** For each eye, the pixels round the place at which it sees a point. The point is right of, above and behind the head. */
  function pixelsAt([x, y, z], side) {
    const eyePx = page.viewportSize().height;
    const boxes = [-1, 1].map((eye, index) => [
      Math.round(eyePx * (index + 0.5 + (x - (eye * EYES_APART) / 2) / (-2 * z)) - side / 2),
      Math.round(eyePx * (0.5 + y / (-2 * z)) - side / 2),
      side,
    ]);
    return page.evaluate(`emulator.pixels(${JSON.stringify(boxes)})`);
  }

  const skipLesson = () => click(0.44, 0.36);

  return { page, errors, body, held, hold, stand, walk, click, touch, enter, setUp, skipLesson, pulses, pixelsAt };
}
