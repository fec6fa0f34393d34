// Turns the bodies that a room's tracker reports into a pose for each seat.
import type { PoseInput } from '../../../shared/game-kit/pose.ts';
import { poseInputOf, type Room } from '../../../shared/room/calibration.ts';
import { type Gear, playerGear, updateGear } from '../../../shared/room/gear.ts';
import type { BodyListener } from '../../../shared/tracking/pipeline.ts';
import { logError } from '../log/errors.ts';
import type { JsonFile } from '../storage/json-file.ts';

interface RoomListener {
  onPoses(poses: PoseInput[]): void;
  /** Poses also come from gear that lies on a shelf, so only a trigger that is pulled shows that somebody is there. */
  onTriggerPulled(): void;
}

export async function openRoom(
  file: JsonFile<Room>,
  { onPoses, onTriggerPulled }: RoomListener,
): Promise<BodyListener> {
  // If the calibration cannot be read, poses are ignored and the table plays on.
  const room = await file.read().catch(logError);
  const gear: Gear = new Map();
  const isPulled = new Map<number, boolean>();
  return (frames, origin, tMs) => {
    const poses = updateGear(gear, frames, origin, tMs).flatMap((seat) => {
      const player = playerGear(gear, seat, tMs);
      return room && player ? [poseInputOf(room, seat, player)] : [];
    });
    if (poses.length > 0) onPoses(poses);
    for (const { seat, trigger } of poses) {
      if (trigger && !isPulled.get(seat)) onTriggerPulled();
      isPulled.set(seat, trigger);
    }
  };
}
