import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { Profile } from './profile.schema.js';
import { ProfilesService } from './profiles.service.js';

const UNMARKED = { phoneMark: { $exists: false } };

/** Marks the phones that the first release stored. A migration could not, since it has no keys. */
@Injectable()
export class PhoneMarksWorker extends DueWork {
  readonly queue = 'phone-marks';
  /** Every profile written since has the field, so there is no need to look again. */
  private isDone = false;

  constructor(
    @InjectModel(Profile.name) private readonly profileModel: Model<Profile>,
    private readonly profilesService: ProfilesService,
  ) {
    super();
  }

  async findDue(): Promise<Due[]> {
    if (this.isDone) return [];
    const next = await this.profileModel.findOne(UNMARKED, '_id').lean();
    this.isDone = next === null;
    return dueIds(next ? [next] : []);
  }

  async run(): Promise<void> {
    const profiles = await this.profileModel.find(UNMARKED).limit(SWEEP_BATCH).lean();
    if (profiles.length === 0) return;
    await this.profileModel.bulkWrite(
      profiles.map((profile) => ({
        updateOne: {
          filter: { _id: profile._id, ...UNMARKED },
          update: { phoneMark: this.profilesService.phoneMarkOf(profile) },
        },
      })),
    );
  }
}
