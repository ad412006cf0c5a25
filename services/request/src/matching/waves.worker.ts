import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { rank } from '@veersetu/domain/matching/ranking';
import { waveInterval, waveSize } from '@veersetu/domain/matching/wave-size';
import { missingPledges } from '@veersetu/domain/requests/progress';
import { dayOf } from '@veersetu/domain/time/days';
import { after } from '@veersetu/domain/time/durations';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Clock } from '@veersetu/platform/time/clock';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { TestPledges } from '../integrators/test-pledges.js';
import { BloodRequest } from '../requests/request.schema.js';
import { Requests, WAVES_QUEUE } from '../requests/requests.js';
import { Alerts } from './alerts.js';
import { appealOf } from './appeal.js';
import { DonorSearch } from './donor-search.js';

/** The ranking chooses among this many times the wave, so that it can pass a near donor over. */
const POOL_FACTOR = 3;

/** Sends a request's next wave of alerts. Each reaches further out, past those already asked. */
@Injectable()
export class Waves extends DueWork {
  readonly queue = WAVES_QUEUE;

  constructor(
    @InjectModel(BloodRequest.name) private readonly model: Model<BloodRequest>,
    private readonly requests: Requests,
    private readonly search: DonorSearch,
    private readonly alerts: Alerts,
    private readonly testPledges: TestPledges,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {
    super();
  }

  async findDue(now: Date): Promise<Due[]> {
    const due = this.model.find({ nextWaveAt: { $lte: now } }, '_id');
    return dueIds(await due.sort({ neededBy: 1 }).limit(SWEEP_BATCH));
  }

  async run(rid: string): Promise<void> {
    const now = this.clock.now();
    const seen = await this.requests.get(rid);
    if (!seen.nextWaveAt || seen.nextWaveAt > now) return;
    if (seen.test) {
      await this.requests.change(rid, null, (request) => this.testPledges.fill(request, now));
      return;
    }

    const appeal = appealOf(seen, dayOf(now));
    const size = waveSize({ ...seen, missingPledges: missingPledges(seen) }, now);
    const pool = size > 0 ? await this.search.find(appeal, size * POOL_FACTOR, now) : [];
    const chosen = rank(pool, seen)
      .slice(0, size)
      .map(({ uid }) => uid);

    await this.requests.change(rid, null, async (request) => {
      // If it changed during the search it is still due, and the next run sees it as it is.
      if (request.revision !== seen.revision || request.status !== 'open') return;
      const alerts = await this.alerts.record(appeal, chosen, now);
      if (alerts.length > 0) {
        request.alerted += alerts.length;
        request.waves.push({ at: now, size: alerts.length });
        await this.outbox.add('wave.sent', rid, {
          rid,
          alerts,
          neededBy: request.neededBy.toISOString(),
        });
      }
      if (size > 0) request.poolExhausted = pool.length < size;
      request.toldPoolExhausted ||= request.poolExhausted;
      request.nextWaveAt = after(now, waveInterval(request.neededBy, now));
    });
  }
}
