import { Controller } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { Clock } from '@veersetu/platform/time/clock';
import type { QueryFilter } from 'mongoose';
import { ASKED_BY_FAMILY } from './patient-case.js';
import { RequestPolicy, standingOf } from './request.policy.js';
import { needOf, RequestPresenter } from './request.presenter.js';
import { BloodRequest, changedSince, FOR_PATIENTS } from './request.schema.js';
import { RequestsRepository } from './requests.repository.js';
import { RequestsService } from './requests.service.js';

@Controller()
export class RequestsController {
  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly requests: RequestsService,

    private readonly policy: RequestPolicy,
    private readonly partners: KnownPartnersService,
    private readonly presenter: RequestPresenter,
    private readonly clock: Clock,
  ) {}

  @Handles('listRequests')
  async list({ actor, input }: Incoming<'listRequests'>): Answer<'listRequests'> {
    const { status, reference } = input;
    const filter = {
      ...(await this.filedBy(actor)),
      ...FOR_PATIENTS,
      ...changedSince(input.since),
      ...(status && { status }),
      ...(reference && { reference }),
    };
    const [partner] = actor.key ? await this.partners.actedForBy(actor) : [];
    return this.requestsRepository.page(filter, { createdAt: -1 }, input, (request) =>
      this.presenter.forManager(request, partner && standingOf(partner, request)),
    );
  }

  @Handles('getRequest')
  async get({ actor, input }: Incoming<'getRequest'>): Answer<'getRequest'> {
    const request = await this.requests.get(input.rid);
    return this.presenter.forManager(request, await this.policy.toFollow(actor, request));
  }

  @Handles('getCase')
  async getCase({ actor, input }: Incoming<'getCase'>): Answer<'getCase'> {
    const request = await this.requests.get(input.rid);
    await this.policy.toFollow(actor, request);
    return this.presenter.caseOf(await this.requestsRepository.ofCase(request.caseId));
  }

  @Handles('getNeed')
  async getNeed({ input }: Incoming<'getNeed'>): Answer<'getNeed'> {
    const request = await this.requests.get(input.rid);
    return needOf(found(request.test ? null : request), this.clock.now());
  }

  @Handles('describeRequest')
  async describe({ input }: Incoming<'describeRequest'>): Answer<'describeRequest'> {
    return this.presenter.forManager(await this.requests.get(input.rid));
  }

  /** What a member filed for an organization is theirs to read only while they work for it. */
  private async filedBy({ uid, key }: Actor): Promise<QueryFilter<BloodRequest>> {
    if (key) return { partnerId: key.partnerId, test: key.test };
    // Their cases at the desk are in its table. What their organization's key filed is listed here too.
    const byKey = { partnerId: { $ne: null }, handedOverTo: null, atDesk: { $ne: true } };
    const own = { requester: uid, test: false };
    if (!(await this.requestsRepository.exists({ ...own, ...byKey })))
      return { ...own, ...ASKED_BY_FAMILY };
    const partnerId = (await this.partners.actedForBy({ uid })).map(({ _id }) => _id);
    return { ...own, $or: [ASKED_BY_FAMILY, { ...byKey, partnerId }] };
  }
}
