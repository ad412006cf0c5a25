import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Paging } from '@veersetu/contracts/fields';
import type { Tally } from '@veersetu/domain/matching/prior';
import { findPage } from '@veersetu/platform/mongo/models';
import { dueIds, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model, QueryFilter, SortOrder } from 'mongoose';
import { FormHolder } from '../forms/form-holder.js';
import { BloodRequest } from './request.schema.js';

const LATEST_REQUESTS = 2000;

/** A request without its sealed patient and its waves, for lists that may be long. */
const BRIEF = '-patient -waves';

/** How other features read requests. They write through RequestsService. */
@Injectable()
export class RequestsRepository extends FormHolder {
  constructor(@InjectModel(BloodRequest.name) private readonly model: Model<BloodRequest>) {
    super();
  }

  async exists(filter: QueryFilter<BloodRequest>): Promise<boolean> {
    return (await this.model.exists(filter)) !== null;
  }

  holdsForm(formId: string, except: string): Promise<boolean> {
    return this.exists({ formId, _id: { $ne: except } });
  }

  page<Item>(
    filter: QueryFilter<BloodRequest>,
    sort: Record<string, SortOrder>,
    paging: Paging,
    view: (request: BloodRequest) => Item,
  ): Promise<{ items: Item[]; total: number }> {
    return findPage(this.model, { filter, sort }, paging, view);
  }

  /** The needs of one patient, oldest first. */
  ofCase(caseId: string): Promise<BloodRequest[]> {
    return this.model.find({ caseId }).sort({ createdAt: 1 }).lean();
  }

  /** The requests on which a donor has ever pledged. */
  answeredBy(donor: string): Promise<BloodRequest[]> {
    return this.model.find({ 'pledges.donor': donor }).lean();
  }

  filedWith(idempotencyKey: string): Promise<BloodRequest | null> {
    return this.model.findOne({ 'idempotency.key': idempotencyKey }).lean();
  }

  /** Open requests for real patients, the most urgent first, without the patients. */
  findOpen(filter: QueryFilter<BloodRequest> = {}): Promise<BloodRequest[]> {
    return this.model
      .find({ ...filter, status: 'open', test: false }, BRIEF)
      .sort({ neededBy: 1 })
      .lean();
  }

  /** The units that other searches at these pincodes are asking for. */
  async rivalUnits(rid: string, pincodes: string[]): Promise<number> {
    const searching = { status: 'open', test: false, reserved: { $ne: true } } as const;
    const rivals = await this.model
      .find({ ...searching, anchor: pincodes, _id: { $ne: rid } }, 'units')
      .lean();
    return rivals.reduce((sum, { units }) => sum + units, 0);
  }

  async dueForWave(now: Date): Promise<Due[]> {
    const due = this.model.find({ nextWaveAt: { $lte: now } }, '_id');
    return dueIds(await due.sort({ neededBy: 1 }).limit(SWEEP_BATCH));
  }

  /** What the console's figures are made of. */
  outcomesSince(from: Date): Promise<BloodRequest[]> {
    return this.model
      .find({ test: false, closedAsFalse: { $ne: true }, createdAt: { $gte: from } })
      .select('status createdAt units alerted pledges.status pledges.pledgedAt')
      .lean();
  }

  /** A pledge that is still live, or was released, says nothing of whether donors come. */
  async pledgesKept(): Promise<Tally> {
    const [tally] = await this.model.aggregate<Tally>([
      // A circle's members know the patient, and come more surely than strangers do.
      { $match: { test: false, circleId: null } },
      { $sort: { createdAt: -1 } },
      { $limit: LATEST_REQUESTS },
      { $unwind: '$pledges' },
      { $match: { 'pledges.status': { $nin: ['pledged', 'released'] } } },
      {
        $group: {
          _id: null,
          tries: { $sum: 1 },
          hits: { $sum: { $toInt: { $eq: ['$pledges.status', 'donated'] } } },
        },
      },
    ]);
    return tally ?? { tries: 0, hits: 0 };
  }
}
