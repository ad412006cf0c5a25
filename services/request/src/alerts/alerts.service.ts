import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { willingnessOf } from '@veersetu/domain/matching/keenness';
import { yesRateAt, type Prior } from '@veersetu/domain/matching/prior';
import type { Approach } from '@veersetu/domain/matching/routine';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import type { Model } from 'mongoose';
import type { EventData } from '@veersetu/contracts/events';
import type { Unsent } from '@veersetu/domain/matching/backlog';
import { isReady } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { Alert } from './alert.schema.js';
import { approachesTo, mayAlert, type Appeal } from './appeal.js';

export type SentAlert = Omit<Approach, 'anchor'> & { uid: string };

/** Who has been asked about what. */
@Injectable()
export class AlertsService {
  constructor(
    @InjectModel(Alert.name) private readonly alerts: Model<Alert>,
    private readonly donors: DonorsRepository,
    private readonly places: PlaceDirectory,
  ) {}

  askedAbout(subject: string): Promise<string[]> {
    return this.alerts.distinct('uid', { subject });
  }

  declinedBy(uid: string): Promise<string[]> {
    return this.alerts.distinct('subject', { uid, declined: true });
  }

  /** What these donors have been asked, or have answered, about these subjects. */
  between(uids: string[], subjects: string[]): Promise<Alert[]> {
    return this.alerts.find({ uid: uids, subject: subjects }).lean();
  }

  /**
   * Records alerts to those of the chosen who may still have one, and answers them in the same
   * order. Call this in a transaction: it writes to each donor, so two waves cannot both take the
   * last alert under a donor's cap. Answers are learned from only where a `prior` is given.
   */
  async record(appeal: Appeal, chosen: string[], now: Date, prior?: Prior): Promise<SentAlert[]> {
    const { subject } = appeal;
    const asked = new Set(await this.alerts.distinct('uid', { subject, uid: chosen }));
    const current = await this.donors.findMany(chosen);
    const byUid = new Map(current.filter(isReady).map((donor) => [donor._id, donor]));
    const approachTo = approachesTo(appeal, this.places, now);
    const sent = chosen.flatMap((uid): SentAlert[] => {
      const donor = byUid.get(uid);
      const approach = donor && !asked.has(uid) && approachTo(donor);
      if (!approach || !mayAlert(donor, appeal, approach.km, now)) return [];
      return [{ uid, km: approach.km, weight: approach.weight, notBefore: approach.notBefore }];
    });
    if (sent.length === 0) return sent;

    const learned = ({ uid, km, weight }: SentAlert): Partial<Alert> => {
      const donor = byUid.get(uid);
      if (!prior || !donor) return {};
      return { keenness: willingnessOf(donor) * weight, expected: yesRateAt(prior, km) * weight };
    };
    await this.alerts.insertMany(
      sent.map((alert) => ({
        uid: alert.uid,
        km: alert.km,
        ...learned(alert),
        subject,
        sentAt: now,
        unsent: prior ? (alert.notBefore ? 'postponed' : 'queued') : null,
      })),
    );
    await this.donors.countAlert(
      sent.map(({ uid }) => uid),
      subject,
      now,
    );
    return sent;
  }

  /** Notes that these members know of the request, so that no wave alerts them. Answers those who did not. */
  async noteAsked(subject: string, uids: string[]): Promise<string[]> {
    const known = await this.alerts.distinct('uid', { subject, uid: uids });
    const fresh = uids.filter((uid) => !known.includes(uid));
    await this.alerts.insertMany(fresh.map((uid) => ({ subject, uid })));
    return fresh;
  }

  async recordListed(
    listed: Pick<Alert, 'subject' | 'uid' | 'sentAt' | 'listedIn'>[],
  ): Promise<void> {
    // A listing takes no place in the queue: it leaves when the alert that carries it does.
    await this.alerts.insertMany(listed.map((it) => ({ ...it, unsent: 'postponed' })));
  }

  /** Removes what was listed in an alert that never arrived, and answers it. */
  async forgetListed(listedIn: string, uid: string): Promise<Alert[]> {
    const lost = { uid, listedIn, declined: false };
    const forgotten = await this.alerts.find(lost).lean();
    await this.alerts.deleteMany(lost);
    return forgotten;
  }

  /** Answers the subjects whose alerts have moved, with those that were listed in them. */
  async noteProgress({ subject, sent, ...rest }: EventData<'alert.progressed'>): Promise<string[]> {
    const moved = new Set<string>();
    if (sent.length > 0) {
      const left = { uid: sent, $or: [{ subject }, { listedIn: subject }], unsent: { $ne: null } };
      for (const it of await this.alerts.distinct('subject', left)) moved.add(it);
      await this.alerts.updateMany(left, { unsent: null });
    }
    for (const unsent of ['retrying', 'postponed'] as const) {
      if (rest[unsent].length === 0) continue;
      const waiting = { subject, uid: rest[unsent], unsent: { $nin: [null, unsent] } };
      if ((await this.alerts.updateMany(waiting, { unsent })).modifiedCount > 0) moved.add(subject);
    }
    return [...moved];
  }

  async countUnsent(subject: string): Promise<Record<Unsent, number>> {
    const counts = await this.alerts.aggregate<{ _id: Unsent; count: number }>([
      { $match: { subject, unsent: { $ne: null } } },
      { $group: { _id: '$unsent', count: { $sum: 1 } } },
    ]);
    const of = (why: Unsent): number => counts.find(({ _id }) => _id === why)?.count ?? 0;
    return { queued: of('queued'), retrying: of('retrying'), postponed: of('postponed') };
  }

  async mute(subject: string, uid: string): Promise<void> {
    await this.alerts.updateOne({ subject, uid }, { declined: true }, { upsert: true });
  }

  /** Lets a later wave choose the donor again. Answers false if there was nothing to forget. */
  async forgetUndelivered(subject: string, uid: string): Promise<boolean> {
    const lost = { subject, uid, undelivered: true, declined: { $ne: true } };
    return (await this.alerts.deleteOne(lost)).deletedCount > 0;
  }

  /** Gives the donor's allowance back, and answers the alert. Null if that was done before. */
  async markUndelivered(subject: string, uid: string): Promise<Alert | null> {
    await this.donors.uncountAlert(uid, subject);
    return this.alerts
      .findOneAndUpdate({ subject, uid, undelivered: false }, { undelivered: true, unsent: null })
      .lean();
  }
}
