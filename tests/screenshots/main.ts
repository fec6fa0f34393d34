// Takes the pictures in docs/images from the real pages: `npm run screenshots -- [NAME...]`.
import { shootAnimation } from './animation.ts';
import { GAME_SHOTS } from './games.ts';
import { shootHeadset, shootPhone, shootPhoneCamera } from './guests.ts';
import { shootTokenFrames } from './token-frames.ts';
import { shootCameraStep, shootWizard } from './wizard.ts';

const SHOTS = {
  token: shootAnimation,
  ...GAME_SHOTS,
  phone: shootPhone,
  'phone-camera': shootPhoneCamera,
  headset: shootHeadset,
  'token-frames': shootTokenFrames,
  'wizard-camera': shootCameraStep,
  wizard: shootWizard,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHOTS);
const unknown = names.find((name) => !Object.hasOwn(SHOTS, name));
if (unknown) {
  console.error(`There is no picture "${unknown}". The names are: ${Object.keys(SHOTS).join(', ')}`);
  process.exit(1);
}
for (const name of names) await SHOTS[name]();
