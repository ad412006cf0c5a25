import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { needsBombayDonors } from '@veersetu/domain/blood/bombay';
import { QUIET_WHILE_ASKED } from '@veersetu/domain/requests/limits';
import { livePledges } from '@veersetu/domain/requests/progress';
import { after } from '@veersetu/domain/time/durations';
import { found } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { changedFields } from '@veersetu/platform/mongo/changed-fields';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import type { Model } from 'mongoose';
import { RequestChanges } from '@veersetu/platform/redis/request-changes';
import { risksOf } from '@veersetu/domain/requests/risks';
import type { Unsent } from '@veersetu/domain/matching/backlog';
import { DonorScoresService } from '../donors/donor-scores.service.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { attendanceChanges } from './attendance.js';
import { KnownCentresRepository } from './known-centres.repository.js';
import { applyConsequences, isDonorAsked, noteRisks, passTime } from './lifecycle.js';
import { about, RequestChange } from './request-events.js';
import { BloodRequest } from './request.schema.js';
import { RequestsRepository } from './requests.repository.js';
import { SearchMarksService } from './search-marks.service.js';

export const WAVES_QUEUE = 'waves';

/** A job with any priority runs after those with none. */
const AFTER_NEW_REQUESTS = 1;
const SEARCHED = ['patient', 'hospital', 'city', 'reference', 'bloodGroup'] as const;

/** What the search notes for itself, and no reader would call a change. */
const BOOKKEEPING = new Set([
  'revision',
  'nextWaveAt',
  'timerAt',
  'waves',
  'outlook',
  'searchMarks',
  'heldBack',
  'riskCount',
]);

const liveDonors = (request: BloodRequest): Set<string> =>
  new Set(livePledges(request).map(({ donor }) => donor));

/** Every write to a request goes through here, with its consequences and events in one transaction. */
@Injectable()
export class RequestsService {
  constructor(
    @InjectModel(BloodRequest.name) private readonly requests: Model<BloodRequest>,
    private readonly repository: RequestsRepository,
    private readonly donors: DonorsRepository,
    private readonly donorScores: DonorScoresService,
    private readonly knownCentres: KnownCentresRepository,
    private readonly searchMarksService: SearchMarksService,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly jobs: JobQueues,
    private readonly requestChanges: RequestChanges,
    private readonly clock: Clock,
  ) {}

  /** Read through the schema, so that a field added since it was stored has its default. */
  async get(rid: string): Promise<BloodRequest> {
    return found(await this.requests.findById(rid)).toObject();
  }

  open(fields: Partial<BloodRequest>): Promise<BloodRequest> {
    return this.transactions.run(async () => {
      const now = this.clock.now();
      const request: BloodRequest = new this.requests({
        ...fields,
        createdAt: now,
        changedAt: now,
      }).toObject();
      request.centre = await this.knownCentres.detailsOf(request.centreId);
      applyConsequences(request, request, now);
      request.searchMarks = this.searchMarksService.of(request);
      await this.requests.create(request);
      await this.outbox.add('request.opened', request._id, {
        ...about(request),
        reserved: request.reserved,
        atDesk: request.atDesk,
      });
      if (request.centreId && !request.shelf)
        await this.outbox.add('request.at-centre', request._id, {
          ...about(request),
          claimed: false,
        });
      if (needsBombayDonors(request))
        await this.outbox.add('request.needs-bombay', request._id, about(request));
      this.jobs.nudge(WAVES_QUEUE, { id: request._id });
      return request;
    });
  }

  /** Stores made-up requests as they are given, with no event and no wave. */
  async addGenerated(given: Partial<BloodRequest>[]): Promise<BloodRequest[]> {
    const requests = given.map((fields) => {
      const request: BloodRequest = new this.requests(fields).toObject();
      const riskCount = risksOf(request, this.clock.now()).length;
      return { ...request, riskCount, searchMarks: this.searchMarksService.of(request) };
    });
    await this.requests.insertMany(requests, { lean: true });
    return requests;
  }

  /**
   * `edit` changes the request in place, or refuses by throwing. It runs inside the transaction,
   * and may run twice. `by` is the member who is acting, if one is.
   */
  change<T>(
    rid: string,
    by: string | null,
    edit: (request: BloodRequest, now: Date) => T | Promise<T>,
  ): Promise<{ request: BloodRequest; result: T }> {
    return this.transactions.run(async () => {
      const now = this.clock.now();
      const before = structuredClone(await this.get(rid));
      const request = structuredClone(before);
      passTime(request, now);
      const result = await edit(request, now);
      if (request.centreId !== before.centreId)
        request.centre = await this.knownCentres.detailsOf(request.centreId);
      applyConsequences(request, before, now);
      if (!isDeepStrictEqual(request, before)) {
        await this.store(before, request, by);
        if (request.nextWaveAt && request.nextWaveAt <= now)
          this.jobs.nudge(WAVES_QUEUE, { id: rid });
      }
      return { request, result };
    });
  }

  /**
   * Runs `work` on a patient's needs, oldest first, in one transaction. It writes to the first of
   * them, so that of two changes to a case at once, one waits and then sees the other.
   */
  withCase<T>(caseId: string, work: (needs: BloodRequest[]) => Promise<T>): Promise<T> {
    return this.transactions.run(async () => {
      await this.requests.findOneAndUpdate(
        { caseId },
        { $inc: { revision: 1 } },
        { sort: { createdAt: 1, _id: 1 } },
      );
      return work(await this.repository.ofCase(caseId));
    });
  }

  // The search's bookkeeping, from which no rule or event follows. It stays outside `change`, so
  // that a count or a forecast does not throw away a wave that is being chosen.

  /** Call this in a transaction. A wave that was held back goes on once its alerts have had their turn. */
  async noteUnsent(rid: string, unsent: Record<Unsent, number>, moreAlerted = 0): Promise<void> {
    const now = this.clock.now();
    const before = await this.requests.findById(rid, '-patient -searchMarks').lean();
    if (!before) return;
    const request = { ...before, unsent, alerted: before.alerted + moreAlerted };
    if (request.status === 'open') noteRisks(request, now);
    if (request.heldBack && request.nextWaveAt && unsent.queued === 0) {
      request.nextWaveAt = now;
      this.jobs.nudge(WAVES_QUEUE, { id: rid, priority: AFTER_NEW_REQUESTS });
    }
    await this.write(before, request);
  }

  /** Does nothing if the request has moved since it was `seen`. */
  async noteOutlook(seen: BloodRequest, outlook: BloodRequest['outlook']): Promise<void> {
    await this.requests.updateOne({ _id: seen._id, anchor: seen.anchor }, { outlook });
    this.requestChanges.publish(seen._id);
  }

  /** Makes a wave due now. One that is being chosen is still sent, and another may follow it. */
  async searchAgain(rids: string[]): Promise<void> {
    if (rids.length === 0) return;
    await this.requests.updateMany(
      { _id: rids, status: 'open', nextWaveAt: { $ne: null } },
      { nextWaveAt: this.clock.now(), $inc: { woken: 1 } },
    );
    this.jobs.nudge(WAVES_QUEUE, ...rids.map((id) => ({ id })));
  }

  private async store(
    before: BloodRequest,
    request: BloodRequest,
    by: string | null,
  ): Promise<void> {
    const rid = request._id;
    request.revision += 1;
    if (SEARCHED.some((field) => request[field] !== before[field]))
      request.searchMarks = this.searchMarksService.of(request);
    if (Object.keys(changedFields(before, request)).some((field) => !BOOKKEEPING.has(field)))
      request.changedAt = this.clock.now();
    await this.write(before, request);

    const [were, are] = [liveDonors(before), liveDonors(request)];
    const kind = request.shelf ? 'shelfPledge' : 'pledgedTo';
    await this.donors.setPledge(kind, [...were.difference(are)], null);
    await this.donors.setPledge(kind, [...are.difference(were)], rid);
    await this.donorScores.add(attendanceChanges(before, request));
    // Nobody alerts a donor who may just have given. A request that is fulfilled has all its givers.
    const asked = request.pledges.filter((it) => were.has(it.donor) && isDonorAsked(it));
    if (request.status !== 'fulfilled' && !request.test) {
      await this.donors.setAskedUntil(
        asked.map(({ donor }) => donor),
        after(this.clock.now(), QUIET_WHILE_ASKED),
      );
    }
    for (const { type, data } of new RequestChange(before, request, by).events) {
      await this.outbox.add(type, rid, data);
    }
  }

  private async write(before: BloodRequest, request: BloodRequest): Promise<void> {
    const rid = request._id;
    const changed = changedFields(before, request);
    if (Object.keys(changed).length === 0) return;
    await this.requests.updateOne({ _id: rid }, changed, { runValidators: true });
    this.transactions.afterCommit(() => this.requestChanges.publish(rid));
  }
}
