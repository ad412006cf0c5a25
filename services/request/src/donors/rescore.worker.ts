import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { DonorScoresService } from './donor-scores.service.js';
import { Donor } from './donor.schema.js';

/** Lets the habit of a donor who has stopped giving fade from their score. */
@Injectable()
export class RescoreWorker extends DueWork {
  readonly queue = 'donor-scores';

  constructor(
    @InjectModel(Donor.name) private readonly donors: Model<Donor>,
    private readonly donorScores: DonorScoresService,
  ) {
    super();
  }

  async findDue(now: Date): Promise<Due[]> {
    return dueIds(await this.donors.find({ rescoreAt: { $lte: now } }, '_id').limit(SWEEP_BATCH));
  }

  run(uid: string): Promise<void> {
    return this.donorScores.readHistory(uid);
  }
}
