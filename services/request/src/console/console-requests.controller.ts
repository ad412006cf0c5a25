import { Controller } from '@nestjs/common';
import type { CaseRow, WatchedRequest } from '@veersetu/contracts/calls/console-requests';

import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { Download } from '@veersetu/platform/files/download';
import { FileStore } from '@veersetu/platform/files/file-store';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { COUNTED_AHEAD } from '@veersetu/domain/cases/limits';
import type { QueryFilter, SortOrder } from 'mongoose';
import { CaseRowPresenter } from '../requests/case-row.presenter.js';
import { end } from '../requests/lifecycle.js';
import { BloodRequest, FOR_PATIENTS } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { SearchMarksService } from '../requests/search-marks.service.js';
import { watchedOf } from '../requests/watched-request.js';

/** The administrators' watch over all requests. */
@Controller()
export class ConsoleRequestsController {
  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly requests: RequestsService,
    private readonly searchMarksService: SearchMarksService,
    private readonly caseRowPresenter: CaseRowPresenter,
    private readonly files: FileStore,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  @Handles('listAllRequests')
  async list({ input }: Incoming<'listAllRequests'>): Answer<'listAllRequests'> {
    const { show, requester } = input;
    const search = {
      ...(requester && { requester }),
      ...this.searchMarksService.filterFor(input.q),
    };
    const rows = async (
      filter: QueryFilter<BloodRequest>,
      sort: Record<string, SortOrder>,
    ): Promise<CaseRow[]> =>
      this.caseRowPresenter.rows(await this.requestsRepository.slice(filter, sort, input));

    if (show === 'ended') {
      const ended = { ...search, ...FOR_PATIENTS, test: false, endedAt: { $ne: null } };
      const [items, total] = await Promise.all([
        rows(ended, { endedAt: -1 }),
        Object.keys(search).length > 0
          ? this.requestsRepository.count(ended, input.offset + COUNTED_AHEAD)
          : this.requestsRepository.countEndedReal(),
      ]);
      return { items, total, atRisk: 0 };
    }
    const open = { ...search, ...FOR_PATIENTS, test: false, status: 'open' } as const;
    const [items, total, atRisk] = await Promise.all([
      rows(open, { riskCount: -1, neededBy: 1 }),
      this.requestsRepository.count(open),
      this.requestsRepository.count({ ...open, riskCount: { $gt: 0 } }),
    ]);
    return { items, total, atRisk };
  }

  @Handles('getRequestForm')
  async form({ actor, input: { rid } }: Incoming<'getRequestForm'>): Answer<'getRequestForm'> {
    const { formId } = await this.requests.get(rid);
    const { bytes, type, extension } = await this.files.read(found(formId));
    await this.audit.record(actor, 'request.form-viewed', rid);
    return new Download(bytes, type, `hospital-form.${extension}`);
  }

  @Handles('closeFalseRequest')
  close({ actor, input }: Incoming<'closeFalseRequest'>): Answer<'closeFalseRequest'> {
    return this.transactions.run(async () => {
      const { caseId, status, closedAsFalse } = await this.requests.get(input.rid);
      if (status !== 'open' && !closedAsFalse) throw new Problem('REQUEST_ENDED');
      const needs = await this.requestsRepository.ofCase(caseId);
      for (const { _id: rid } of needs.filter((need) => need.status === 'open')) {
        await this.requests.change(rid, actor.uid, (request, now) => {
          if (request.status === 'open') end(request, 'cancelled', now);
        });
        await this.audit.record(actor, 'request.closed-as-false', rid);
      }
      // Ended needs are marked too, since a need can be added to any of them.
      for (const { _id: rid } of needs) {
        await this.requests.change(rid, actor.uid, (request) => (request.closedAsFalse = true));
      }
      return this.viewOf(await this.requests.get(input.rid));
    });
  }

  @Handles('widenSearch')
  async widen({ actor, input }: Incoming<'widenSearch'>): Answer<'widenSearch'> {
    const widened = await this.requests.change(input.rid, actor.uid, async (request) => {
      if (request.status !== 'open') throw new Problem('REQUEST_ENDED');
      if (input.radiusKm <= request.radiusKm) return;
      request.radiusKm = input.radiusKm;
      await this.audit.record(actor, 'request.widened', input.rid);
    });
    return this.viewOf(widened.request);
  }

  private viewOf(request: BloodRequest): WatchedRequest {
    return watchedOf(request, this.clock.now());
  }
}
