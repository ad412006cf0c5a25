import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { keennessOf, type TrackRecord } from '@veersetu/domain/matching/keenness';
import { yesRateAt, type Prior } from '@veersetu/domain/matching/prior';
import type { Model } from 'mongoose';
import { Donor } from '../donors/donor.schema.js';
import { Alert } from './alert.schema.js';

/** Keeps each donor's keenness in step with their answers. Call these in a transaction. */
@Injectable()
export class TrackRecords {
  constructor(
    @InjectModel(Donor.name) private readonly donors: Model<Donor>,
    @InjectModel(Alert.name) private readonly alerts: Model<Alert>,
  ) {}

  /** An alert counts as unanswered from the start, so the next wave elsewhere turns to others. */
  noteAlerts(alerts: readonly { uid: string; km: number }[], prior: Prior): Promise<void> {
    return this.add(
      new Map(alerts.map(({ uid, km }) => [uid, { yeses: 0, expected: yesRateAt(prior, km) }])),
    );
  }

  /** A yes shows willingness even if the request was full. Only a first answer to an alert counts. */
  async noteYes(subject: string, uid: string): Promise<void> {
    const unanswered = { subject, uid, sentAt: { $ne: null }, saidYes: false };
    const { modifiedCount } = await this.alerts.updateOne(unanswered, { saidYes: true });
    if (modifiedCount > 0) await this.add(new Map([[uid, { yeses: 1, expected: 0 }]]));
  }

  private async add(more: ReadonlyMap<string, TrackRecord>): Promise<void> {
    const donors = await this.donors.find({ _id: [...more.keys()] }, 'yeses expected').lean();
    await this.donors.bulkWrite(
      donors.map(({ _id, yeses, expected }) => {
        const record = {
          yeses: yeses + (more.get(_id)?.yeses ?? 0),
          expected: expected + (more.get(_id)?.expected ?? 0),
        };
        return {
          updateOne: { filter: { _id }, update: { ...record, keenness: keennessOf(record) } },
        };
      }),
    );
  }
}
