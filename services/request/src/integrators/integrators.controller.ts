import { Controller } from '@nestjs/common';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { RequestPresenter } from '../requests/request.presenter.js';
import { RequestsRepository } from '../requests/requests.repository.js';

@Controller()
export class IntegratorsController {
  constructor(
    private readonly requestsRepository: RequestsRepository,

    private readonly partners: KnownPartnersService,
    private readonly presenter: RequestPresenter,
  ) {}

  @Handles('listCentreRequests')
  async atCentre({ actor, input }: Incoming<'listCentreRequests'>): Answer<'listCentreRequests'> {
    const partner = await this.partners.checkStaff(actor, input.partnerId);
    if (!partner.centreId || actor.key?.test) return { items: [], total: 0 };
    const filter = { centreId: partner.centreId, test: false };
    return this.requestsRepository.page(filter, { createdAt: -1 }, input, (request) =>
      this.presenter.forManager(request),
    );
  }
}
