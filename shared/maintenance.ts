// What the maintainer's menu and the host say to each other.
import * as z from 'zod';
import { settingsSchema } from './settings.ts';
import { codeSchema } from './study/records.ts';
import type { Visit } from './study/visits.ts';

export const pinSchema = z.string().regex(/^\d{4,8}$/, 'a PIN is 4 to 8 digits');

export const configurationSchema = settingsSchema.pick({ hiddenGames: true, volumeLimit: true, study: true });

export type Configuration = z.infer<typeof configurationSchema>;

export const maintenanceRequestSchema = z.discriminatedUnion('type', [
  /** Asks for a fresh `maintenance` message. */
  z.strictObject({ type: z.literal('knock') }),
  z.strictObject({ type: z.literal('unlock'), pin: pinSchema }),
  z.strictObject({ type: z.literal('lock') }),
  z.strictObject({ type: z.literal('set-pin'), pin: pinSchema }),
  z.strictObject({ type: z.literal('configure'), configuration: configurationSchema }),
  z.strictObject({ type: z.literal('remove-name'), id: z.int() }),
  z.strictObject({ type: z.literal('export-diagnostics') }),
  z.strictObject({ type: z.literal('list-visits'), code: codeSchema }),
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

/** `unset` is a kiosk that has no PIN yet. Outside kiosk mode the menu is always open. */
export type Access = 'open' | 'locked' | 'unset';

export interface MaintenanceMessage {
  type: 'maintenance';
  access: Access;
  /** After a wrong PIN: how long until the next is looked at. */
  waitS?: number;
  facts?: Facts;
  exportedTo?: string;
  study?: { code: number; visits: Visit[]; damagedFiles: number };
  failure?: string;
}
