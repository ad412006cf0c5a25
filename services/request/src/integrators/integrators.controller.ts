import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { findPage } from '@veersetu/platform/mongo/models';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import type { Model } from 'mongoose';
import { RequestViews } from '../requests/request-views.js';
import { BloodRequest } from '../requests/request.schema.js';
import { Filings } from './filings.js';

@Controller()
export class IntegratorsController {
  constructor(
    @InjectModel(BloodRequest.name) private readonly model: Model<BloodRequest>,
    private readonly filings: Filings,
    private readonly partners: KnownPartnersService,
    private readonly views: RequestViews,
  ) {}

  @Handles('fileRequest')
  async file(incoming: Incoming<'fileRequest'>): Answer<'fileRequest'> {
    return this.views.forManager(await this.filings.file(incoming));
  }

  @Handles('listCentreRequests')
  async atCentre({ actor, input }: Incoming<'listCentreRequests'>): Answer<'listCentreRequests'> {
    const partner = (await this.partners.actedForBy(actor)).find(
      ({ _id }) => _id === input.partnerId,
    );
    if (!partner) throw new Problem('FORBIDDEN');
    if (!partner.centreId || actor.key?.test) return { items: [], total: 0 };
    const filter = { centreId: partner.centreId, test: false };
    return findPage(this.model, { filter, sort: { createdAt: -1 } }, input, (request) =>
      this.views.forManager(request),
    );
  }
}
