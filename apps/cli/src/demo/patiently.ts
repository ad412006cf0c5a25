import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import { StartupError } from '@veersetu/platform/settings/settings-from';

const MOST_TRIES = 5;

/** On a busy machine a call can outlast its time limit. Each step of the demo can be repeated, so it is. */
export async function patiently<T>(step: () => Promise<T>, firstWaitMs = SECOND): Promise<T> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof Problem && error.status === 503)) throw error;
      if (tries === MOST_TRIES)
        throw new StartupError(
          'The machine is too busy to generate the demo. Start it again: it goes on where it stopped.',
        );
      await sleep(tries * firstWaitMs);
    }
  }
}
