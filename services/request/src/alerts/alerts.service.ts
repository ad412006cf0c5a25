import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { yesRateAt, type Prior } from '@veersetu/domain/matching/prior';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import type { Model } from 'mongoose';
import type { EventData } from '@veersetu/contracts/events';
import type { Unsent } from '@veersetu/domain/matching/backlog';
import { isReady } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { Alert } from './alert.schema.js';
import { mayAlert, type Appeal } from './appeal.js';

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
  async record(
    appeal: Appeal,
    chosen: string[],
    now: Date,
    prior?: Prior,
  ): Promise<{ uid: string; km: number }[]> {
    const { subject } = appeal;
    const asked = new Set(await this.alerts.distinct('uid', { subject, uid: chosen }));
    const current = await this.donors.findMany(chosen);
    const byUid = new Map(current.filter(isReady).map((donor) => [donor._id, donor]));
    const sent = chosen.flatMap((uid) => {
      const donor = byUid.get(uid);
      if (!donor || asked.has(uid)) return [];
      const km = this.places.kmBetween(appeal.anchor, donor.anchor);
      return mayAlert(donor, appeal, km, now) ? { uid, km } : [];
    });
    if (sent.length === 0) return sent;

    const unsent = prior ? 'queued' : null;
    const learned = ({ uid, km }: { uid: string; km: number }): Partial<Alert> =>
      prior ? { keenness: byUid.get(uid)?.keenness, expected: yesRateAt(prior, km) } : {};
    await this.alerts.insertMany(
      sent.map((alert) => ({ ...alert, ...learned(alert), subject, sentAt: now, unsent })),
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
