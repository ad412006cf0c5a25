import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { livePledges } from '@veersetu/domain/requests/progress';
import { Clock } from '@veersetu/platform/time/clock';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import type { Model } from 'mongoose';
import { BloodRequest } from '../requests/request.schema.js';
import { Requests, WAVES_QUEUE } from '../requests/requests.js';
import { DonorIndex } from './donor-index.js';
import { isReady, type ReadyDonor } from './donor.schema.js';
import { unfitness } from './fitness.js';

/** What it means for open requests when a donor's blood, health or availability changes. */
@Injectable()
export class DonorChanges {
  constructor(
    @InjectModel(BloodRequest.name) private readonly model: Model<BloodRequest>,
    private readonly requests: Requests,
    private readonly donors: DonorIndex,
    private readonly places: PlaceDirectory,
    private readonly jobs: JobQueues,
    private readonly clock: Clock,
  ) {}

  async follow(uid: string): Promise<void> {
    const donor = await this.donors.get(uid);
    if (donor.pledgedTo) {
      await this.requests.change(donor.pledgedTo, uid, (request) => this.releaseUnfit(request));
    } else if (isReady(donor) && donor.alertsOn) {
      await this.wakeSearchesNear(donor);
    }
  }

  /** A family must not wait for someone who cannot give what it needs. */
  async releaseUnfit(request: BloodRequest): Promise<void> {
    if (request.test) return;
    for (const pledge of livePledges(request)) {
      const donor = await this.donors.get(pledge.donor);
      if (donor.suspended || donor.held) pledge.status = 'released';
      if (!isReady(donor)) continue;
      pledge.bloodGroup = donor.bloodGroup;
      pledge.bombay = donor.bombay === true;
      if (unfitness(donor, request, this.clock.today())) pledge.status = 'released';
    }
  }

  /** Searches that ran out of donors, and those under way that may have missed this one. */
  private async wakeSearchesNear(donor: ReadyDonor): Promise<void> {
    const now = this.clock.now();
    const searching = { status: 'open', nextWaveAt: { $ne: null } } as const;
    const wanting = await this.model
      .find({ ...searching, $or: [{ poolExhausted: true }, { nextWaveAt: { $lte: now } }] })
      .select('anchor radiusKm bloodGroup bombay component anyGroup')
      .lean();
    const rids = wanting
      .filter(({ anchor, radiusKm }) => this.places.kmBetween(anchor, donor.anchor) <= radiusKm)
      .filter((request) => !unfitness(donor, request, this.clock.today()))
      .map(({ _id }) => _id);
    if (rids.length === 0) return;

    await this.model.updateMany(
      { ...searching, _id: rids },
      { nextWaveAt: now, $inc: { revision: 1 } },
    );
    this.jobs.nudge(WAVES_QUEUE, ...rids.map((id) => ({ id })));
  }
}
