import { Injectable } from '@nestjs/common';
import type { EventData } from '@veersetu/contracts/events';
import { alsoListed } from '@veersetu/domain/matching/also-listed';
import { DISTRICT_KM } from '@veersetu/domain/matching/scarcity';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { AlertsService } from '../alerts/alerts.service.js';
import { appealOf, mayAlert } from '../alerts/appeal.js';
import { isReady } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';

type Sent = EventData<'wave.sent'>['alerts'];

/** Lists requests that have run out of donors in other requests' alerts. For use in a transaction. */
@Injectable()
export class ListingsService {
  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly requests: RequestsService,
    private readonly donors: DonorsRepository,
    private readonly alerts: AlertsService,
    private readonly places: PlaceDirectory,
  ) {}

  async addTo(wave: Sent, { _id: rid, anchor }: BloodRequest, now: Date): Promise<Sent> {
    const near = this.places.within(anchor, 2 * DISTRICT_KM).map(({ pincode }) => pincode);
    const starved = await this.requestsRepository.findOpen({
      anchor: near,
      poolExhausted: true,
      unverified: { $ne: true },
      _id: { $ne: rid },
    });
    if (starved.length === 0) return wave;

    const uids = wave.map(({ uid }) => uid);
    const asked = await this.alerts.between(
      uids,
      starved.map(({ _id }) => _id),
    );
    const wasAsked = new Set(asked.map(({ subject, uid }) => subject + uid));
    const pick = alsoListed(starved, now);
    const donors = await this.donors.findMany(uids);
    const listed = donors.filter(isReady).flatMap((donor) =>
      pick((other) => {
        const km = this.places.kmBetween(donor.anchor, other.anchor);
        // The alert has been counted against the cap already, and a listing costs no more.
        const fits = mayAlert({ ...donor, alerts: [] }, appealOf(other, now), km, now);
        return fits && !wasAsked.has(other._id + donor._id) ? km : Infinity;
      }).map(({ _id: subject }) => ({ subject, uid: donor._id, sentAt: now, listedIn: rid })),
    );

    await this.alerts.recordListed(listed);
    await this.count(listed, 1);
    const byDonor = Map.groupBy(listed, ({ uid }) => uid);
    return wave.map((alert) => ({
      ...alert,
      also: byDonor.get(alert.uid)?.map((it) => it.subject) ?? [],
    }));
  }

  /** The alert that carried them never arrived, so the donor may be asked about them after all. */
  async forget(listedIn: string, uid: string): Promise<void> {
    await this.count(await this.alerts.forgetListed(listedIn, uid), -1);
  }

  private async count(listed: readonly { subject: string }[], sign: 1 | -1): Promise<void> {
    for (const [_id, { length }] of Map.groupBy(listed, ({ subject }) => subject)) {
      await this.requests.noteUnsent(_id, await this.alerts.countUnsent(_id), sign * length);
    }
  }
}
