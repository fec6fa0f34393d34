import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { SILENT_MS } from '../../../shared/game-kit/pose.ts';
import type { Vec3 } from '../../../shared/geometry.ts';
import { solveRoom } from '../../../shared/room/calibration.ts';
import { type Gear, symbolOf, updateGear, visibleDevice } from '../../../shared/room/gear.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';
import type { RawPose } from '../../../shared/tuio/bodies.ts';
import { readDatagram } from '../../../shared/tuio/datagram.ts';
import { chooseInputs, type InputOptions, openInputs } from '../../host/inputs/inputs.ts';
import { dataFiles } from '../../host/storage/storage.ts';
import { claimDataDir } from '../../shell/instance.ts';
import { standardInput } from '../common/standard-input.ts';

/** Asks for five stances with the first seat's head and wand, and stores what follows from them. */
export async function calibrateRoom(options: InputOptions & { dataDir: string }): Promise<void> {
  // A running table would hold the tracker's port, so refuse to calibrate beside one.
  await claimDataDir(options.dataDir);
  const files = dataFiles(options.dataDir);
  // A file that could not be updated should stop the command now, and not after all five stances.
  await files.room.read();
  const gear: Gear = new Map();
  const inputs = await openInputs(chooseInputs(options, await files.settings.read()), {
    receive: (bytes, origin) =>
      updateGear(gear, readDatagram(bytes, DEFAULT_PROFILE.sensorPx)?.bodies ?? [], origin, performance.now()),
    disconnect() {},
  });
  const reader = createInterface({ input: standardInput() });
  const lines = reader[Symbol.asyncIterator]();

  async function stance<Device extends 'head' | 'wand'>(
    words: string,
    ...devices: Device[]
  ): Promise<Record<Device, RawPose>> {
    for (;;) {
      console.error(`${words}, then press Enter.`);
      if ((await lines.next()).done) throw new Error('the calibration was broken off, and nothing was saved');
      // After this wait, whatever still counts as visible was reported after Enter was pressed.
      await sleep(SILENT_MS);
      const seen = devices.map((device) => [device, visibleDevice(gear, 0, device, performance.now())] as const);
      const [missing] = seen.find(([, pose]) => !pose) ?? [];
      if (!missing) return Object.fromEntries(seen) as Record<string, RawPose>;
      console.error(`The tracker does not show the ${missing}, which is symbol ${symbolOf(0, missing)}.`);
    }
  }

  const onFloor = async (step: number, where: string): Promise<Vec3> =>
    (await stance(`${step}/5 Lay player 1's wand on the floor ${where}`, 'wand')).wand.at;

  try {
    const room = solveRoom({
      middle: await onFloor(1, 'in the middle of the play area'),
      metreAhead: await onFloor(2, '1 m from the middle, towards the front'),
      metreRight: await onFloor(3, '1 m to the right of the middle, as you face the front'),
      corner: await onFloor(4, 'in a corner of the play area'),
      standing: await stance(
        "5/5 Wear player 1's head tracker, look straight to the front, and point the wand level at the front, 1 m above the middle",
        'head',
        'wand',
      ),
    });
    await files.room.update(() => room);
    console.log(`Saved. The play area is ${room.half.map((half) => (2 * half).toFixed(1)).join(' × ')} m.`);
  } finally {
    reader.close();
    inputs.close();
  }
}
