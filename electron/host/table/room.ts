// The host's part in a tracked room: poses go to the table's page, and its game to the players' views.
import { join } from 'node:path';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import type { Scenery, ToView } from '../../../shared/protocol/messages.ts';
import { DEFAULT_ROOM, poseInputOf, type Room, roomSchema } from '../../../shared/room/calibration.ts';
import { type Gear, hearBodies, kitOf } from '../../../shared/room/gear.ts';
import type { BodyListener } from '../../../shared/tracking/pipeline.ts';
import { complain } from '../log/errors.ts';
import { type Client, readMessages } from '../server/client.ts';
import { unlessNewer } from '../storage/profiles.ts';
import { createStore, type Store } from '../storage/store.ts';

export const roomStore = (dataDir: string): Store<Room> =>
  createStore(join(dataDir, 'room.json'), unlessNewer(roomSchema), DEFAULT_ROOM);

export interface LiveRoom {
  hear: BodyListener;
  /** A view is no client: it has no say, and the supervisor does not count it. */
  welcome(socket: WebSocket, greeting: () => Required<ToView>['host']): void;
  show(scenery: Scenery): void;
}

const peekSchema = z.strictObject({ type: z.literal('peek') });

export async function openRoom(dataDir: string, clients: Set<Client>): Promise<LiveRoom> {
  // With a calibration that cannot be read, the table plays on and the room does not.
  const room = await roomStore(dataDir).read().catch(complain);
  const gear: Gear = new Map();
  /** Views ask for each state when they have drawn the last, so none can fall behind. */
  const waiting = new Set<(scenery: Scenery) => void>();
  return {
    hear(frames, origin, tMs) {
      const poses = hearBodies(gear, frames, origin, tMs).flatMap((seat) => {
        const kit = kitOf(gear, seat, tMs);
        return room && kit ? [poseInputOf(room, seat, kit)] : [];
      });
      for (const client of clients) if (poses.length > 0 && !client.isBehind()) client.send({ type: 'poses', poses });
    },
    welcome(socket, greeting) {
      let told = '';
      function answer(scenery: Scenery): void {
        const host = greeting();
        const news = JSON.stringify(host.preferences);
        const message: ToView = { ...scenery, host: news === told ? undefined : host };
        told = news;
        socket.send(JSON.stringify(message));
      }
      socket.on('close', () => waiting.delete(answer));
      readMessages(socket, peekSchema, 'a view', (peek) => {
        const [page] = clients;
        if (!page) return answer({ type: 'scenery', state: null, paused: false });
        waiting.add(answer);
        if (!page.isBehind()) page.send(peek);
      });
    },
    show(scenery) {
      for (const answer of waiting) answer(scenery);
      waiting.clear();
    },
  };
}
