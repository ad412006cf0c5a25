import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { ALERT_CAP } from '@veersetu/domain/matching/limits';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import type { Model } from 'mongoose';
import { Donor, isReady } from '../donors/donor.schema.js';
import { Alert } from './alert.schema.js';
import { mayAlert, type Appeal } from './appeal.js';

/** Who has been asked about what. */
@Injectable()
export class Alerts {
  constructor(
    @InjectModel(Alert.name) private readonly alerts: Model<Alert>,
    @InjectModel(Donor.name) private readonly donors: Model<Donor>,
    private readonly places: PlaceDirectory,
  ) {}

  askedAbout(subject: string): Promise<string[]> {
    return this.alerts.distinct('uid', { subject });
  }

  declinedBy(uid: string, subjects: string[]): Promise<string[]> {
    return this.alerts.distinct('subject', { uid, subject: subjects, declined: true });
  }

  /**
   * Records alerts to those of the chosen who may still have one, and answers them in the same
   * order. Call this in a transaction: it writes to each donor, so two waves cannot both take the
   * last alert under a donor's cap.
   */
  async record(
    appeal: Appeal,
    chosen: string[],
    now: Date,
  ): Promise<{ uid: string; km: number }[]> {
    const { subject } = appeal;
    const asked = new Set(await this.alerts.distinct('uid', { subject, uid: chosen }));
    const current = await this.donors.find({ _id: chosen }).lean<Donor[]>();
    const byUid = new Map(current.filter(isReady).map((donor) => [donor._id, donor]));
    const sent = chosen.flatMap((uid) => {
      const donor = byUid.get(uid);
      if (!donor || asked.has(uid)) return [];
      const km = this.places.kmBetween(appeal.anchor, donor.anchor);
      return mayAlert(donor, appeal, km, now) ? { uid, km } : [];
    });
    if (sent.length === 0) return sent;

    const keennessOf = (uid: string): number | undefined =>
      appeal.isRequest ? byUid.get(uid)?.keenness : undefined;
    await this.alerts.insertMany(
      sent.map((alert) => ({ ...alert, subject, sentAt: now, keenness: keennessOf(alert.uid) })),
    );
    await this.donors.updateMany(
      { _id: sent.map(({ uid }) => uid) },
      { $push: { alerts: { $each: [{ subject, at: now }], $slice: -ALERT_CAP.alerts } } },
    );
    return sent;
  }

  async mute(subject: string, uid: string): Promise<void> {
    await this.alerts.updateOne({ subject, uid }, { declined: true }, { upsert: true });
  }

  /** Lets a later wave choose the donor again. Answers false if there was nothing to forget. */
  async forgetUndelivered(subject: string, uid: string): Promise<boolean> {
    const lost = { subject, uid, undelivered: true, declined: { $ne: true } };
    return (await this.alerts.deleteOne(lost)).deletedCount > 0;
  }

  /** Gives the donor's allowance back. Answers false if that was done before. */
  async markUndelivered(subject: string, uid: string): Promise<boolean> {
    const marked = await this.alerts.updateOne({ subject, uid }, { undelivered: true });
    await this.donors.updateOne({ _id: uid }, { $pull: { alerts: { subject } } });
    return marked.modifiedCount > 0;
  }
}
