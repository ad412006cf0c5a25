import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { BloodRequest } from './request.schema.js';
import { SearchMarksService } from './search-marks.service.js';

/** Marks the requests that an earlier release stored. */
@Injectable()
export class SearchMarksWorker extends DueWork {
  readonly queue = 'search-marks';

  constructor(
    @InjectModel(BloodRequest.name) private readonly requestModel: Model<BloodRequest>,
    private readonly searchMarksService: SearchMarksService,
  ) {
    super();
  }

  async findDue(): Promise<Due[]> {
    return dueIds(
      await this.requestModel
        .find({ searchMarks: { $exists: false } }, '_id')
        .limit(SWEEP_BATCH)
        .lean(),
    );
  }

  async run(rid: string): Promise<void> {
    const unmarked = { _id: rid, searchMarks: { $exists: false } };
    const request = await this.requestModel.findOne(unmarked).lean();
    if (request)
      await this.requestModel.updateOne(unmarked, {
        searchMarks: this.searchMarksService.of(request),
      });
  }
}
