import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Paging } from '@veersetu/contracts/fields';
import { COUNTED_AHEAD } from '@veersetu/domain/cases/limits';
import type { Tally } from '@veersetu/domain/matching/prior';
import { CONFIRMABLE_AFTER_END } from '@veersetu/domain/requests/limits';
import { addDays, startOf, type Day } from '@veersetu/domain/time/days';
import { before } from '@veersetu/domain/time/durations';
import { findPage } from '@veersetu/platform/mongo/models';
import { dueIds, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model, QueryFilter, SortOrder } from 'mongoose';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { ENDINGS } from '@veersetu/domain/requests/statuses';
import { FormHolder } from '../forms/form-holder.js';
import { BloodRequest, FOR_PATIENTS } from './request.schema.js';

const LATEST_REQUESTS = 2000;

/** A request without its sealed patient and its waves, for lists that may be long. */
const BRIEF = '-patient -waves -searchMarks';

/** How other features read requests. They write through RequestsService. */
@Injectable()
export class RequestsRepository extends FormHolder {
  constructor(
    @InjectModel(BloodRequest.name) private readonly model: Model<BloodRequest>,
    private readonly places: PlaceDirectory,
  ) {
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

  /** A page whose cost does not grow with the list: the total is counted only so far ahead. */
  async boundedPage(
    filter: QueryFilter<BloodRequest>,
    sort: Record<string, SortOrder>,
    paging: Paging,
  ): Promise<{ items: BloodRequest[]; total: number }> {
    const { limit, offset } = paging;
    const items = await this.slice(filter, sort, paging);
    const isLast = items.length < limit && (items.length > 0 || offset === 0);
    return {
      items,
      total: isLast ? offset + items.length : await this.count(filter, offset + COUNTED_AHEAD),
    };
  }

  count(filter: QueryFilter<BloodRequest>, limit?: number): Promise<number> {
    return this.model.countDocuments(filter, { limit });
  }

  /** Nearly all requests are such, so it counts the others. */
  async countEndedReal(): Promise<number> {
    const others = {
      $or: [{ status: 'open' }, { status: { $in: ENDINGS }, test: true }, { shelf: true }],
    };
    return (
      (await this.model.estimatedDocumentCount()) -
      (await this.model.countDocuments(others as QueryFilter<BloodRequest>))
    );
  }

  /** A page without its total. */
  slice(
    filter: QueryFilter<BloodRequest>,
    sort: Record<string, SortOrder>,
    { limit, offset }: Paging,
  ): Promise<BloodRequest[]> {
    return this.model
      .find(filter, '-searchMarks')
      .sort({ ...sort, _id: 1 })
      .skip(offset)
      .limit(limit)
      .lean();
  }

  idsOf(filter: QueryFilter<BloodRequest>): Promise<string[]> {
    return this.model.distinct('_id', filter);
  }

  /** In the order of `rids`. */
  async findByIds(rids: string[]): Promise<BloodRequest[]> {
    const requests = await this.model.find({ _id: rids }).lean();
    return rids.flatMap((rid) => requests.find(({ _id }) => _id === rid) ?? []);
  }

  /** The needs of one patient, oldest first. */
  ofCase(caseId: string): Promise<BloodRequest[]> {
    return this.model.find({ caseId }).sort({ createdAt: 1 }).lean();
  }

  /** The requests on which a donor has ever pledged. */
  answeredBy(donor: string): Promise<BloodRequest[]> {
    return this.model.find({ 'pledges.donor': donor }).lean();
  }

  /** Those of a centre, or of its test keys, with a pledge that stands, awaits confirmation or falls on the day. */
  atCounter(owner: QueryFilter<BloodRequest>, day: Day): Promise<BloodRequest[]> {
    const onDay = { $gte: startOf(day), $lt: startOf(addDays(day, 1)) };
    const listed = [
      { status: 'pledged' },
      { saysDonated: true, vid: null },
      { arriveBy: onDay },
      { arrivedAt: onDay },
    ];
    return this.model
      .find(
        {
          ...owner,
          $or: [
            { endedAt: null },
            { endedAt: { $gte: before(onDay.$gte, CONFIRMABLE_AFTER_END) } },
          ],
          pledges: { $elemMatch: { $or: listed } },
        },
        '-waves -searchMarks',
      )
      .lean();
  }

  filedWith(idempotencyKey: string): Promise<BloodRequest | null> {
    return this.model.findOne({ 'idempotency.key': idempotencyKey }).lean();
  }

  /** Open requests for real patients, the most urgent first, without the patients. */
  findOpen(filter: QueryFilter<BloodRequest> = {}): Promise<BloodRequest[]> {
    return this.model
      .find({ ...FOR_PATIENTS, ...filter, status: 'open', test: false }, BRIEF)
      .sort({ neededBy: 1 })
      .lean();
  }

  /** The same, read only as far as the caller goes. */
  walkOpen(filter: QueryFilter<BloodRequest>, batchSize: number): AsyncIterable<BloodRequest> {
    const projection = { patient: 0, waves: 0, searchMarks: 0, 'pledges.contact': 0 };
    // Through the driver, since Mongoose's cursor costs more for each document than the rules do.
    return this.model.collection.find<BloodRequest>(
      { ...(filter as object), ...FOR_PATIENTS, status: 'open', test: false },
      { projection, sort: { neededBy: 1 }, batchSize },
    );
  }

  /** Patients' requests at these pincodes that ran out of donors and then expired. */
  findUnserved(anchor: string[], dueSince: Date): Promise<BloodRequest[]> {
    const unserved = { status: 'expired', poolExhausted: true, test: false } as const;
    return this.model
      .find({ ...FOR_PATIENTS, ...unserved, anchor, neededBy: { $gte: dueSince } }, BRIEF)
      .lean();
  }

  /** Leaves out the requests whose search cannot reach this pincode. */
  reaching(pincode: string): { $or: QueryFilter<BloodRequest>[] } {
    const near = this.places.within(pincode, SEARCH_RADIUS_KM).map((it) => it.pincode);
    // Each branch names the status, so that each has an index.
    return {
      $or: [
        { status: 'open', anchor: { $in: near } },
        { status: 'open', radiusKm: { $gt: SEARCH_RADIUS_KM } },
      ],
    };
  }

  /** The other searches at these pincodes. */
  rivalsOf(rid: string, pincodes: string[]): Promise<Pick<BloodRequest, 'units' | 'createdAt'>[]> {
    const searching = {
      ...FOR_PATIENTS,
      status: 'open',
      test: false,
      reserved: { $ne: true },
    } as const;
    return this.model
      .find({ ...searching, anchor: pincodes, _id: { $ne: rid } }, 'units createdAt')
      .lean();
  }

  /** The alerts of all open requests that wait for their turn. */
  async queuedAlerts(): Promise<number> {
    const [all] = await this.model.aggregate<{ queued: number }>([
      { $match: { status: 'open', 'unsent.queued': { $gt: 0 } } },
      { $group: { _id: null, queued: { $sum: '$unsent.queued' } } },
    ]);
    return all?.queued ?? 0;
  }

  async dueForWave(now: Date): Promise<Due[]> {
    const due = this.model.find({ nextWaveAt: { $lte: now } }, '_id');
    return dueIds(await due.sort({ neededBy: 1 }).limit(SWEEP_BATCH));
  }

  /** What figures and reports are made of: real requests, without their people. */
  outcomes(filter: QueryFilter<BloodRequest>): Promise<BloodRequest[]> {
    return this.model
      .find({ ...filter, ...FOR_PATIENTS, test: false, closedAsFalse: { $ne: true } })
      .select(
        'status createdAt endedAt closingReason units alerted unsent bloodGroup hospital city',
      )
      .select('pledges.status pledges.pledgedAt')
      .sort({ createdAt: 1 })
      .lean();
  }

  /** A pledge that is still live, or was released, says nothing of whether donors come. */
  async pledgesKept(): Promise<Tally> {
    const [tally] = await this.model.aggregate<Tally>([
      // A circle's members know the patient, and come more surely than strangers do.
      { $match: { ...FOR_PATIENTS, test: false, circleId: null } },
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
