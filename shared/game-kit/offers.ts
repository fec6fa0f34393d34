// A game says which seats are open, and where. The match hands them out, and the page draws their badges.
import { distance, type Pose } from '../geometry.ts';
import type { Contact } from '../table.ts';
import { type Area, isOn } from './sheet.ts';

/** An open seat is marked by a round badge of this width. */
export const BADGE_MM = 64;

/** An open seat. Its pose is that of its badge, in mm on the table, turned towards whoever would sit there. */
export interface Offer extends Pose {
  /** A bot's seat, or the next free one, whose number is `setup.seats.length`. */
  seat: number;
  /** Tells apart the places at which the same seat is offered. The one taken becomes `setup.places[seat]`. */
  place?: number;
  /** Wood that is laid in this upright area of the table takes the seat too, and goes on to the rules. */
  zone?: Area;
  /** A finger anywhere in the zone does the same. */
  byTouch?: boolean;
}

export const isOnBadge = (offer: Offer, { at }: Contact): boolean => distance(offer.at, at) <= BADGE_MM / 2;

export const isInZone = ({ zone, byTouch = false }: Offer, { kind, at }: Contact): boolean =>
  zone !== undefined && isOn(zone, at) && (kind !== 'touch' || byTouch);
