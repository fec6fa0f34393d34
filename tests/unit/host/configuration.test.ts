import { expect, test } from 'vitest';
import { createConfiguration } from '../../../electron/host/maintenance/configuration.ts';
import { openStorage } from '../../../electron/host/storage/storage.ts';
import { testFolder } from '../../support/test-folder.ts';

test.each([
  { stored: false, flag: true, changes: [{ volumeLimit: 0.5 }], logs: true, storedAfter: false },
  { stored: false, flag: true, changes: [{ study: false }], logs: false, storedAfter: false },
  { stored: false, flag: true, changes: [{ study: false }, { study: true }], logs: true, storedAfter: false },
  { stored: true, flag: true, changes: [{ study: false }], logs: false, storedAfter: false },
  { stored: false, flag: false, changes: [{ study: true }, { hiddenGames: [] }], logs: true, storedAfter: true },
])('the study log: %j', async ({ stored, flag, changes, logs, storedAfter }) => {
  const { settings } = await openStorage(testFolder({ 'settings.json': { version: 1, study: stored } }), {});
  const configuration = createConfiguration(settings, flag);
  changes.forEach(configuration.change);
  await settings.settled();
  expect([configuration.value.study, settings.value.study]).toEqual([logs, storedAfter]);
});
