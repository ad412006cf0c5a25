import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Channel } from '@veersetu/domain/matching/channel-plan';
import { LEARNING } from '@veersetu/domain/matching/limits';
import { BAND_EDGES, yesRateAt, type Prior, type Tally } from '@veersetu/domain/matching/prior';
import { NIGHT } from '@veersetu/domain/matching/routine';
import { before } from '@veersetu/domain/time/durations';
import { isWithin } from '@veersetu/domain/time/hours';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { DonorScoresService } from '../donors/donor-scores.service.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { Alert } from './alert.schema.js';
import type { SentAlert } from './alerts.service.js';

/** Keeps each donor's keenness in step with their answers. Call the `note` methods in a transaction. */
@Injectable()
export class TrackRecordsService {
  constructor(
    private readonly donors: DonorsRepository,
    private readonly donorScores: DonorScoresService,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    @InjectModel(Alert.name) private readonly alerts: Model<Alert>,
  ) {}

  /** An alert counts as unanswered from the start, so the next wave elsewhere turns to others. */
  noteAlerts(alerts: readonly SentAlert[], prior: Prior): Promise<void> {
    return this.donorScores.add(
      new Map(
        alerts.map(({ uid, km, weight }) => [uid, { expected: yesRateAt(prior, km) * weight }]),
      ),
    );
  }

  /** Nobody ranks lower for their silence on an alert that never reached them. */
  async noteUndelivered({ uid, km, keenness, expected }: Alert, prior: Prior): Promise<void> {
    if (keenness === null || km === null) return;
    await this.donorScores.add(new Map([[uid, { expected: -(expected ?? yesRateAt(prior, km)) }]]));
  }

  /** A yes shows willingness even if the request was full. Only a first answer to an alert counts. */
  async noteYes(subject: string, uid: string, channel?: Channel | null): Promise<void> {
    const unanswered = { subject, uid, sentAt: { $ne: null }, saidYes: false };
    const alert = await this.alerts.findOneAndUpdate(unanswered, { saidYes: true }).lean();
    if (!alert) return;
    await this.donorScores.add(new Map([[uid, { yeses: 1 }]]));
    if (isWithin(NIGHT, this.clock.now())) await this.donors.update(uid, { answersAtNight: true });
    if (!alert.declined) await this.tellOfAnswer(subject, uid, channel);
  }

  /** A no, too, shows that a channel is read. Call this before the request is muted. */
  async noteNo(subject: string, uid: string, channel?: Channel | null): Promise<void> {
    const unanswered = { subject, uid, sentAt: { $ne: null }, saidYes: false, declined: false };
    if (await this.alerts.exists(unanswered)) await this.tellOfAnswer(subject, uid, channel);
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

  private tellOfAnswer(subject: string, uid: string, channel?: Channel | null): Promise<void> {
    return this.outbox.add('alert.answered', subject, { subject, uid, channel: channel ?? null });
  }
}
