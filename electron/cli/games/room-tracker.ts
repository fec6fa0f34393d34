// The tracker of a room in which bots stand.
import type { RoomBot } from '../../../shared/game-kit/game.ts';
import { type PoseInput, SILENT_MS } from '../../../shared/game-kit/pose.ts';
import { fromRoom, type Room } from '../../../shared/room/calibration.ts';
import { symbolOf } from '../../../shared/room/gear.ts';
import type { Body } from '../../../shared/tuio/bodies.ts';
import { encodeBodies } from '../../../shared/tuio/encode.ts';
import type { SimulatedTracker } from './simulate.ts';

const FRAME_MS = 1000 / 90;

export function trackRoom(room: Room, bots: readonly RoomBot[]): SimulatedTracker {
  let poses: PoseInput[] = [];
  let fseq = 0;

  function bodiesOf({ seat, head, wand, trigger }: PoseInput): Body[] {
    return (trigger ? (['head', 'wand', 'trigger'] as const) : (['head', 'wand'] as const)).map((gear) => ({
      ...(gear === 'head' ? fromRoom(room, 'head', head) : fromRoom(room, 'wand', wand)),
      sessionId: symbolOf(seat, gear),
      symbol: symbolOf(seat, gear),
    }));
  }

  return {
    frameMs: FRAME_MS,
    catchUpMs: SILENT_MS,
    nextFrame: () => encodeBodies(++fseq, poses.flatMap(bodiesOf)),
    act(state) {
      poses = bots.flatMap((bot) => bot.act(state) ?? []);
    },
    leave() {
      poses = [];
    },
  };
}
