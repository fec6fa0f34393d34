// What each kind of subscriber may send and see. The key that it connects with decides its role.
import { calibrationRequestSchema } from './calibration.ts';
import { maintenanceRequestSchema } from './maintenance.ts';
import type { HostMessage, Request } from './messages.ts';

/**
 * `table` is the table's page, `viewer` only watches, and `staff` is a command on this
 * computer. `camera` is the page's worker that reads the table's camera. A `recorder` lives in the host and stores
 * what the match leaves behind. Guests have a port and a protocol of their own, in `guest.ts`.
 */
export type Grant = { role: 'table' | 'viewer' | 'staff' | 'camera' | 'recorder' };

export type Role = Grant['role'];

const BEHIND_THE_PIN = [maintenanceRequestSchema, calibrationRequestSchema].flatMap(({ options }) =>
  options.map(({ shape }) => shape.type.value),
);

const MAY_SEND: Record<Role, readonly Request['type'][]> = {
  table: [
    ...(['ack', 'alive', 'activity', 'in-use', 'key', 'touch', 'feet', 'carry'] as const),
    ...(['visit', 'start', 'again', 'pause', 'option', 'leave', 'set-aside', 'take-up'] as const),
    ...(['preferences', 'sign', 'reply', 'list-landscapes', 'drawing', 'quit'] as const),
    ...BEHIND_THE_PIN,
  ],
  viewer: ['ack'],
  staff: ['ack', 'stage', 'part', 'speed', 'skip-time', 'open-wizard', 'watch-camera', 'forget'],
  camera: ['camera-frame', 'camera-trouble'],
  recorder: [],
};

const MAY_SEE: Record<Role, readonly HostMessage['type'][]> = {
  table: [
    ...(['snapshot', 'preferences', 'welcome', 'visit', 'status', 'scores', 'landscapes', 'unsaved'] as const),
    ...([
      'activity',
      'guests',
      'group',
      'skip-time',
      'open-wizard',
      'maintenance',
      'profile',
      'raw',
      'diagnosis',
      'sensor-finger',
      'relearn-camera',
      'readjust-camera',
    ] as const),
  ],
  viewer: ['snapshot', 'preferences'],
  staff: ['snapshot', 'greeting', 'refused', 'forgotten', 'camera-frame', 'camera-lost'],
  camera: [],
  recorder: ['study', 'score', 'memory'],
};

export const maySend = ({ role }: Grant, { type }: Request): boolean => MAY_SEND[role].includes(type);

export const maySee = (role: Role, type: HostMessage['type']): boolean => MAY_SEE[role].includes(type);

/** Whether its snapshots come with what lies on the table. */
export const seesContacts = (role: Role): boolean => role === 'table' || role === 'staff';
