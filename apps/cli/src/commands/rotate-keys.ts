import { StartupError } from '@veersetu/platform/settings/settings-from';
import { withRunningSystem } from '../system/connect.js';
import { rotateKeys } from '../system/rotate-keys.js';

export function rotate(): Promise<void> {
  return withRunningSystem(async (serviceClient) => {
    const tallies = await rotateKeys(serviceClient);
    for (const { service, resealed, unreadable } of tallies) {
      console.log(`${service}: ${resealed} re-encrypted, ${unreadable} unreadable`);
    }
    if (tallies.some(({ unreadable }) => unreadable > 0)) {
      throw new StartupError(
        'No key in ENCRYPTION_KEYS opens the unreadable values, and they are left as they were. ' +
          'If a key was dropped, add it at the end, restart, and run this again.',
      );
    }
    console.log('Everything is under the first of ENCRYPTION_KEYS. Only backups need the others.');
  });
}
