import { Injectable } from '@nestjs/common';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { livePledges } from '@veersetu/domain/requests/progress';
import { dayOf } from '@veersetu/domain/time/days';
import { Clock } from '@veersetu/platform/time/clock';
import { giverOf, isReady, type ReadyDonor } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { unfitness } from '../donors/fitness.js';
import { BloodRequest } from './request.schema.js';
import { RequestsRepository } from './requests.repository.js';
import { RequestsService } from './requests.service.js';

/** What it means for open requests when a donor's blood, health or availability changes. */
@Injectable()
export class DonorChangesService {
  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly requests: RequestsService,
    private readonly donors: DonorsRepository,
    private readonly places: PlaceDirectory,

    private readonly clock: Clock,
  ) {}

  async follow(uid: string): Promise<void> {
    const donor = await this.donors.get(uid);
    if (donor.shelfPledge)
      await this.requests.change(donor.shelfPledge, uid, (appeal) => this.releaseUnfit(appeal));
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
      const giver = giverOf(donor);
      if (!giver) continue;
      pledge.bloodGroup = giver.bloodGroup;
      pledge.bombay = giver.bombay === true;
      if (!unfitness(giver, request, this.clock.today())) continue;
      pledge.status = 'released';
      // What they have given since their yes may well have been for this patient.
      pledge.cutShort = giver.history.some(({ day }) => day >= dayOf(pledge.pledgedAt));
    }
  }

  /** Searches that ran out of donors, and those under way that may have missed this one. */
  private async wakeSearchesNear(donor: ReadyDonor): Promise<void> {
    const now = this.clock.now();
    const wanting = await this.requestsRepository.findOpen({
      nextWaveAt: { $ne: null },
      $and: [
        this.requestsRepository.reaching(donor.anchor),
        { $or: [{ poolExhausted: true }, { nextWaveAt: { $lte: now } }] },
      ],
    });
    const rids = wanting
      .filter(({ anchor, radiusKm }) => this.places.kmBetween(anchor, donor.anchor) <= radiusKm)
      .filter((request) => !unfitness(donor, request, this.clock.today()))
      .map(({ _id }) => _id);
    await this.requests.searchAgain(rids);
  }
}
