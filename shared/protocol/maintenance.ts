// What the maintainer's menu and the host say to each other.
import * as z from 'zod';
import { codeSchema } from '../playtest/code.ts';
import { experimenterRequests, type ProtocolListing } from '../playtest/messages.ts';
import type { LabCertificate } from '../stored/guests.ts';
import { type Landscape, landscapeSchema } from '../stored/landscape.ts';
import { configurationFields } from '../stored/settings.ts';
import type { VisitSpans } from '../study/visits.ts';

export const pinSchema = z.string().regex(/^\d{4,8}$/, 'a PIN is 4 to 8 digits');

const configurationSchema = z.strictObject(configurationFields);

export type Configuration = z.infer<typeof configurationSchema>;

export const maintenanceRequestSchema = z.discriminatedUnion('type', [
  /** Asks for a fresh `maintenance` message. */
  z.strictObject({ type: z.literal('request-access') }),
  z.strictObject({ type: z.literal('unlock'), pin: pinSchema }),
  z.strictObject({ type: z.literal('lock') }),
  z.strictObject({ type: z.literal('set-pin'), pin: pinSchema }),
  /** `configuration` holds only the fields that have changed. */
  z.strictObject({ type: z.literal('configure'), configuration: configurationSchema.partial() }),
  z.strictObject({ type: z.literal('remove-name'), id: z.int() }),
  z.strictObject({ type: z.literal('export-diagnostics') }),
  z.strictObject({ type: z.literal('list-visits'), code: codeSchema }),
  z.strictObject({ type: z.literal('list-drawings') }),
  /** Offers a drawing to all visitors under this name. One that is offered already is renamed. */
  z.strictObject({ type: z.literal('approve-drawing'), id: z.string(), name: landscapeSchema.shape.name }),
  z.strictObject({ type: z.literal('delete-drawing'), id: z.string() }),
  z.strictObject({ type: z.literal('list-guest-choices') }),
  z.strictObject({ type: z.literal('drop-guest'), seat: z.int().min(0) }),
  ...experimenterRequests,
]);

export type MaintenanceRequest = z.infer<typeof maintenanceRequestSchema>;

export const isMaintenanceRequest = (request: { type: string }): request is MaintenanceRequest =>
  maintenanceRequestSchema.options.some(({ shape }) => shape.type.value === request.type);

export interface Facts {
  version: string;
  uptimeMinutes: number;
  memoryMb: number;
  dataDir: string;
  damagedDatagrams: number;
}

/** `unset` is a kiosk that has no PIN yet. Outside kiosk mode the menu is open, unless a study's group has the table. */
export type Access = 'open' | 'locked' | 'unset';

export interface StoredDrawing extends Landscape {
  /** The path of the drawing's file, relative to the data folder. */
  id: string;
  /** False for a visitor's drawing that still waits for staff to approve it. */
  isOffered: boolean;
}

export interface MaintenanceMessage {
  type: 'maintenance';
  access: Access;
  /** The PIN in the request was checked, and was wrong. */
  isWrongPin?: true;
  /** How long it is until the host will check a PIN again. */
  waitMs?: number;
  /** The last new PIN could not be stored, and so does not count. */
  isPinRefused?: true;
  drawings?: StoredDrawing[];
  /** This computer's addresses on its networks, and the certificates in the data folder. */
  guestChoices?: { addresses: string[]; certificates: LabCertificate[] };
  facts?: Facts;
  exportedTo?: string;
  study?: { code: number; visits: VisitSpans[]; damagedFiles: number };
  /** A group's visit can start only once there is a PIN to keep its participants out of this menu. */
  protocols?: { listed: ProtocolListing[]; hasPin: boolean };
  failure?: string;
}
