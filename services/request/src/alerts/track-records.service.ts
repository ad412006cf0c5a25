import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { LEARNING } from '@veersetu/domain/matching/limits';
import { BAND_EDGES, yesRateAt, type Prior, type Tally } from '@veersetu/domain/matching/prior';
import { before } from '@veersetu/domain/time/durations';
import type { Model } from 'mongoose';
import { DonorsRepository } from '../donors/donors.repository.js';
import { Alert } from './alert.schema.js';

/** Keeps each donor's keenness in step with their answers. Call the `note` methods in a transaction. */
@Injectable()
export class TrackRecordsService {
  constructor(
    private readonly donors: DonorsRepository,
    @InjectModel(Alert.name) private readonly alerts: Model<Alert>,
  ) {}

  /** An alert counts as unanswered from the start, so the next wave elsewhere turns to others. */
  noteAlerts(alerts: readonly { uid: string; km: number }[], prior: Prior): Promise<void> {
    return this.donors.addToTrackRecords(
      new Map(alerts.map(({ uid, km }) => [uid, { yeses: 0, expected: yesRateAt(prior, km) }])),
    );
  }

  /** Nobody ranks lower for their silence on an alert that never reached them. */
  async noteUndelivered({ uid, km, keenness, expected }: Alert, prior: Prior): Promise<void> {
    if (keenness === null || km === null) return;
    await this.donors.addToTrackRecords(
      new Map([[uid, { yeses: 0, expected: -(expected ?? yesRateAt(prior, km)) }]]),
    );
  }

  /** A yes shows willingness even if the request was full. Only a first answer to an alert counts. */
  async noteYes(subject: string, uid: string): Promise<void> {
    const unanswered = { subject, uid, sentAt: { $ne: null }, saidYes: false };
    const { modifiedCount } = await this.alerts.updateOne(unanswered, { saidYes: true });
    if (modifiedCount > 0)
      await this.donors.addToTrackRecords(new Map([[uid, { yeses: 1, expected: 0 }]]));
  }

  /** How the latest alerts were answered, for each band of distance. */
  async answersByBand(now: Date): Promise<Tally[]> {
    const edgesPassed = { $filter: { input: [...BAND_EDGES], cond: { $gt: ['$km', '$$this'] } } };
    const bands = await this.alerts.aggregate<Tally & { _id: number }>([
      {
        $match: {
          sentAt: { $lte: before(now, LEARNING.after) },
          keenness: { $ne: null },
          undelivered: false,
        },
      },
      { $sort: { sentAt: -1 } },
      { $limit: LEARNING.alerts },
      {
        $group: {
          _id: { $size: edgesPassed },
          tries: { $sum: '$keenness' },
          hits: { $sum: { $toInt: '$saidYes' } },
        },
      },
    ]);
    return BAND_EDGES.map(
      (_, band) => bands.find(({ _id }) => _id === band) ?? { tries: 0, hits: 0 },
    );
  }
}
