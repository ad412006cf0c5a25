import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { findPage } from '@veersetu/platform/mongo/models';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import type { Model } from 'mongoose';
import { Amendments } from './amendments.js';
import { needOf, RequestViews } from './request-views.js';
import { BloodRequest } from './request.schema.js';
import { Requests } from './requests.js';
import { Rights } from './rights.js';
import { Submissions } from './submissions.js';

@Controller()
export class RequestsController {
  constructor(
    @InjectModel(BloodRequest.name) private readonly model: Model<BloodRequest>,
    private readonly requests: Requests,
    private readonly submissions: Submissions,
    private readonly amendments: Amendments,
    private readonly rights: Rights,
    private readonly partners: KnownPartnersService,
    private readonly views: RequestViews,
  ) {}

  @Handles('requestBlood')
  submit(incoming: Incoming<'requestBlood'>): Answer<'requestBlood'> {
    return this.submissions.submit(incoming);
  }

  @Handles('addNeed')
  async addNeed(incoming: Incoming<'addNeed'>): Answer<'addNeed'> {
    return this.views.forManager(await this.submissions.addNeed(incoming));
  }

  @Handles('amendRequest')
  async amend(incoming: Incoming<'amendRequest'>): Answer<'amendRequest'> {
    return this.views.forManager(await this.amendments.amend(incoming));
  }

  @Handles('cancelRequest')
  async cancel(incoming: Incoming<'cancelRequest'>): Answer<'cancelRequest'> {
    return this.views.forManager(await this.amendments.cancel(incoming));
  }

  @Handles('listRequests')
  async list({ actor, input }: Incoming<'listRequests'>): Answer<'listRequests'> {
    const { status, reference } = input;
    const partnerIds = (await this.partners.actedForBy(actor)).map(({ _id }) => _id);
    const filter = {
      requester: actor.uid,
      test: actor.key?.test ?? false,
      partnerId: { $in: actor.key ? partnerIds : [null, ...partnerIds] },
      ...(status && { status }),
      ...(reference && { reference }),
    };
    const query = { filter, sort: { createdAt: -1 } } as const;
    return findPage(this.model, query, input, (request) => this.views.forManager(request));
  }

  @Handles('getRequest')
  async get({ actor, input }: Incoming<'getRequest'>): Answer<'getRequest'> {
    const request = await this.requests.get(input.rid);
    await this.rights.toFollow(actor, request);
    return this.views.forManager(request);
  }

  @Handles('getNeed')
  async getNeed({ input }: Incoming<'getNeed'>): Answer<'getNeed'> {
    const request = await this.requests.get(input.rid);
    return needOf(found(request.test ? null : request));
  }

  @Handles('describeRequest')
  async describe({ input }: Incoming<'describeRequest'>): Answer<'describeRequest'> {
    return this.views.forManager(await this.requests.get(input.rid));
  }
}
