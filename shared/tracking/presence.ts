// Tells a tracker that has stopped from one that has nothing to say.
import type { Frame } from '../tuio/frame.ts';

/** What the newest frame on one of our ports said of its sender. */
interface Port extends Pick<Frame, 'changesOnly' | 'sendsWhenEmpty'> {
  heardMs: number;
  /** For each stream on this port, whether its last frame showed anything. */
  isOccupied: Map<number, boolean>;
}

export interface Presence {
  ports: Map<number, Port>;
  /** The last stream there was has ended, as when its connection closed. */
  hasHungUp: boolean;
}

export const createPresence = (): Presence => ({ ports: new Map(), hasHungUp: false });

export function noteFrame(presence: Presence, frame: Frame, tMs: number): void {
  const { stream, sender, points, changesOnly, sendsWhenEmpty } = frame;
  const isOccupied = presence.ports.get(sender.port)?.isOccupied ?? new Map();
  isOccupied.set(stream, points.length > 0);
  presence.ports.set(sender.port, { heardMs: tMs, isOccupied, changesOnly, sendsWhenEmpty });
  presence.hasHungUp = false;
}

export function loseStream(presence: Presence, stream: number): void {
  for (const [port, { isOccupied }] of presence.ports) {
    if (!isOccupied.delete(stream) || isOccupied.size > 0) continue;
    presence.ports.delete(port);
    presence.hasHungUp = presence.ports.size === 0;
  }
}

const owesFrames = ({ isOccupied, changesOnly, sendsWhenEmpty }: Port): boolean =>
  [...isOccupied.values()].includes(true) ? !changesOnly : sendsWhenEmpty;

/** Whether all senders are silent, although one is known to keep sending over a table like the one it last reported. */
export function isGone({ ports, hasHungUp }: Presence, tMs: number, silenceMs: number): boolean {
  const heardMs = Math.max(...[...ports.values()].map((port) => port.heardMs));
  if (hasHungUp || tMs - heardMs < silenceMs) return hasHungUp;
  // A sender that left long before the others, such as a phone, is not missed.
  return [...ports.values()].some((port) => heardMs - port.heardMs < silenceMs && owesFrames(port));
}
