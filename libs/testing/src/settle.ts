import type { RunningApp } from '@veersetu/platform/boot/app-definition';
import { Outbox } from '@veersetu/platform/events/outbox';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import { until } from './until.js';

/**
 * Waits until services on the embedded bus have nothing left to do at this time on their clock.
 * After that, a mail that has not come is not coming.
 */
export async function settle(apps: readonly RunningApp[]): Promise<void> {
  const services = apps
    .filter(({ name }) => name !== 'gateway')
    .map(({ nest }) => ({ outbox: nest.get(Outbox), jobs: nest.get(JobQueues) }));
  const activity = (): number =>
    services.reduce((sum, { outbox, jobs }) => sum + outbox.published + jobs.counts.ended, 0);

  const isBusy = (): boolean => services.some(({ jobs }) => jobs.counts.begun > jobs.counts.ended);

  let seen = activity();
  await until('the services to settle', async () => {
    const before = seen;
    seen = activity();
    // A sweep costs a query for each queue, and would only slow the work that it is waiting for.
    if (isBusy() || seen !== before) return false;
    const unsent = await Promise.all(services.map(({ outbox }) => outbox.waiting()));
    if (unsent.some(Boolean) || isBusy() || activity() !== before) return false;
    const due = await Promise.all(services.map(({ jobs }) => jobs.sweep()));
    return !due.some(Boolean) && !isBusy() && activity() === before;
  });
}
