import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { findPage } from '@veersetu/platform/mongo/models';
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
  list({ actor, input }: Incoming<'listRequests'>): Answer<'listRequests'> {
    const query = { filter: { requester: actor.uid }, sort: { createdAt: -1 } } as const;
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
    return needOf(await this.requests.get(input.rid));
  }

  @Handles('describeRequest')
  async describe({ input }: Incoming<'describeRequest'>): Answer<'describeRequest'> {
    return this.views.forManager(await this.requests.get(input.rid));
  }
}
