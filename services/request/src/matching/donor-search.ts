import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Candidate } from '@veersetu/domain/matching/ranking';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import type { Model } from 'mongoose';
import { Donor, isReady } from '../donors/donor.schema.js';
import { Alerts } from './alerts.js';
import { mayAlert, recentAlerts, type Appeal } from './appeal.js';

export type Found = Candidate & { uid: string };

/** With eight groups this makes 200 index ranges, the most that MongoDB merges in one scan. */
const PINCODES_A_RING = 25;

@Injectable()
export class DonorSearch {
  constructor(
    @InjectModel(Donor.name) private readonly donors: Model<Donor>,
    private readonly alerts: Alerts,
    private readonly places: PlaceDirectory,
  ) {}

  /** Donors who may be alerted, in whole rings from the nearest outwards, until there are enough. */
  async find(appeal: Appeal, wanted: number, now: Date): Promise<Found[]> {
    const asked = new Set(await this.alerts.askedAbout(appeal.subject));
    const pincodes = this.places.within(appeal.anchor, appeal.radiusKm);
    const found: Found[] = [];

    for (let start = 0; start < pincodes.length; start += PINCODES_A_RING) {
      const ring = new Map(
        pincodes.slice(start, start + PINCODES_A_RING).map(({ pincode, km }) => [pincode, km]),
      );
      const inRing = this.donors
        .find({ anchor: [...ring.keys()], bloodGroup: { $in: appeal.groups }, alertsOn: true })
        .lean<Donor[]>()
        .cursor();
      for await (const donor of inRing as AsyncIterable<Donor>) {
        if (!isReady(donor) || asked.has(donor._id)) continue;
        const km = ring.get(donor.anchor) ?? Infinity;
        if (!mayAlert(donor, appeal, km, now)) continue;
        const { _id: uid, bloodGroup } = donor;
        found.push({ uid, bloodGroup, km, recentAlerts: recentAlerts(donor, now) });
      }
      if (found.length >= wanted) break;
    }
    return found;
  }
}
