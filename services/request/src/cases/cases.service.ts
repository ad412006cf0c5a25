import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { Parsed } from '@veersetu/contracts/calls';
import type { CaseView } from '@veersetu/contracts/calls/cases';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { COUNTED_AHEAD } from '@veersetu/domain/cases/limits';
import { CLOCK_TOLERANCE } from '@veersetu/domain/requests/limits';
import { before } from '@veersetu/domain/time/durations';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { QueryFilter } from 'mongoose';
import { CaseRowPresenter } from '../requests/case-row.presenter.js';
import { BloodRequest, FOR_PATIENTS } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { SearchMarksService } from '../requests/search-marks.service.js';
import { CaseNotesService } from './case-notes.service.js';

/** A request that an organization has. */
export type Case = BloodRequest & { partnerId: string };

/** The desk's work on cases: finding them, noting, and handing over. */
@Injectable()
export class CasesService {
  constructor(
    private readonly requestsService: RequestsService,
    private readonly requestsRepository: RequestsRepository,
    private readonly searchMarksService: SearchMarksService,
    private readonly caseRowPresenter: CaseRowPresenter,
    private readonly caseNotesService: CaseNotesService,
    private readonly knownPartnersService: KnownPartnersService,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly auditService: AuditService,
    private readonly clock: Clock,
  ) {}

  async list({ actor, input }: Incoming<'listCases'>): Answer<'listCases'> {
    const { partnerId, q, show = q ? 'all' : 'open' } = input;
    await this.knownPartnersService.checkStaff(actor, partnerId);
    const ours = { ...FOR_PATIENTS, partnerId, test: actor.key?.test ?? false };
    const views: Record<CaseView, QueryFilter<BloodRequest>> = {
      open: { status: 'open' },
      mine: { status: 'open', caseOwner: actor.uid },
      unowned: { status: 'open', caseOwner: null },
      due: { lookAgainAt: { $lte: this.clock.now() } },
      ended: { endedAt: { $ne: null } },
      all: {},
    };
    const { items, total } = await this.requestsRepository.boundedPage(
      { ...ours, ...views[show], ...this.searchMarksService.filterFor(q) },
      show === 'ended' || show === 'all' ? { createdAt: -1 } : { neededBy: 1 },
      input,
    );
    const due = await this.requestsRepository.count({ ...ours, ...views.due }, COUNTED_AHEAD);
    return { items: await this.caseRowPresenter.rows(items), total, due };
  }

  /** The case, if it is this organization's and the caller is of its staff. */
  async getFor(actor: Actor, { partnerId, rid }: Parsed<'getCaseFile'>): Promise<Case> {
    await this.knownPartnersService.checkStaff(actor, partnerId);
    const request = await this.requestsService.get(rid);
    if (request.partnerId !== partnerId) throw new Problem('FORBIDDEN');
    if (request.shelf) throw new Problem('NO_PATIENT');
    return { ...request, partnerId };
  }

  async update({ actor, input }: Incoming<'updateCase'>): Promise<void> {
    const { rid, note, owner, lookAgainAt } = input;
    const named = await this.getFor(actor, input);
    const now = this.clock.now();
    if (owner) await this.checkOnStaff(named.partnerId, owner, 'owner');
    if (lookAgainAt && lookAgainAt < before(now, CLOCK_TOLERANCE))
      throw badField('lookAgainAt', 'inPast');
    await this.transactions.run(async () => {
      // It writes to the request, so that no note lands after the patient is deleted or taken back.
      await this.requestsService.withCase(named.caseId, () =>
        this.requestsService.change(rid, actor.uid, (request) => {
          if (request.partnerId !== named.partnerId) throw new Problem('FORBIDDEN');
          if (request.forgotten || (request.status !== 'open' && (owner ?? lookAgainAt)))
            throw new Problem('REQUEST_ENDED');
          if (lookAgainAt !== undefined)
            Object.assign(request, { lookAgainAt, lookAgainDue: false });
        }),
      );
      if (owner && owner !== named.caseOwner) await this.handOver(actor, [named], owner, note);
      else if (note) await this.caseNotesService.add(named, actor.uid, note);
    });
  }

  async handOverShift({
    actor,
    input: { partnerId, to, note },
  }: Incoming<'handOverShift'>): Promise<number> {
    await this.knownPartnersService.checkStaff(actor, partnerId);
    if (to === actor.uid) throw badField('to', 'choice');
    await this.checkOnStaff(partnerId, to, 'to');
    return this.transactions.run(async () => {
      const mine = await this.requestsRepository.findOpen({ partnerId, caseOwner: actor.uid });
      const patients = new Map(mine.map((request) => [request.caseId, { ...request, partnerId }]));
      await this.handOver(actor, [...patients.values()], to, note);
      return mine.length;
    });
  }

  /** Makes `to` the owner of these requests in place of whoever is. Null leaves them with none. */
  async reassign(filter: QueryFilter<BloodRequest>, to: string | null): Promise<number> {
    const rids = await this.requestsRepository.idsOf(filter);
    for (const rid of rids)
      await this.requestsService.change(rid, null, (request) => (request.caseOwner = to));
    return rids.length;
  }

  /** A patient has one owner, so all their open needs go together. Call this in a transaction. */
  private async handOver(actor: Actor, patients: Case[], to: string, note?: string): Promise<void> {
    let cases = 0;
    for (const patient of patients) {
      const { _id: rid, caseId, partnerId } = patient;
      cases += await this.reassign({ caseId, partnerId, status: 'open' }, to);
      await this.caseNotesService.add(patient, actor.uid, note, to);
      await this.auditService.recordFor(partnerId, actor, 'request.handed-over', rid);
    }
    const partnerId = patients[0]?.partnerId;
    if (partnerId && to !== actor.uid)
      await this.outbox.add('case.handed-over', partnerId, { partnerId, to, cases });
  }

  private async checkOnStaff(partnerId: string, uid: string, field: string): Promise<void> {
    const partners = await this.knownPartnersService.actedForBy({ uid });
    if (!partners.some(({ _id }) => _id === partnerId)) throw badField(field, 'choice');
  }
}
